package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

// What any player learns of how monsters behave.
const (
	standOff    = 4 // the range that a skirmisher keeps
	cryLoudness = 5
)

func (s *scene) mobile(who int) bool {
	return !s.is(who, view.Rooted) && (who == hero || !s.bodies[who].fixed)
}

func (s *scene) monsterTurn(who int) {
	b, prey := &s.bodies[who], s.bodies[hero].at
	b.next = s.now + view.StepTicks
	heard, senses := b.heard, s.senses(who)
	b.heard = false
	if senses {
		if b.goal = prey; b.mind != view.Hunting {
			b.mind = view.Hunting
			s.noise(b.at, cryLoudness)
			return
		}
	}
	if s.is(who, view.Afraid) || s.is(who, view.Maddened) && s.bodyCount > 2 {
		return
	}
	for _, i := range b.chosen {
		move := &b.kind.Moves[i]
		prompted := senses
		if move.When == view.HeardNoise {
			prompted = heard
		}
		if prompted && s.canUse(b, i) && s.inRange(move, b.at, b.goal) {
			b.ready[i], b.next = int16(s.now+move.Cooldown), s.now+s.ticks(who, move.Time)
			s.begin(s.castOf(who, move, b.goal))
			return
		}
	}
	if s.mobile(who) && b.mind >= view.Investigating {
		s.pursue(who)
	}
}

func (s *scene) senses(who int) bool {
	b, prey := &s.bodies[who], s.bodies[hero].at
	if b.blind || s.is(who, view.Blinded) || s.is(hero, view.Hidden) {
		return grid.Distance(b.at, prey) == 1 && (b.goal == prey || !b.blind)
	}
	return b.mind == view.Hunting || grid.Within(b.at, prey, view.MonsterSight)
}

func (s *scene) inRange(move *view.Move, from, aim grid.Point) bool {
	switch {
	case grid.Distance(from, aim) < move.MinRange:
		return false
	case move.Range == 0:
		return true
	case move.Shape == view.Cone || move.Shape == view.Ring || move.Shape == view.Halo:
		if move.Range <= move.Size && !grid.Within(from, aim, move.Size) {
			return false
		}
	}
	return s.v.Map.Reaches(from, aim, move.Range)
}

// pursue steps towards the monster's goal, or away if it likes its distance.
func (s *scene) pursue(who int) {
	b := &s.bodies[who]
	distance, sense := grid.Distance(b.at, b.goal), 1
	if b.skittish && b.mind == view.Hunting && distance <= standOff {
		if sense = -1; distance == standOff {
			return
		}
	}
	best, least := b.at, sense*distance
	for _, step := range &grid.Directions {
		to := b.at.Add(step)
		if d := sense * grid.Distance(to, b.goal); d < least && s.free(who, to) && (!b.wary || s.plateAt(to) == nil) {
			best, least = to, d
		}
	}
	if best == b.at && distance > 1 && sense > 0 {
		best = s.sidle(who)
	}
	s.move(who, best)
	b.next = s.now + s.ticks(who, b.kind.Pace)
}

// sidle is a step round something that is in a monster's way.
func (s *scene) sidle(who int) grid.Point {
	b := &s.bodies[who]
	for _, step := range &grid.Directions {
		if to := b.at.Add(step); grid.Distance(to, b.goal) == grid.Distance(b.at, b.goal) && s.free(who, to) {
			return to
		}
	}
	return b.at
}
