package auto

import (
	"knell/game/view"
	"knell/levels/grid"
)

// sleepers is where a step would wake a monster that was last seen asleep.
type sleepers struct {
	waking grid.Set
	sum    view.ID // of the IDs of those that waking was worked out for
}

// listenForSleepers works out the tiles on which a step would wake someone. That
// takes a search for each, so unless it must, it waits until they change.
func (p *Pilot) listenForSleepers(v *view.View, must bool) {
	var sum view.ID
	for _, who := range p.still {
		sum += who.ID
	}
	if p.Heedless || sum == p.sum && !must {
		return
	}
	p.sum, p.waking = sum, grid.Set{}
	for _, who := range p.still {
		p.addEarshot(v, who, &p.waking)
	}
}

func (p *Pilot) addEarshot(v *view.View, sleeper view.Who, tiles *grid.Set) {
	traits := sleeper.Kind.Traits
	if traits.Has(view.Deaf) || traits.Has(view.Tollbound) || traits.Has(view.Sleepless) {
		return
	}
	threshold := view.WakingLoudness
	if traits.Has(view.KeenEared) {
		threshold -= view.KeenHearing
	}
	p.addAudible(v, sleeper.At, threshold, tiles)
}

// addTrapEarshot adds the tiles on which a step of the player's walk would set off a trap.
// Whoever calls Head for themselves takes that risk, where the fuse can be outrun.
func (p *Pilot) addTrapEarshot(v *view.View, trap *view.Trap, tiles *grid.Set) {
	quiet := v.Hero.Statuses.Has(view.Muffled) || HeroHas(v, view.Silent)
	if p.Walking() && !quiet && trap.Armed && trap.Kind.SetOffBy(view.ByNoise) {
		p.addAudible(v, trap.At, view.TrapHearing, tiles)
	}
}

// trapThatHears returns the trap that a step onto a tile would set off by its noise, or nil.
func (p *Pilot) trapThatHears(v *view.View, at grid.Point) *view.Trap {
	var earshot grid.Set
	for i := range v.Traps {
		if p.addTrapEarshot(v, &v.Traps[i], &earshot); earshot.Has(at) {
			return &v.Traps[i]
		}
	}
	return nil
}

// addAudible adds the tiles from which a step reaches a listener with some loudness left.
func (p *Pilot) addAudible(v *view.View, listener grid.Point, threshold int, tiles *grid.Set) {
	ears := StepNoise(v) - threshold
	for at, cost := range p.field.Spread(v.Map.NoiseCost, listener) {
		if cost > (grid.Glass.Loudness()+ears)*grid.NoiseUnit {
			return
		}
		if ground := v.Map.Terrain(at).Loudness(); ground+StepNoise(v) > 0 && cost <= (ground+ears)*grid.NoiseUnit {
			tiles.Add(at)
		}
	}
}

// Wakes reports whether any of the next few steps of the last route would wake a sleeper.
func (p *Pilot) Wakes(v *view.View, sleeper view.Who, steps int) bool {
	var earshot grid.Set
	for _, at := range p.route.tiles[:min(len(p.route.tiles), steps)] {
		if !p.waking.Has(at) {
			continue
		}
		if earshot == (grid.Set{}) {
			p.addEarshot(v, sleeper, &earshot)
		}
		if earshot.Has(at) {
			return true
		}
	}
	return false
}

// warn stops a walk, once for each sleeper, before the step that would wake it.
func (p *Pilot) warn(v *view.View, step view.Command) Stop {
	for _, who := range p.still {
		if !v.Hero.Statuses.Has(view.Muffled) && p.Wakes(v, who, 1) && isNew(&p.notes.Warned, who.ID) {
			return Stop{Reason: WouldWake, Who: who, At: who.At, Risk: step}
		}
	}
	return Stop{}
}

// markMargin is how far short of a mark of clamour an explore stops.
const markMargin = 10

// warnOfMark stops an explore, once for each mark of clamour, while there is still time to leave the floor.
func (p *Pilot) warnOfMark(c *view.Clamour, step view.Command) Stop {
	next := c.Passed
	if p.walk.kind != exploring || next >= len(c.Marks) || next < p.notes.Neared || c.Level+markMargin < c.Marks[next] {
		return Stop{}
	}
	p.notes.Neared = next + 1
	return Stop{Reason: NearMark, Risk: step}
}

// StepNoise is what the hero's armour adds to the loudness of a step.
func StepNoise(v *view.View) (noise int) {
	for i := range v.Hero.Pack {
		if item := &v.Hero.Pack[i]; item.InUse {
			noise += item.Figures.StepNoise
		}
	}
	return noise
}
