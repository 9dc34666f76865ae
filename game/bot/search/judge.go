package search

import (
	"knell/game"
	"knell/game/view"
	"knell/levels/grid"
)

// Costs are in hundredths of a point of the hero's health.
const (
	point = 100
	death = 1000 * point

	nuisance = 8 // the percentage of full health that a theft or an alarm is as bad as
)

// share is the cost of some percentage of the hero's full health.
func (p *Planner) share(percent int) int { return p.hero.Max * percent }

func (f *future) lost() int { return (f.hero.Health - f.me.Health) * point }

// cost is what a future has cost so far, and is likely to yet.
func (f *future) cost() int {
	if f.Outcome() == view.Won {
		return -death + f.ticks
	}
	ahead := f.harmAhead()
	if f.Outcome() == view.Died {
		return death + f.spent + ahead - f.ticks*point
	}
	lingering := f.lingering()
	// Health is worth more when there may not be enough of it.
	margin := f.me.Health*point - lingering - ahead/2 - f.share(15) + min(f.cures, 1)*f.share(12)
	return f.lost() + lingering + f.spent + f.reserves() + ahead + max(-margin, 0) + min(f.ticks, lastHorizon)
}

// reserves is the cost of the beats that the hero lacks, and of the clamour that has been added.
func (f *future) reserves() (cost int) {
	if f.Skills.Edits {
		cost += f.share(beatWorth(f.hero.MaxBeats) - beatWorth(f.Beats()))
	}
	if f.hero.Held != nil && !f.Holds() {
		cost += f.share(2)
	}
	if before, after := &f.fight.View.Clamour, f.Clamour(); f.Skills.Noise {
		cost += (after.Level-before.Level)*f.share(1)/4 + (after.Passed-before.Passed)*f.share(3)
	}
	return cost
}

// lingering is the cost of the hero's statuses that go on hurting or healing.
func (f *future) lingering() (cost int) {
	for status := range f.me.Statuses.All() {
		if kind := status.Kind(); status.Pulses() {
			pulses := f.Left(f.me.ID, status) / view.StepTicks
			cost += pulses*kind.Harms*f.fight.View.Peril - min(pulses*f.share(kind.Heals), (f.me.Max-f.me.Health)*point)/2
		}
	}
	return cost
}

// harmAhead guesses what the rest of the fight will cost: each monster goes on
// hurting the hero while it is killed, and for a third of the time that the others take.
func (f *future) harmAhead() (cost int) {
	const most = 12
	var rates, times [most]int
	monsters := f.Monsters()
	monsters = monsters[:min(len(monsters), most)]
	total, nearest := 0, grid.Width
	for i := range monsters {
		m := &monsters[i]
		if m.Kind.Traits.Has(view.Dreadful) {
			cost += max(4-grid.Distance(m.At, f.me.At), 0) * f.share(3) // It is to be left behind, not killed.
			continue
		}
		if rates[i], times[i] = f.menace(m), f.killTicks(m); f.hunts(m) {
			total, nearest = total+min(times[i], 60), min(nearest, grid.Distance(m.At, f.me.At))
		}
	}
	for i := range monsters {
		cost += rates[i] * (times[i] + max(total-times[i], 0)/3)
	}
	if total > 0 {
		cost += max(nearest-f.hero.Blow.Range, 0) * f.share(1) / 3
	}
	return cost
}

// menace is the harm that a monster is likely to do in a tick.
func (f *future) menace(m *game.Body) int {
	move, deals := &m.Kind.Moves[0], f.Deals(m)
	rate := (deals.Min + deals.Max) * point / 2 / max(move.Time+2*move.Windup, 1)
	rate = max(rate*2/5, f.share(1)/4)
	switch has := m.Statuses.Has; {
	case f.hunts(m) && m.Kind.Traits.Has(view.Warded):
		return rate + f.share(1)*f.fight.View.Clamour.Level/f.fight.View.Clamour.Marks[view.WardenMark] // the wardens are coming
	case m.Mind == view.Asleep && !f.hunts(m):
		return rate / 3
	case m.Mind != view.Hunting && !f.hunts(m), has(view.Afraid), has(view.Maddened), has(view.Slowed):
		return rate * 2 / 3
	}
	return rate
}

// killTicks is roughly how long the hero would take to kill a monster.
func (f *future) killTicks(m *game.Body) int {
	blow := f.hero.Blow
	harm := (f.hero.Damage.Min + f.hero.Damage.Max + 1) / 2
	harm = max(harm-m.Kind.Armour, (harm+1)/2, 1)
	ticks := m.Health*blow.Time/harm + blow.Time/2
	if m.Kind.Traits.Has(view.Warded) {
		ticks = 2*ticks - min(f.Left(m.ID, view.Exposed), ticks)
	}
	for _, boon := range [...]view.Status{view.Hasted, view.Mighty} {
		if f.me.Statuses.Has(boon) {
			ticks -= min(f.Left(f.me.ID, boon), ticks) / 4
		}
	}
	return ticks
}
