package auto

import (
	"knell/game/view"
	"knell/levels/grid"
)

func (p *Pilot) run(v *view.View) (view.Command, Stop) {
	p.survey(v)
	e, hero := &p.walk, v.Hero.At
	if e.turns > 0 && hero != e.from {
		if stop := e.steer(v); stop.Reason != Going {
			return view.Command{}, stop
		}
	}
	to := hero.Add(e.to)
	switch {
	case v.Hero.Statuses.Has(view.Rooted):
		return because(Held)
	case !v.Map.Terrain(to).Passable() && e.turns == 0:
		return because(Blocked)
	case !v.Map.Terrain(to).Walkable() && e.turns > 0 && notable(v, to):
		return view.Command{}, Stop{Reason: Landmark, At: to}
	case !v.Map.Terrain(to).Walkable() && e.turns > 0, e.turns > grid.Width*2:
		return because(DeadEnd)
	case p.barred.Has(to) || p.swept.Has(to) || v.MarkAt(to) != nil:
		if stop := p.barredAt(v, to); !p.Braves(stop.Who.ID) {
			return view.Command{}, stop
		}
	}
	return view.Command{Verb: view.Step, At: to}, Stop{}
}

// steer turns a run round a passage's bend. It stops where a player
// would want to choose: at a junction, or on coming up to anything of note.
func (e *Walk) steer(v *view.View) Stop {
	hero := v.Hero.At
	for at := range grid.Disc(hero, 1) {
		if notable(v, at) && grid.Distance(at, e.from) > 1 || at == hero && v.LootAt(at) != nil {
			return Stop{Reason: Landmark, At: at}
		}
	}
	now, before := exits(v, hero), exits(v, e.from)
	if len(now) != 2 || v.Map.Terrain(hero.Add(now[0]).Add(now[1])).Passable() && now[0] != now[1].Mul(-1) {
		if len(now) > len(before) && e.turns > 1 {
			return Stop{Reason: Fork}
		}
		return Stop{}
	}
	for i, back := range now {
		if hero.Add(back) == e.from {
			e.to = now[1-i]
		}
	}
	return Stop{}
}

// exits lists the straight steps that can be taken from a tile.
func exits(v *view.View, from grid.Point) (steps []grid.Point) {
	for _, step := range grid.Directions[:4] {
		if v.Map.Terrain(from.Add(step)).Passable() {
			steps = append(steps, step)
		}
	}
	return steps
}

func notable(v *view.View, at grid.Point) bool {
	switch v.Map.Terrain(at) {
	case grid.Door, grid.LockedDoor, grid.Stairs, grid.SealedStairs, grid.Shrine:
		return true
	default:
		return v.LootAt(at) != nil
	}
}
