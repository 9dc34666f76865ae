package search

import (
	"math"
	"slices"

	"knell/game"
	"knell/game/view"
	"knell/levels/grid"
)

// stance is how the hero is imagined to go on after the first command.
type stance struct {
	post  grid.Point // if set, the hero goes there and lets the enemy come
	shuns bool       // the hero keeps away from whatever cannot be hurt
}

// habit is what the hero would do without thinking: dodge, strike, close in or wait.
func (f *future) habit(st stance) view.Command {
	target, inReach := f.pickTarget()
	if due, marked := f.Due(f.me.At); marked {
		to, steps := f.wayOut(target)
		if spare := due - (steps-1)*f.Pace(); steps > 0 && (!inReach || spare < f.Ticks(f.hero.Blow.Time)) {
			return f.stepTo(to)
		}
		if inReach {
			return strike(target)
		}
	}
	posted := st.post != grid.Point{} && (target == nil || !opened(target))
	switch {
	case posted && st.post != f.me.At:
		return f.stepTo(f.towards(st.post, 0))
	case target == nil:
		return wait
	case st.shuns && warded(target) && !fragile(target):
		return f.stepTo(f.towards(target.At, 3))
	case inReach:
		return strike(target)
	case posted, f.willCome(target):
		return wait
	}
	return f.stepTo(f.towards(target.At, f.hero.Blow.Range))
}

func strike(m *game.Body) view.Command { return view.Command{Verb: view.Attack, At: m.At} }

func (f *future) stepTo(to grid.Point) view.Command {
	if to == f.me.At {
		return wait
	}
	return view.Command{Verb: view.Step, At: to}
}

func warded(m *game.Body) bool {
	return m.Kind.Traits.Has(view.Warded) && !m.Statuses.Has(view.Exposed)
}

func opened(m *game.Body) bool { return m.Statuses.Has(view.Exposed) && m.Kind.Traits.Has(view.Warded) }

func fragile(m *game.Body) bool { return m.Windup != nil && m.Windup.Fragile }

var aloof = view.Traits{view.Immobile, view.Bashful, view.Skirmisher, view.Blind, view.Bold, view.Aquatic, view.Cowardly}

// willCome reports whether waiting is the way to get the first blow at a monster.
func (f *future) willCome(m *game.Body) bool {
	return grid.Distance(m.At, f.me.At) == f.hero.Blow.Range+1 && m.Mind == view.Hunting && m.Windup == nil && m.Next < view.StepTicks &&
		m.Kind.Moves[0].Range <= f.hero.Blow.Range && !m.Statuses.Has(view.Rooted) && !slices.ContainsFunc(m.Kind.Traits, aloof.Has)
}

// pickTarget prefers what is in reach, and then what is soonest killed.
func (f *future) pickTarget() (target *game.Body, inReach bool) {
	monsters, least := f.Monsters(), math.MaxInt
	for i := range monsters {
		m := &monsters[i]
		distance := grid.Distance(f.me.At, m.At)
		if (m.Mind != view.Hunting || distance > 1 || m.Kind.Traits.Has(view.Dreadful)) && !f.hunts(m) {
			continue
		}
		reached, score := f.reaches(&f.Fork, f.me.At, m.At), min(m.Health, 60)
		switch {
		case fragile(m), opened(m):
			score = 0
		case m.Mind == view.Asleep:
			score += 400
		}
		if !reached {
			score += 50 + 30*distance
		}
		if score < least {
			target, inReach, least = m, reached, score
		}
	}
	return target, inReach
}

// safe reports whether a tile is one that the hero would step on.
func (f *future) safe(at grid.Point) bool {
	if !f.CanStep(at) || f.Map().At(at).Cloud.Harmful() {
		return false
	}
	trap := f.ArmedTrap(at)
	return trap == nil || !trap.SetOffBy(view.ByWeight)
}

// wayOut finds the first step of the shortest way off the marks, and its length, which is 0 if there is none.
func (f *future) wayOut(target *game.Body) (first grid.Point, steps int) {
	const furthest = 3
	for steps = 1; steps <= furthest; steps++ {
		least := math.MaxInt
		for _, step := range &grid.Directions {
			to, end := f.me.At.Add(step), f.me.At.Add(step.Mul(steps))
			if _, marked := f.Due(end); marked || !f.safe(to) || steps > 1 && !f.safe(end) {
				continue
			}
			if score := f.awkwardness(to, target); score < least {
				first, least = to, score
			}
		}
		if least != math.MaxInt {
			return first, steps
		}
	}
	return f.me.At, 0
}

// awkwardness is how bad a tile is to fight from: out of reach, or surrounded.
func (f *future) awkwardness(at grid.Point, target *game.Body) (score int) {
	monsters := f.Monsters()
	for i := range monsters {
		if distance := grid.Distance(at, monsters[i].At); &monsters[i] == target {
			score += 2 * max(distance-f.hero.Blow.Range, 0)
		} else if distance == 1 {
			score++
		}
	}
	return score
}

// towards is the safe step that best brings the hero to some distance from a place.
func (f *future) towards(place grid.Point, distance int) grid.Point {
	astray := func(at grid.Point) int {
		off := grid.Distance(at, place) - distance
		return 64*max(off, -off) + min(grid.Squared(at, place), 63)
	}
	best, least := f.me.At, astray(f.me.At)
	for _, step := range &grid.Directions {
		to := f.me.At.Add(step)
		if score := astray(to); score < least && f.safe(to) {
			if due, marked := f.Due(to); !marked || due >= 2*f.hero.Pace {
				best, least = to, score
			}
		}
	}
	return best
}
