package action

import (
	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

const doorLoudness = 4

func (a actor) step(c view.Command) Result {
	to := c.At
	if grid.Distance(a.At(a.id), to) != 1 {
		return refuse(view.OutOfReach)
	}
	there := a.CreatureAt(to)
	switch t := a.Map.Terrain(to); {
	case there != ecs.None && a.Packs.Has(a.id) && !a.Follows(there):
		return a.attack(c)
	case effect.Barges(a.World, a.id, to):
		effect.Barge(a.World, a.id, to)
		return took(a.Pace(a.id))
	case there != ecs.None && !a.Packs.Has(a.id):
		return refuse(view.Blocked)
	case t == grid.Door || t == grid.LockedDoor:
		return a.openDoor(to)
	case t.Solid():
		return refuse(view.Blocked)
	case !a.Footing(a.id, t):
		return refuse(view.NoFooting)
	case !effect.CanStep(a.World, a.id):
		return refuse(view.Held)
	}
	pace := a.Pace(a.id)
	// A pillar leaves no line to lunge along, so a baulked pursuer rushes round it.
	if mind := a.Minds.Get(a.id); mind != nil && mind.Baulked() && grid.Distance(to, mind.Goal) == 1 {
		pace /= 2
	}
	if there != ecs.None {
		effect.ChangePlaces(a.World, there)
	} else {
		effect.Walk(a.World, a.id, to)
	}
	if a.Packs.Has(a.id) {
		a.gather()
	}
	return took(pace)
}

func (a actor) openDoor(at grid.Point) Result {
	if a.Has(a.id, view.Handless) {
		return refuse(view.Blocked)
	}
	if a.Map.Terrain(at) == grid.LockedDoor {
		pack := a.Packs.Get(a.id)
		if pack == nil || pack.Keys == 0 {
			return refuse(view.Locked)
		}
		pack.Keys--
		a.Tell(view.Event{Kind: view.Unlocked, At: at})
		effect.Play(a.World, "unlock")
	}
	if mind := a.Minds.Get(a.id); mind != nil && mind.State == view.Hunting {
		if mind.Baulk(); mind.Baulked() {
			effect.Smash(a.World, a.Tiles.Of(at))
			return a.time(view.StepTicks)
		}
	}
	return a.swingDoor(at, grid.OpenDoor, view.Opened, "door-open")
}

func (a actor) closeDoor(c view.Command) Result {
	at := c.At
	switch {
	case grid.Distance(a.At(a.id), at) != 1 || a.Map.Terrain(at) != grid.OpenDoor:
		return refuse(view.NoDoor)
	case a.CreatureAt(at) != ecs.None || a.Occupant(at, world.Lying) != ecs.None:
		return refuse(view.DoorwayInUse)
	}
	return a.swingDoor(at, grid.Door, view.Closed, "door-close")
}

func (a actor) swingDoor(at grid.Point, to grid.Terrain, kind view.EventKind, sound view.Sound) Result {
	if a.SetTerrain(at, to); a.Visible().Has(at) {
		a.Tell(view.Event{Kind: kind, Who: a.Who(a.id), At: at})
	}
	effect.Clatter(a.World, a.id, at, doorLoudness, sound)
	if a.id != a.Hero {
		// A shut door has to buy the hero more time than shutting it cost.
		return a.time(3 * view.DoorTicks)
	}
	return a.time(view.DoorTicks)
}

func (a actor) wait(view.Command) Result {
	if effect.React(a.World, a.id, view.OnWait, a.At(a.id)); a.id == a.Hero {
		effect.Raise(a.World, view.OnWait, ecs.None)
	}
	return took(view.StepTicks)
}

// listen waits until just after the next job on the timeline. There is always
// one, since the toll is.
func (a actor) listen(view.Command) Result {
	next := a.FindJob(func(job *world.Job) bool { return effect.Known(a.World, job) })
	return took(next.At - a.Now() + 1)
}

func (a actor) descend(view.Command) Result {
	switch a.Map.Terrain(a.At(a.id)) {
	case grid.Stairs:
		a.Leaving = true
		return took(0)
	case grid.SealedStairs:
		return refuse(view.Sealed)
	default:
		return refuse(view.NoStairs)
	}
}

func (a actor) abandon(view.Command) Result {
	effect.End(a.World, view.Abandoned, "")
	return took(0)
}
