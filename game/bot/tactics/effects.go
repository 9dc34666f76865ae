package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

// applyToScene does an effect that is not on each victim, and reports whether e is one.
func (s *scene) applyToScene(c *cast, e *view.Effect) bool {
	switch e.Op {
	case view.Dash, view.Leap, view.Retreat:
		if c.doer != nobody && s.mobile(c.doer) {
			s.moveDoer(c, e)
		}
	case view.Summon, view.Alarm, view.Sap, view.Steal:
		s.annoy()
	case view.Spring:
		for i := range s.snareCount {
			if c.tiles != nil && c.tiles.Has(s.snares[i].at) {
				s.spring(&s.snares[i])
			}
		}
	case view.Lay:
		s.lay(c.aim, e.Kind)
	case view.Toll:
		s.ring()
	default:
		return false
	}
	return true
}

// annoy counts something that is bad for the hero in a way that a scene cannot show.
func (s *scene) annoy() { s.spent += s.share(8) }

func (s *scene) moveDoer(c *cast, e *view.Effect) {
	from, aim, reach := s.bodies[c.doer].at, c.aim, e.Amount.Min
	if c.move.Shape == view.Single && c.target != nobody {
		aim = s.bodies[c.target].at
	}
	if e.Op == view.Retreat {
		aim = from.Sub(grid.Toward(from, aim))
	}
	if e.Op == view.Leap {
		reach = grid.Distance(from, aim)
	}
	end := from
	for at := range grid.Ray(from, aim) {
		if grid.Distance(from, at) > reach || !s.free(c.doer, at) {
			break
		}
		end = at
	}
	s.move(c.doer, end)
}

func (s *scene) apply(c *cast, e *view.Effect, who int) {
	b := &s.bodies[who]
	switch e.Op {
	case view.Harm, view.Pierce, view.Peal, view.Shock, view.Drain:
		s.hit(c, e, who)
	case view.Maul:
		if c.doer > hero {
			bite := s.castOf(c.doer, &s.bodies[c.doer].kind.Moves[0], b.at)
			s.land(&bite)
		}
	case view.Plunge:
		if who == hero || !b.flying {
			s.fall(who)
		}
	case view.Heal:
		b.health = min(b.health+b.max*e.Amount.Min/100, b.max)
	case view.Afflict:
		s.afflict(who, e.Status, e.Amount.Min)
	case view.Push, view.Pull:
		s.shove(c, e, who)
	case view.Fill:
		s.engulf(who, e.Cloud)
	case view.Cover:
		if e.Terrain.Wet() {
			s.react(who, view.OnSoaked, b.at)
		}
	case view.Trade:
		if c.doer != nobody && (who == hero || !b.fixed) {
			b.at, s.bodies[c.doer].at = s.bodies[c.doer].at, b.at
		}
	case view.Blink:
		s.blink(who)
	case view.Lull:
		if who != hero && !b.ward && !b.kind.Traits.Has(view.Sleepless) {
			s.interrupt(who)
			b.mind, b.next = view.Asleep, never
		}
	case view.Perish:
		s.wound(who, b.health)
	case view.Delay, view.Hasten, view.Cancel, view.Sync:
		s.editBody(e, who, c.doer == hero)
	default:
	}
}

// blink takes the hero out of the fight for a while.
func (s *scene) blink(who int) {
	if who != hero {
		return
	}
	s.strikeCount = 0
	for i := 1; i < s.bodyCount; i++ {
		b := &s.bodies[i]
		b.mind, b.next, b.quarry = view.Asleep, never, false
	}
	s.drownedUntil = never
}

func (s *scene) afflict(who int, status view.Status, ticks int) {
	b := &s.bodies[who]
	fresh := ticks - max(int(b.until[status])-s.now, 0)
	if fresh <= 0 {
		return
	}
	// What acts at each pulse is counted at once.
	switch pulses := (fresh + view.StepTicks/2) / view.StepTicks; status {
	case view.Poisoned:
		s.sear(who, pulses, view.Bloodless, s.bloodless)
	case view.Burning:
		s.sear(who, 2*pulses, view.Fireproof, s.fireproof)
	case view.Mending:
		b.health = min(b.health+min(pulses, s.horizon/view.StepTicks)*b.max/20, b.max)
	case view.Afraid, view.Maddened:
		if who == hero || b.ward {
			return
		}
		s.interrupt(who)
	default:
	}
	b.until[status] = int16(s.now + ticks)
}

// sear does the harm of a cloud or a status, unless a trait is proof against it.
func (s *scene) sear(who, harm int, proof view.Trait, heroIsProof bool) {
	if who == hero && !heroIsProof || who != hero && !s.warded(who) && !s.bodies[who].kind.Traits.Has(proof) {
		s.wound(who, harm*s.v.Peril/100)
	}
}

func (s *scene) engulf(who int, cloud grid.Cloud) {
	switch cloud {
	case grid.Fire:
		s.afflict(who, view.Burning, 3*view.StepTicks)
	case grid.Gas:
		s.afflict(who, view.Poisoned, 5*view.StepTicks)
	case grid.Steam:
		s.sear(who, 2, view.Fireproof, s.fireproof)
		s.react(who, view.OnSoaked, s.bodies[who].at)
	default:
	}
}

func (s *scene) shove(c *cast, e *view.Effect, who int) {
	b := &s.bodies[who]
	if who == hero && s.heavy || who != hero && b.planted {
		return
	}
	centre := c.from
	if c.move.Shape == view.Blast && b.at != c.aim {
		centre = c.aim
	}
	step, distance := grid.Toward(centre, b.at), e.Amount.Min
	if e.Op == view.Pull {
		step, distance = step.Mul(-1), min(distance, grid.Distance(centre, b.at)-1)
	}
	at := b.at
	for ; distance > 0 && s.free(who, at.Add(step)); distance-- {
		at = at.Add(step)
	}
	switch s.move(who, at); {
	case distance <= 0 || step == grid.Point{}:
	case s.v.Map.Terrain(at.Add(step)).Pit():
		s.fall(who)
	default:
		s.wound(who, 3*s.v.Peril/100)
	}
}

func (s *scene) fall(who int) {
	if b := &s.bodies[who]; who == hero || b.planted {
		s.wound(who, 6*s.v.Peril/100)
	} else {
		s.wound(who, b.health)
	}
}
