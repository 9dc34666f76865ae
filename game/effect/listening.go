package effect

import (
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// How far, in open tiles, the hero hears a monster's breathing by listening for it, and a treasure's hum without.
const (
	harkRange = 14
	humRange  = 16
	rapRange  = 2 // at which a rap finds a hidden door
)

// ears is how far the hero hears something that others would hear from so far.
func ears(w *world.World, reach int) int { return reach + view.KeenHearing*w.Stacks(view.KeenEared) }

// CannotListen says why the hero can hear nothing now, if there is a reason.
func CannotListen(w *world.World) view.Refusal {
	switch {
	case cannotHear(w, w.Hero):
		return view.CannotHear
	case w.Drowned:
		return view.Drowned
	}
	return ""
}

// Hark tells the hero what is within earshot and out of sight, and whether it sleeps.
// A door that the hero stands at muffles nothing.
func Hark(w *world.World) {
	hero, heard := w.HeroAt(), 0
	carry := func(p grid.Point) int {
		if cost := w.Map.NoiseCost(p); grid.Distance(p, hero) > 1 {
			return cost
		}
		return min(w.Map.NoiseCost(p), grid.NoiseUnit)
	}
	limit := ears(w, harkRange) * grid.NoiseUnit
	w.Field.Fill(carry, limit, hero)
	for id, species := range w.Species.All() {
		cost, reached := w.Field.At(w.At(id))
		if !reached || cost > limit || w.Seen(id) || w.Masked(id) || w.Follows(id) {
			continue
		}
		heard++
		sound := species.Kind().Tread
		if w.Asleep(id) {
			sound = "snore"
		}
		w.Overhear(id, w.At(id), sound)
		echo := w.EchoOf(id)
		echo.Named, echo.Species, echo.Asleep = true, *species, w.Asleep(id)
		tellSound(w, noise{at: w.At(id), sound: sound}, 60*(limit+1-cost)/(limit+1), false)
	}
	w.Tell(view.Event{Kind: view.Harked, Amount: heard})
}

// HearHums marks each treasure that has come within earshot.
func HearHums(w *world.World) {
	air, reach := earshot{w: w, from: w.HeroAt()}, ears(w, humRange)
	for id, loot := range w.Loot.All() {
		at := w.At(id)
		if !loot.Hums || !loot.Seen && (CannotListen(w) != "" || !air.reaches(at, reach)) {
			continue
		}
		if loot.Hums = false; !loot.Seen {
			hum := view.WalledHum
			if loot.Prize {
				hum = view.Hum
			}
			w.Overhear(id, at, hum)
			w.Tell(view.Event{Kind: view.Hummed, At: at, Sound: hum})
			tellSound(w, noise{at: at, sound: hum}, 50, false)
		}
	}
}

// SoundWalls finds the hidden doors that ring hollow to a rap of the hero's.
func SoundWalls(w *world.World) {
	if CannotListen(w) != "" {
		return
	}
	for p := range grid.Disc(w.HeroAt(), rapRange) {
		if w.Map.Terrain(p) == grid.HiddenDoor && w.Visible().Has(p) {
			w.SetTerrain(p, grid.Door)
			w.Tell(view.Event{Kind: view.Uncovered, At: p})
			Play(w, "hollow")
		}
	}
}
