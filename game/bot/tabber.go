package bot

import (
	"math"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

// tabber plays as a practised player of other roguelikes might, who has learnt only to keep off the marks.
type tabber struct{ *careful }

func newTabber() Bot {
	return tabber{newCareful(func(c *careful) { c.planner.Skills.Traps, c.thorough = false, true })}
}

func (t tabber) Next(g Game) view.Command {
	v := g.View()
	if !t.observe(v) {
		return wait
	}
	enemy := t.pilot.Enemy(v)
	if enemy == nil && t.boss.ID != 0 && t.leaving(v) {
		enemy = v.MonsterAt(t.boss.At)
	}
	if enemy != nil && (t.hunts(v, enemy, t.feudWith(enemy)) || grid.Distance(enemy.At, v.Hero.At) == 1 && !dreadful(enemy.Kind)) {
		t.feudWith(enemy).stalled++
		return t.tab(v, enemy)
	}
	if command, ok := t.tend(v); ok && t.atEase(v) {
		return command
	}
	return t.journey(v)
}

// tab is a turn of fighting with no thought: a drink if need be, a step off a mark that
// would land before a blow was done, and otherwise a blow or a step towards one.
func (c *careful) tab(v *view.View, enemy *view.Monster) view.Command {
	const low = 35
	if mark := v.MarkAt(v.Hero.At); mark != nil && mark.In < v.Hero.BlowTicks {
		if to, ok := offTheMarks(v, enemy.At); ok {
			return view.Command{Verb: view.Step, At: to}
		}
	}
	if slot, ok := findDrink(v); ok && health(v) <= low {
		return use(slot)
	}
	if command, stop := c.pilot.Engage(v, enemy); stop.Reason == auto.Going {
		return command
	}
	return wait
}

// offTheMarks finds the free, unmarked tile beside the hero that is nearest to an enemy.
func offTheMarks(v *view.View, enemy grid.Point) (best grid.Point, ok bool) {
	least := math.MaxInt
	for _, step := range &grid.Directions {
		to := v.Hero.At.Add(step)
		if tile := v.Map.At(to); !tile.Terrain.Walkable() || tile.Cloud.Harmful() || v.MonsterAt(to) != nil || v.MarkAt(to) != nil {
			continue
		}
		if distance := grid.Squared(to, enemy); distance < least {
			best, least = to, distance
		}
	}
	return best, least != math.MaxInt && !v.Hero.Statuses.Has(view.Rooted)
}
