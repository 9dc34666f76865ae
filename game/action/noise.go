package action

import (
	"slices"

	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

const (
	knockTicks    = 5
	knockLoudness = 9
)

func (a actor) knock(view.Command) Result {
	effect.Clatter(a.World, a.id, a.At(a.id), knockLoudness, "thud")
	effect.SoundWalls(a.World)
	return a.time(knockTicks)
}

func (a actor) hark(view.Command) Result {
	if why := effect.CannotListen(a.World); why != "" {
		return refuse(why)
	}
	effect.Hark(a.World)
	return took(view.StepTicks)
}

// resound needs someone to ring at, or the meter could be emptied in any quiet corner.
func (a actor) resound(view.Command) Result {
	at := a.At(a.id)
	peal := world.Cast{Owner: a.id, Ref: content.PealRef, Force: content.Peril(a.Depth, 100), From: at, Aim: at}
	switch {
	case !a.Affords(view.PealClamour):
		return refuse(view.NoClamour)
	case !slices.ContainsFunc(effect.Tiles(a.World, peal), func(p grid.Point) bool { return a.Seen(a.CreatureAt(p)) && !a.Follows(a.CreatureAt(p)) }):
		return refuse(view.NoTarget)
	}
	effect.Spend(a.World, view.PealClamour, peal.Move())
	return a.cast(peal)
}
