package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Clamour adds to the floor's meter. Each mark that it reaches acts.
func Clamour(w *world.World, amount int) {
	w.Clamour += amount
	for marks := w.Marks(); w.Passed < len(marks) && w.Clamour >= marks[w.Passed]; {
		mark := view.Mark(w.Passed)
		w.Passed++
		w.Tell(view.Event{Kind: view.Clamoured, Amount: int(mark)})
		Raise(w, view.OnMark, ecs.None)
		switch mark {
		case view.SealMark:
			sealPrize(w)
		case view.WakeMark:
			wakeSleepers(w)
		default:
			sendWarden(w)
		}
	}
}

// Spend takes clamour off the meter, for a move of the hero's.
func Spend(w *world.World, amount int, on *view.Move) {
	w.Clamour -= amount
	w.Tell(view.Event{Kind: view.Spent, Amount: amount, Move: on})
	Raise(w, view.OnSpend, ecs.None)
}

func sealPrize(w *world.World) {
	Play(w, "seal")
	for id, loot := range w.Loot.All() {
		if !loot.Prize {
			continue
		}
		loot.Hums = false
		w.Redraw(id)
		w.Forget(id)
	}
}

// wakeSleepers sends every sleeper that can hear to where the hero is. A boss keeps to its lair.
func wakeSleepers(w *world.World) {
	Play(w, "alarm")
	for _, id := range w.Species.Owners() {
		if w.Asleep(id) && threshold(w, id) != never && !w.Has(id, view.Sealing) {
			investigate(w, id, noise{at: w.HeroAt()})
			w.Minds.Get(id).Post = grid.Point{}
		}
	}
}

// sendWarden brings one in at a walking distance from the hero.
func sendWarden(w *world.World) {
	const distance = 16
	species, _ := content.ChooseMonster(w.Depth, content.Warden, w.Rand)
	gate := w.WalkFrom(w.HeroAt(), func(p grid.Point, steps int) bool { return steps >= distance && !w.Visible().Has(p) })
	if id := bringIn(w, species, ecs.None, gate); id != ecs.None {
		Alert(w, id, w.HeroAt())
	}
	w.Tell(view.Event{Kind: view.WardensCame, Amount: 1})
	Play(w, "wardens")
}

func atone(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	w.Clamour = max(w.Clamour-e.Amount.Min, 0)
	tellGrant(w, e)
}
