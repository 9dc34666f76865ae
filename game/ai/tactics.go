package ai

import (
	"slices"

	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

const (
	heels       = 3 // how near a pursuer must be to lunge
	standOff    = 4 // the range that a skirmisher keeps
	searchRange = 3 // how far from the end of a trail it looks
	searchCost  = 2 // the patience that each place it looks in takes
)

// engage manoeuvres against a target that no move can be used on yet.
func (b *brain) engage() view.Command {
	goal := b.At(b.target)
	distance := grid.Distance(b.at, goal)
	alone := b.is(view.Bold) && b.allies(standOff, anyAlly) == 0
	if b.is(view.Skirmisher) || alone {
		if distance < standOff {
			command, _ := b.backAway(goal)
			return command
		}
		if distance == standOff && effect.Clear(b.World, b.at, goal) {
			return wait
		}
	}
	b.pressOn(goal)
	command, _ := b.headFor(goal)
	return command
}

// pressOn counts a turn of pursuit, if it is at the quarry's heels.
func (b *brain) pressOn(goal grid.Point) {
	if b.mind.State == view.Hunting && grid.Distance(b.at, goal) <= heels {
		b.mind.Chase++
	}
}

// lunges reports whether the monster can answer a retreat with a lunge now, with nobody in its way.
func (b *brain) lunges(goal grid.Point) bool {
	if grid.Distance(b.at, goal) > heels || !b.kind.Lunges() || !b.mobile() {
		return false
	}
	way := effect.Flight(b.World, b.at, goal, grid.Distance(b.at, goal))
	return slices.Contains(way, goal) && !slices.ContainsFunc(way, func(p grid.Point) bool {
		return p != goal && (!b.Free(b.id, p) || b.Map.Terrain(p).Pit())
	})
}

// roam is a turn with nobody to attack.
func (b *brain) roam() view.Command {
	if b.mind.State == view.Wandering {
		return b.wander()
	}
	if b.at != b.mind.Goal {
		if command, ok := b.headFor(b.mind.Goal); ok {
			b.pressOn(b.mind.Goal)
			return command
		}
	}
	// The trail has ended here.
	if b.mind.Patience -= searchCost; b.mind.Patience < 0 {
		b.mind.State, b.mind.Goal = view.Wandering, grid.Point{}
		b.TellOf(b.id, view.Event{Kind: view.GaveUp, Who: b.Who(b.id)})
		return wait
	}
	if b.mind.Goal = b.somewhereNear(searchRange); !b.mind.Baulked() {
		b.mind.State = view.Investigating
	}
	return wait
}

func (b *brain) wander() view.Command {
	const stroll = 20
	none := grid.Point{}
	switch leader := b.leader(); {
	case b.mind.Post != none:
		b.mind.Goal = b.mind.Post
	case leader != nil && leader.Goal != none:
		b.mind.Goal = leader.Goal
	case b.mind.Goal == none:
		b.mind.Goal = b.somewhereNear(stroll)
	}
	command, ok := b.headFor(b.mind.Goal)
	if !ok {
		b.mind.Goal = none
	}
	return command
}

// leader is the mind of the first monster of this one's group, unless that is itself.
func (b *brain) leader() *world.Mind {
	for id, mind := range b.Minds.All() {
		if id == b.id || b.mind.Group == 0 {
			break
		}
		if mind.Group == b.mind.Group && mind.State == view.Wandering {
			return mind
		}
	}
	return nil
}

// somewhereNear picks a tile that the monster could stand on, or else its own.
func (b *brain) somewhereNear(radius int) grid.Point {
	const tries = 6
	for range tries {
		p := b.at.Shift(b.Rand.IntN(2*radius+1)-radius, b.Rand.IntN(2*radius+1)-radius)
		near := radius > searchRange || effect.Clear(b.World, b.at, p)
		if grid.Interior(p) && b.Free(b.id, p) && near {
			return p
		}
	}
	return b.at
}
