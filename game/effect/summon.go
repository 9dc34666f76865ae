package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// maxMonsters stops summoning, splitting and wardens from filling a floor.
const maxMonsters = 80

func summon(w *world.World, c world.Cast, e *view.Effect, _ []grid.Point) {
	species, _ := content.FindMonster(e.Kind)
	at := c.Aim
	if c.Move().Shape == view.Self {
		at = c.From
	}
	for range w.Roll(e.Amount, ecs.None) {
		bringIn(w, species, c.Owner, at)
	}
}

func split(w *world.World, id ecs.ID) {
	const least = 2 // health that each half must have
	half := w.Health.Get(id).Now / 2
	if half < least {
		return
	}
	if twin := bringIn(w, *w.Species.Get(id), id, w.At(id)); twin != ecs.None {
		w.Health.Get(id).Now -= half
		*w.Health.Get(twin) = world.Health{Now: half, Max: w.Health.Get(id).Max}
	}
}

// summoned reports whether a creature is one of an endless supply.
func summoned(w *world.World, id ecs.ID) bool {
	mind := w.Minds.Get(id)
	return mind != nil && mind.Summoned
}

// bringIn spawns a monster that knows what its parent knows. One with no living
// parent searches where it appears.
func bringIn(w *world.World, species content.MonsterID, parent ecs.ID, at grid.Point) ecs.ID {
	if w.Side(parent) == world.Heroes {
		return callFollower(w, species)
	}
	if w.Species.Len() >= maxMonsters {
		return ecs.None
	}
	mind := world.Mind{State: view.Investigating, Goal: at, Patience: SearchPatience, Summoned: true}
	if known := w.Minds.Get(parent); known != nil && known.State == view.Hunting {
		mind.State, mind.Goal, mind.Group = known.State, known.Goal, known.Group
	}
	id := w.SpawnMonster(species, at, mind)
	if w.Seen(id) {
		w.Tell(view.Event{Kind: view.Appeared, Who: w.Who(parent), Whom: w.Who(id), At: w.At(id)})
	}
	return id
}
