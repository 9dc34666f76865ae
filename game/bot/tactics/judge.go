package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

// Costs are in hundredths of a point of the hero's health.
const (
	point = 100
	death = 1000 * point
)

// How far ahead a fight is imagined, in ticks. A boss takes longer to lead astray.
const (
	shortHorizon = 45
	longHorizon  = 75
	lastHorizon  = 110 // for a fight that is being put off
)

// share is the cost of some percentage of the hero's full health.
func (s *setting) share(percent int) int { return s.v.Hero.Max * percent }

// playOut follows a stance to the horizon, and returns the cost of all that has happened.
func (s *scene) playOut(st stance) int {
	me := &s.bodies[hero]
	for me.alive() && s.unfolding() && !s.over() {
		if s.cures > 0 && me.health*4 < me.max && s.dueAt(me.at) == never {
			s.cures--
			s.spent += s.curePrice(s.cure)
			s.perform(s.cure, me.at, false)
			s.pass()
		} else {
			s.act(s.habit(st))
		}
	}
	ahead := s.harmAhead()
	if !me.alive() {
		return death + s.spent + ahead - s.now*point
	}
	// Health is worth more when there may not be enough of it.
	margin := me.health*point - ahead/2 - s.share(15) + min(s.cures, 1)*s.share(12)
	return (s.v.Hero.Health-me.health)*point + s.spent + ahead + max(-margin, 0) + min(s.now, lastHorizon)
}

// unfolding reports whether to imagine more. A fight is followed until enough
// blows are struck, or putting it off past the horizon would look like winning it.
func (s *scene) unfolding() bool {
	return s.now < s.horizon || !s.siege && s.fought < shortHorizon && s.now < lastHorizon
}

func (s *setting) curePrice(cure *view.Move) int {
	heal, _ := cure.Find(view.Heal)
	return s.share(heal.Amount.Min + 6)
}

func (s *scene) over() bool {
	for i := 1; i < s.bodyCount; i++ {
		if b := &s.bodies[i]; b.alive() && (b.quarry || b.mind != view.Asleep) {
			return false
		}
	}
	return s.dueAt(s.bodies[hero].at) == never
}

// harmAhead guesses what the rest of the fight will cost: each monster goes on
// hurting the hero while it is killed, and for a third of the time that the others take.
func (s *scene) harmAhead() (cost int) {
	var rates, times [maxBodies]int
	total, nearest := 0, grid.Width
	for i := 1; i < s.bodyCount; i++ {
		if b := &s.bodies[i]; b.alive() {
			rates[i], times[i] = s.menace(i), s.killTicks(i)
			if b.quarry {
				total, nearest = total+min(times[i], 60), min(nearest, grid.Distance(b.at, s.bodies[hero].at))
			}
		}
	}
	for i := 1; i < s.bodyCount; i++ {
		cost += rates[i] * (times[i] + max(total-times[i], 0)/3)
	}
	if total > 0 {
		cost += max(nearest-s.v.Hero.Blow.Range, 0) * s.share(1) / 3
	}
	return cost
}

// menace is the harm that a monster is likely to do in a tick.
func (s *scene) menace(who int) int {
	b := &s.bodies[who]
	move := &b.kind.Moves[0]
	rate := blunted(MeanHarm(move), s.v.Hero.Armour) * point / max(move.Time+4*move.Windup, 1)
	rate = max(rate*2/5, s.share(1)/4)
	switch {
	case b.ward && b.quarry:
		return rate + s.share(1)*s.v.Tolls/s.v.TollLimit // the wardens are coming
	case b.mind == view.Asleep && !b.quarry:
		return rate / 3
	case !b.quarry && b.mind != view.Hunting, s.is(who, view.Afraid), s.is(who, view.Maddened), s.is(who, view.Slowed):
		return rate * 2 / 3
	}
	return rate
}

// killTicks is how long the hero would take to kill a monster.
func (s *scene) killTicks(who int) int {
	b, blow := &s.bodies[who], s.v.Hero.Blow
	harm := MeanHarm(blow) * (100 + s.v.Hero.Honing) / 100
	harm = max(harm-b.kind.Armour, (harm+1)/2, 1)
	ticks := b.health*blow.Time/harm + blow.Time/2
	if b.ward {
		open := max(int(b.until[view.Exposed])-s.now, 0)
		ticks = 2*ticks - min(open, ticks)
	}
	for _, boon := range [...]view.Status{view.Hasted, view.Mighty} {
		ticks -= min(max(int(s.bodies[hero].until[boon])-s.now, 0), ticks) / 4
	}
	return ticks
}

// MeanHarm is the usual harm of a move, before honing and armour.
func MeanHarm(move *view.Move) (harm int) {
	for i := range move.Effects {
		if e := &move.Effects[i]; e.Op.Damages() {
			harm += (e.Amount.Min + e.Amount.Max + 1) / 2
		}
	}
	return harm
}
