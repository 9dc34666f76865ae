package bot

import (
	"math"
	"slices"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

// Of turns spent on a monster without hurting it.
const (
	deliberation = 6  // are free, after which the bot grows bolder
	weariness    = 24 // make it give up
)

// endless is so many turns of fighting on one floor that its monsters must be coming from somewhere.
const endless = 400

// feud is how the fight with one monster is going.
type feud struct {
	id              view.ID
	health, stalled int
}

func (c *careful) feudWith(m *view.Monster) *feud {
	i := slices.IndexFunc(c.feuds, func(f feud) bool { return f.id == m.ID })
	if i < 0 {
		i, c.feuds = len(c.feuds), append(c.feuds, feud{id: m.ID, health: m.Health})
	}
	f := &c.feuds[i]
	if m.Health < f.health {
		f.health, f.stalled = m.Health, 0
	}
	return f
}

// battle is a turn of fighting, if there is anyone to fight.
func (c *careful) battle(g Game, v *view.View) (view.Command, bool) {
	fight := &c.fight
	fight.Quarry, fight.Refuge = fight.Quarry[:0], grid.Point{}
	var nearest *view.Monster
	stalled := math.MaxInt
	for i := range v.Monsters {
		m := &v.Monsters[i]
		if f := c.feudWith(m); c.hunts(v, m, f) {
			fight.Quarry = append(fight.Quarry, m.ID)
			if f.stalled++; nearest == nil || nearest.Mind == view.Asleep && m.Mind != view.Asleep {
				nearest = m
			}
			stalled = min(stalled, f.stalled)
		}
	}
	if nearest == nil {
		return c.lieInWait(v)
	}
	c.fought++
	if c.fightTurns++; c.lapseEvery > 0 && c.fightTurns%c.lapseEvery == 0 && nearest.Mind != view.Asleep {
		return c.tab(v, nearest), true
	}
	if slot, ok := lastResort(v); ok {
		return use(slot), true
	}
	if c.awaitsToll(v, nearest) {
		c.feudWith(nearest).stalled = 0
		return wait, true
	}
	command, stop := c.pilot.Engage(v, nearest)
	if stop.Reason != auto.Going {
		command = wait
	} else if needsNoThought(v, nearest) {
		return command, true
	}
	fight.Intent, fight.Resolve = command, max(stalled-deliberation, 0)
	if isBoss(nearest.Kind) {
		fight.Resolve /= 4
	}
	c.imagine(g, v)
	return c.planner.Choose(fight), true
}

// harried reports whether something that the hero is not fighting could soon do harm.
func harried(v *view.View) bool {
	const near = 3
	looms := func(job view.Job) bool { return job.Threat && job.Kind == view.WindupJob }
	return slices.ContainsFunc(v.Timeline, looms) || slices.ContainsFunc(v.Monsters, func(m view.Monster) bool {
		return (dreadful(m.Kind) || m.Kind.Traits.Has(view.Relentless)) && grid.Distance(m.At, v.Hero.At) <= near
	})
}

// slipPast checks a step of the journey against what would be done about it.
func (c *careful) slipPast(g Game, step view.Command) view.Command {
	const resolve, ahead = 3, 4
	fight := &c.fight
	fight.Quarry, fight.Intent, fight.Resolve, fight.Refuge = fight.Quarry[:0], step, resolve, c.pilot.Ahead(ahead)
	c.imagine(g, g.View())
	return c.planner.Choose(fight)
}

// imagine sets the fight's start, with the hunters in it that the bot only supposes to be there.
func (c *careful) imagine(g Game, v *view.View) {
	fight := &c.fight
	fight.View = v
	g.Fork(&fight.Start)
	for i := len(g.View().Monsters); i < len(v.Monsters); i++ {
		m := &v.Monsters[i]
		if id := fight.Start.Suppose(m); slices.Contains(fight.Quarry, m.ID) {
			fight.Quarry = append(fight.Quarry, id)
		}
	}
}

// needsNoThought reports whether the hero should simply walk up to a monster.
// Imagined from here, starting the fight would always look worse than not.
func needsNoThought(v *view.View, m *view.Monster) bool {
	const near, far = 3, 5
	distance := grid.Distance(m.At, v.Hero.At)
	if m.Mind == view.Asleep {
		return distance > near || isBoss(m.Kind)
	}
	return distance > far && m.Kind.Traits.Has(view.Immobile)
}

// hunts reports whether a monster is one to kill. Kills earn nothing, so the
// others are left alone.
func (c *careful) hunts(v *view.View, m *view.Monster, f *feud) bool {
	distance, has := grid.Distance(m.At, v.Hero.At), m.Kind.Traits.Has
	open := stairsOpen(v)
	switch {
	case isBoss(m.Kind):
		return m.Mind != view.Asleep && !has(view.Immobile) || c.leaving(v)
	case dreadful(m.Kind):
		return false
	case (c.hounded(v) || c.fought > endless) && open && distance > 1, has(view.Relentless) && (open || distance > 1):
		return false
	case m.Mind == view.Hunting && distance == 1:
		return true
	case f.stalled > weariness:
		return m.Mind == view.Hunting && v.Map.Reaches(v.Hero.At, m.At, v.Hero.Blow.Range)
	case has(view.Aquatic):
		return m.Mind != view.Asleep && distance <= 2
	case has(view.Immobile):
		return m.Mind == view.Hunting && (distance <= 3 || f.stalled > 0)
	case m.Mind == view.Hunting:
		return c.pilot.CanCome(v, m)
	case !c.ambushes:
		return false
	case m.Mind == view.Asleep:
		return f.stalled > 0 || c.wouldWake(v, m)
	}
	return distance <= 4 && c.pilot.CanCome(v, m)
}

// wouldWake reports whether the hero's way passes so near a sleeper that it is
// better to strike first.
func (c *careful) wouldWake(v *view.View, m *view.Monster) bool {
	const near, steps = 6, 3
	if grid.Distance(m.At, v.Hero.At) > near || v.Hero.Statuses.Has(view.Muffled) {
		return false
	}
	return c.pilot.Wakes(v, view.Who{At: m.At, Kind: &m.Kind.Kind}, steps) && c.pilot.CanCome(v, m)
}

// awaitsToll reports whether to hold a blow at a sleeper until the toll will
// keep it from waking the others.
func (c *careful) awaitsToll(v *view.View, sleeper *view.Monster) bool {
	const worthWaiting = 150
	if sleeper.Mind != view.Asleep || v.Drowned || len(v.Monsters) < 2 || grid.Distance(sleeper.At, v.Hero.At) > 2 || !c.atEase(v) {
		return false
	}
	soon := func(job view.Job) bool { return job.Kind == view.TollJob && job.In <= worthWaiting }
	awake := func(m view.Monster) bool { return m.Mind != view.Asleep }
	return c.planner.Skills.Noise && margin(v) > bossMargin && slices.ContainsFunc(v.Timeline, soon) && !slices.ContainsFunc(v.Monsters, awake)
}

// lieInWait lets something that is heard close by come into sight, so that it
// is the one to be surprised.
func (c *careful) lieInWait(v *view.View) (view.Command, bool) {
	const near, mostPauses = 3, 3
	coming := slices.ContainsFunc(v.Timeline, func(job view.Job) bool {
		return job.Kind == view.TurnJob && job.Who.Sound != "" && grid.Distance(job.Who.At, v.Hero.At) <= near
	})
	if !coming {
		c.pauses = 0
		return wait, false
	}
	c.pauses++
	return wait, c.ambushes && c.pauses <= mostPauses && c.atEase(v)
}

// lastResort is a drink when death is near: a cure, or else any untried tonic.
// What the planner imagines is too rough to stake the last few points on.
func lastResort(v *view.View) (int, bool) {
	const desperate = 22
	if health(v) > desperate || v.MarkAt(v.Hero.At) != nil {
		return 0, false
	}
	return findDrink(v)
}

func dreadful(kind *view.MonsterKind) bool { return kind.Traits.Has(view.Dreadful) }
