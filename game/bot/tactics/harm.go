package tactics

import "knell/game/view"

// harm is what an effect is expected to take from a body. Rolls go against the hero.
func (s *scene) harm(c *cast, e *view.Effect, who int) int {
	b := &s.bodies[who]
	rolled := (e.Amount.Min + e.Amount.Max) / 2
	if who == hero {
		rolled = (e.Amount.Min + e.Amount.Max + 1) / 2
	}
	harm, armour := (rolled*s.force(c, who)+50)/100, s.v.Hero.Armour
	if who != hero {
		switch armour = b.kind.Armour; {
		case e.Op == view.Peal && b.deaf:
			return 0
		case s.is(who, view.Exposed):
			armour = 0
		case b.ward:
			return 1
		case b.parry && c.blow && b.mind == view.Hunting && s.windup(who) == nobody:
			harm /= 2
		}
	}
	if e.Op == view.Harm || e.Op == view.Drain {
		harm = blunted(harm, armour)
	}
	return max(harm, 1)
}

func blunted(harm, armour int) int { return max(harm-armour, (harm+2)/3) }

// force is the percentage of its roll that a cast does.
func (s *scene) force(c *cast, who int) int {
	switch {
	case c.trap && who == hero && s.sapper:
		return s.v.Peril / 2
	case c.trap:
		return s.v.Peril
	case c.doer == nobody:
		return 100
	}
	percent := 100
	if c.doer == hero {
		percent += s.v.Hero.Honing
	}
	if s.is(c.doer, view.Mighty) {
		percent += percent / 2
	}
	if !c.blow || who == hero {
		return percent
	}
	if unaware := s.skills.Stealth && s.bodies[who].mind != view.Hunting; unaware && s.backstab {
		percent *= 3
	} else if unaware {
		percent *= 2
	}
	if s.counter && s.windup(who) != nobody {
		percent += percent / 2
	}
	if s.resonant && s.now < s.drownedUntil {
		percent *= 2
	}
	return percent
}

func (s *scene) hit(c *cast, e *view.Effect, who int) {
	b := &s.bodies[who]
	if c.trap {
		s.react(who, view.OnTrapped, c.aim)
	}
	harm := s.harm(c, e, who)
	if e.Op == view.Drain && c.doer != nobody {
		doer := &s.bodies[c.doer]
		doer.health = min(doer.health+(harm+1)/2, doer.max)
	}
	if s.wound(who, harm); who == hero || !b.alive() || c.doer != hero {
		return
	}
	s.rouse(who, view.Hunting)
	b.goal = s.bodies[hero].at
	s.react(who, view.OnHurt, b.goal)
}

func (s *scene) wound(who, harm int) {
	b := &s.bodies[who]
	switch {
	case harm == 0 || !b.alive():
		return
	case s.is(who, view.Shielded):
		b.until[view.Shielded] = 0
		return
	}
	if b.health -= harm; who == hero {
		return
	}
	i := s.windup(who)
	if b.alive() {
		if s.rouse(who, view.Investigating); i != nobody && s.strikes[i].move.Fragile {
			s.interrupt(who)
		}
		return
	}
	if i != nobody {
		s.takeStrike(i)
	}
	s.react(who, view.OnDeath, b.at)
	for other := 1; other < s.bodyCount; other++ {
		if s.bodies[other].alive() {
			s.react(other, view.OnAllyDeath, b.at)
		}
	}
}
