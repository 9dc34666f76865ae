package ai

import (
	"slices"

	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// chooseMove picks the last of the monster's moves that is ready and has a use
// now: a kind lists its usual attack first and its rarest trick last.
func (b *brain) chooseMove() (view.Command, bool) {
	for i := len(b.kind.Moves) - 1; i >= 0; i-- {
		move := &b.kind.Moves[i]
		if move.On != "" || !effect.Ready(b.World, b.id, i) {
			continue
		}
		if effect.Vocal(move) && effect.Silenced(b.World, b.id, b.at) {
			continue
		}
		if aim, ok := b.aim(move); ok && b.needed(move, aim) {
			return view.Command{Verb: view.Perform, Slot: i, At: b.cutOff(i, aim)}, true
		}
	}
	return wait, false
}

// aim finds where a move would be aimed, if anything is in its range.
func (b *brain) aim(move *view.Move) (grid.Point, bool) {
	var aim grid.Point
	switch {
	case move.When == view.TrapSpent || move.When == view.Unseen:
		return b.at, true
	case move.When == view.HeardNoise:
		aim = b.mind.Goal
	case b.target != ecs.None:
		aim = b.At(b.target)
	default:
		return aim, false
	}
	distance := grid.Distance(b.at, aim)
	switch {
	case distance < move.MinRange:
		return aim, false
	case move.Range == 0:
		return aim, true
	case !b.Map.Reaches(b.at, aim, move.Range):
		return aim, false
	case move.Shape == view.Bolt:
		flight := effect.UpToCreature(b.World, b.id, effect.Flight(b.World, b.at, aim, distance))
		return aim, slices.Contains(flight, aim)
	case move.Shape == view.Ring || move.Shape == view.Halo || move.Shape == view.Cone:
		return aim, grid.Within(b.at, aim, max(move.Size, 1)) || move.Range > move.Size
	}
	return aim, true
}

func (b *brain) needed(move *view.Move, aim grid.Point) bool {
	const few = 3
	switch move.When {
	case view.AllyHurt:
		return b.allies(move.Size, func(id ecs.ID) bool { return b.HurtEnough(id, view.Wounded) }) > 0
	case view.AllyWindsUp:
		return b.allies(move.Size, func(id ecs.ID) bool { return b.worthEditing(move, id) }) > 0
	case view.AllyUnaware:
		if b.Follows(b.id) {
			return false
		}
		alarm, _ := move.Find(view.Alarm)
		return len(effect.Unalerted(b.World, b.id, b.at, alarm.Amount.Min)) > 0
	case view.FewAllies:
		return b.allies(view.MonsterSight, anyAlly) < few
	case view.TrapSpent:
		return b.trapNear(b.at, move.Size, func(_ ecs.ID, trap *world.Trap) bool { return trap.Spent })
	case view.TrapNear:
		return b.trapNear(aim, move.Size, func(id ecs.ID, trap *world.Trap) bool {
			return trap.Armed && slices.Contains(effect.Tiles(b.World, b.TrapCast(id)), aim)
		})
	case view.HeardNoise:
		return b.mind.Heard
	case view.Unseen:
		return b.mind.State >= view.Investigating && !b.Seen(b.id)
	default:
		return b.HurtEnough(b.id, move.When) && (move.Shape != view.Allies || b.allies(move.Size, anyAlly) > 0)
	}
}

// worthEditing reports whether a move would edit an ally's wind-up to some purpose.
func (b *brain) worthEditing(move *view.Move, ally ecs.ID) bool {
	if !effect.Editable(b.World, move, ally) {
		return false
	}
	return !move.Does(view.Turn) || !slices.Contains(effect.Tiles(b.World, b.Windup(ally).Job.Cast), b.At(b.target))
}

func anyAlly(ecs.ID) bool { return true }

func (b *brain) allies(radius int, counts func(ecs.ID) bool) (n int) {
	for _, ally := range b.Allies(b.id, b.at, radius) {
		if counts(ally) {
			n++
		}
	}
	return n
}

func (b *brain) trapNear(p grid.Point, radius int, matches func(ecs.ID, *world.Trap) bool) bool {
	for id, trap := range b.Traps.All() {
		if grid.Within(p, b.At(id), radius) && effect.Clear(b.World, p, b.At(id)) && matches(id, trap) {
			return true
		}
	}
	return false
}
