package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

type noise struct {
	source   ecs.ID // who made it, and so takes no notice of it
	at       grid.Point
	loudness int
	sound    view.Sound
	routine  bool // monsters and traps are used to it: only the hero listens
	paid     bool // it is clamour being spent, and adds none
	decoy    bool // the hero made it from afar
}

const (
	heroEars   = 4         // how much further the hero hears, who has to learn more than is given away
	never      = grid.Area // the threshold of what takes no notice of noise
	decoyLimit = 3         // between tolls, the decoy that fools nobody
)

// Clatter makes a noise where an actor is working.
func Clatter(w *world.World, id ecs.ID, at grid.Point, loudness int, sound view.Sound) {
	makeNoise(w, noise{source: id, at: at, loudness: loudness, sound: sound, routine: id != w.Hero})
}

// Play gives the hero a sound that has no place in the dungeon.
func Play(w *world.World, sound view.Sound) {
	w.Tell(view.Event{Kind: view.Sounded, Sound: sound, At: w.HeroAt(), Volume: 100})
}

// Silenced reports whether whatever an entity does at a place makes no noise.
func Silenced(w *world.World, id ecs.ID, at grid.Point) bool {
	return w.Map.At(at).Cloud == grid.Hush || w.Is(id, view.Muffled) && w.At(id) == at
}

func din(w *world.World, c world.Cast, e *view.Effect, _ []grid.Point) {
	makeNoise(w, noise{at: c.Aim, loudness: e.Amount.Min, sound: c.Move().Sound, decoy: c.Owner == w.Hero})
}

func makeNoise(w *world.World, n noise) {
	if n.sound == "" || Silenced(w, n.source, n.at) {
		return
	}
	if n.source == w.Hero {
		n.loudness = herosLoudness(w, n.loudness)
	}
	reachHero(w, n)
	if n.routine || w.Drowned {
		return
	}
	if n.source == w.Hero && !reckonNoise(w, n) {
		return
	}
	monsters, traps := hearers(w, n)
	if n.decoy && len(monsters) > 0 {
		if w.Decoys++; w.Decoys >= decoyLimit {
			w.Tell(view.Event{Kind: view.Alarmed, At: n.at})
		}
	}
	for _, id := range monsters {
		if w.Trial != nil && !slices.Contains(w.Trial.Hearers, view.ID(id)) {
			w.Trial.Hearers = append(w.Trial.Hearers, view.ID(id))
		}
		if n.decoy && w.Decoys >= decoyLimit {
			Alert(w, id, w.HeroAt())
		} else {
			investigate(w, id, n)
		}
	}
	for _, id := range traps {
		spring(w, id)
	}
}

// reckonNoise adds a noise of the hero's to the clamour, and reports whether anything can hear it.
func reckonNoise(w *world.World, n noise) bool {
	clamour := view.ClamourOf(n.loudness)
	if n.paid {
		clamour = 0
	}
	if clamour > 0 {
		Raise(w, view.OnLoud, ecs.None)
	}
	if w.Trial != nil && w.Trial.Unheard {
		return false
	}
	w.Noise = max(w.Noise, n.loudness)
	Clamour(w, clamour)
	return true
}

// herosLoudness is that of a noise when it is the hero who makes it.
func herosLoudness(w *world.World, usual int) int {
	if view.ClamourOf(usual) > 0 {
		usual += view.DeedNoise * w.Stacks(view.Strident)
	}
	return max(usual-view.DeedNoise*w.Stacks(view.SoftHanded), 0)
}

// StepHearers lists the monsters that would take notice of a step on the hero's tile.
func StepHearers(w *world.World) []ecs.ID {
	at := w.HeroAt()
	return wouldHear(w, w.Hero, at, herosLoudness(w, stepLoudness(w, at)))
}

// wouldHear lists the monsters that would take notice if an entity made a noise now.
func wouldHear(w *world.World, id ecs.ID, at grid.Point, loudness int) []ecs.ID {
	if w.Drowned || Silenced(w, id, at) {
		return nil
	}
	monsters, _ := hearers(w, noise{source: id, at: at, loudness: loudness})
	return monsters
}

// hearers lists the monsters that take notice of a noise, and the traps that it sets off.
func hearers(w *world.World, n noise) (monsters, traps []ecs.ID) {
	if n.loudness == 0 {
		return nil, nil
	}
	air := earshot{w: w, from: n.at}
	furthest := (n.loudness + view.DreadHearing) * grid.NoiseUnit
	for _, id := range w.Species.Owners() {
		at := w.At(id)
		if id != n.source && !w.Follows(id) && grid.Distance(n.at, at) <= furthest && heeds(w, id, n) && air.reaches(at, n.loudness-threshold(w, id)) {
			monsters = w.IDs.Append(monsters, id)
		}
	}
	for id, trap := range w.Traps.All() {
		if trap.Armed && trap.Kind.Kind().SetOffBy(view.ByNoise) && air.reaches(w.At(id), n.loudness-view.TrapHearing) {
			traps = w.IDs.Append(traps, id)
		}
	}
	return monsters, traps
}

// heeds reports whether a monster cares about a noise at all. A horror, like the Bell, cares only for loud deeds.
func heeds(w *world.World, id ecs.ID, n noise) bool {
	return view.ClamourOf(n.loudness) > 0 && !w.Species.Has(n.source) || !w.Has(id, view.Dreadful)
}

// threshold is the loudness that a noise must have left for a monster to take
// notice of it.
func threshold(w *world.World, id ecs.ID) int {
	least := 0
	if w.Minds.Get(id).State == view.Asleep {
		if w.Masked(id) || w.Has(id, view.Tollbound) {
			return never
		}
		least = view.WakingLoudness
	}
	switch {
	case w.Has(id, view.Deaf):
		return never
	case w.Has(id, view.Dreadful):
		return -view.DreadHearing
	case w.Has(id, view.KeenEared):
		return least - view.KeenHearing
	}
	return least
}
