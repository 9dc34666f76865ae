package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

// stance is how the hero is imagined to go on after the first command.
type stance struct {
	post  grid.Point // if set, the hero goes there and lets the enemy come
	shuns bool       // the hero keeps away from whatever cannot be hurt
}

// habit is what the hero would do without thinking: dodge, strike, close in or wait.
func (s *scene) habit(st stance) view.Command {
	me := &s.bodies[hero]
	target, inReach := s.pickTarget()
	blow := view.Command{Verb: view.Attack, At: s.bodies[max(target, hero)].at}
	if due := s.dueAt(me.at); due != never && s.mobile(hero) {
		to, steps := s.wayOut(target)
		if spare := due - s.now - (steps-1)*s.ticks(hero, s.pace); !inReach || spare < s.ticks(hero, s.v.Hero.Blow.Time) {
			return s.stepTo(to)
		}
		return blow
	}
	switch opening := target != nobody && s.bodies[target].ward && !s.warded(target); {
	case target == nobody:
		return wait
	case st.post != grid.Point{} && st.post != me.at && !opening:
		return s.stepTo(s.towards(st.post, 0))
	case st.shuns && s.warded(target) && !s.fragile(target):
		return s.stepTo(s.towards(blow.At, 3))
	case inReach:
		return blow
	case st.post != grid.Point{} && !opening, s.willCome(target):
		return wait
	}
	return s.stepTo(s.towards(blow.At, s.v.Hero.Blow.Range))
}

var wait = view.Command{Verb: view.Wait}

func (s *scene) stepTo(to grid.Point) view.Command {
	if to == s.bodies[hero].at || !s.mobile(hero) {
		return wait
	}
	return view.Command{Verb: view.Step, At: to}
}

func (s *scene) fragile(who int) bool {
	i := s.windup(who)
	return i != nobody && s.strikes[i].move.Fragile
}

// willCome reports whether waiting is the way to get the first blow at a monster.
func (s *scene) willCome(who int) bool {
	b := &s.bodies[who]
	near := grid.Distance(b.at, s.bodies[hero].at) == s.v.Hero.Blow.Range+1
	return near && !b.aloof && b.mind == view.Hunting && s.mobile(who) && b.next < s.now+view.StepTicks
}

// pickTarget prefers what is in reach, and then what is soonest killed.
func (s *scene) pickTarget() (target int, inReach bool) {
	from, least := s.bodies[hero].at, never
	target = nobody
	for i := 1; i < s.bodyCount; i++ {
		b := &s.bodies[i]
		distance := grid.Distance(from, b.at)
		if !b.alive() || !b.quarry && (b.mind != view.Hunting || distance > 1) {
			continue
		}
		reached, score := s.v.Map.Reaches(from, b.at, s.v.Hero.Blow.Range), min(b.health, 60)
		switch {
		case s.fragile(i), b.ward && !s.warded(i):
			score = 0
		case b.mind == view.Asleep:
			score += 400
		}
		if !reached {
			score += 50 + 30*distance
		}
		if score < least {
			target, inReach, least = i, reached, score
		}
	}
	return target, inReach
}

// dueAt is the tick of the next blow that will land on a tile, or never.
func (s *scene) dueAt(at grid.Point) int {
	due := never
	for i := range s.strikeCount {
		if st := &s.strikes[i]; st.in < due && st.tiles != nil && st.tiles.Has(at) {
			due = st.in
		}
	}
	return due
}

// safe reports whether a tile is one that the hero would step on.
func (s *scene) safe(at grid.Point) bool {
	return s.free(hero, at) && !s.v.Map.At(at).Cloud.Harmful() && s.plateAt(at) == nil
}

// wayOut finds the first step of the shortest way off the marks, and its length.
func (s *scene) wayOut(target int) (first grid.Point, steps int) {
	const furthest = 3
	from := s.bodies[hero].at
	first = from
	for steps = 1; steps <= furthest; steps++ {
		least := never
		for _, step := range &grid.Directions {
			to := from.Add(step)
			if s.dueAt(from.Add(step.Mul(steps))) != never || !s.safe(to) || steps > 1 && !s.safe(from.Add(step.Mul(steps))) {
				continue
			}
			if score := s.awkwardness(to, target); score < least {
				first, least = to, score
			}
		}
		if least != never {
			return first, steps
		}
	}
	return from, 0
}

// awkwardness is how bad a tile is to fight from: out of reach, or surrounded.
func (s *scene) awkwardness(at grid.Point, target int) (score int) {
	for i := 1; i < s.bodyCount; i++ {
		distance := grid.Distance(at, s.bodies[i].at)
		if i == target {
			score += 2 * max(distance-s.v.Hero.Blow.Range, 0)
		} else if distance == 1 && s.bodies[i].alive() {
			score++
		}
	}
	return score
}

// towards is the safe step that best brings the hero to some distance from a place.
func (s *scene) towards(place grid.Point, distance int) grid.Point {
	from := s.bodies[hero].at
	astray := func(at grid.Point) int {
		off := grid.Distance(at, place) - distance
		return 64*max(off, -off) + min(grid.Squared(at, place), 63)
	}
	best, least := from, astray(from)
	for _, step := range &grid.Directions {
		to := from.Add(step)
		if score := astray(to); score < least && s.safe(to) && s.dueAt(to) >= s.now+2*s.pace {
			best, least = to, score
		}
	}
	return best
}
