package bot

import (
	"knell/game/view"
	"knell/levels/grid"
)

// naive plays as if this were any other roguelike.
type naive struct {
	walker
	explored int // the depth that it has seen all of
}

func (n *naive) Next(g Game) view.Command {
	v := g.View()
	if !n.notice(v) {
		return wait
	}
	const low = 35
	if slot, ok := findDrink(v); ok && health(v) <= low {
		return use(slot)
	}
	if command, ok := n.bump(v); ok {
		return command
	}
	if n.explored != v.Depth && !v.Clamour.Past(view.WardenMark) {
		if command, ok := n.head(v, n.pilot.Unexplored(v)); ok {
			return command
		}
		n.explored = v.Depth
	}
	if command, ok := n.descend(v); ok {
		return command
	}
	if command, ok := n.seekBoss(v); ok {
		return command
	}
	return n.tryAgain()
}

func (n *naive) bump(v *view.View) (view.Command, bool) {
	enemy := n.pilot.Enemy(v)
	if enemy == nil && n.boss.ID != 0 && n.explored == v.Depth {
		enemy = v.MonsterAt(n.boss.At)
	}
	switch {
	case enemy == nil:
		return wait, false
	case grid.Distance(v.Hero.At, enemy.At) == 1:
		return view.Command{Verb: view.Step, At: enemy.At}, true
	}
	return n.head(v, func(at grid.Point) bool { return grid.Distance(at, enemy.At) == 1 })
}
