package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

func (s *scene) castOf(doer int, move *view.Move, aim grid.Point) cast {
	from := s.bodies[doer].at
	return cast{move: move, doer: doer, target: s.bodyAt(aim), from: from, aim: aim, tiles: s.area(move, from, aim)}
}

// begin lands a cast, or starts its wind-up.
func (s *scene) begin(c cast) {
	switch loose := c.doer <= hero || c.move.On != ""; {
	case c.move.Windup == 0:
		s.land(&c)
	case loose:
		s.addStrike(strike{cast: c, in: s.now + c.move.Windup, loose: true})
	default:
		s.addStrike(strike{cast: c, in: s.now + s.ticks(c.doer, c.move.Windup)})
		s.bodies[c.doer].next = never
	}
}

// crowd is a set of places in a scene's bodies.
type crowd uint8

func (c crowd) has(who int) bool { return c&(1<<who) != 0 }

func (s *scene) victims(c *cast) (struck crowd) {
	switch c.move.Shape {
	case view.Self:
		return 1 << max(c.doer, hero)
	case view.Single:
		if c.target != nobody && s.v.Map.Reaches(c.from, s.bodies[c.target].at, c.move.Range) {
			return 1 << c.target
		}
		return 0
	case view.Allies:
		return 0
	default:
	}
	nearest := grid.Width
	for i := range s.bodyCount {
		b := &s.bodies[i]
		if !b.alive() || !c.tiles.Has(b.at) || i == c.doer && i != hero {
			continue
		}
		if distance := grid.Distance(c.from, b.at); c.move.Shape != view.Bolt {
			struck |= 1 << i
		} else if distance < nearest {
			struck, nearest = 1<<i, distance
		}
	}
	return struck
}

func (s *scene) land(c *cast) crowd {
	struck := s.victims(c)
	for n := range c.move.Effects {
		e := &c.move.Effects[n]
		if s.applyToScene(c, e) {
			continue
		}
		for who := range s.bodyCount {
			if (e.OnSelf && who == c.doer || !e.OnSelf && struck.has(who)) && s.bodies[who].alive() {
				s.apply(c, e, who)
			}
		}
	}
	if c.move.Shape == view.Allies {
		s.annoy()
	}
	if c.move.Shape == view.Blast {
		s.noise(c.aim, c.move.Noise)
	} else if c.doer == hero {
		s.noise(c.from, c.move.Noise)
	}
	return struck
}

func (s *scene) landStrike(st strike) {
	struck := s.land(&st.cast)
	if st.loose || !s.bodies[st.doer].alive() {
		return
	}
	doer := &s.bodies[st.doer]
	doer.next = s.now + s.ticks(st.doer, st.move.Time)
	if st.tiles == nil || struck.has(hero) {
		return
	}
	const melee = 2
	if ahead := st.from.Add(grid.Toward(st.from, st.aim)); st.move.Range <= melee && doer.at == st.from && s.mobile(st.doer) && s.free(st.doer, ahead) {
		s.move(st.doer, ahead)
	}
	s.react(st.doer, view.OnMiss, st.aim)
}

func (s *scene) react(who int, cue view.Cue, aim grid.Point) {
	if who == hero {
		return
	}
	b := &s.bodies[who]
	for _, i := range b.cued {
		if move := &b.kind.Moves[i]; move.On == cue && s.canUse(b, i) {
			b.ready[i] = int16(s.now + move.Cooldown)
			s.begin(s.castOf(who, move, aim))
		}
	}
}

func (s *scene) canUse(b *body, i int) bool {
	switch b.kind.Moves[i].When {
	case view.Wounded:
		return b.health*3 < b.max*2 && int(b.ready[i]) <= s.now
	case view.Desperate:
		return b.health*3 < b.max && int(b.ready[i]) <= s.now
	default:
		return int(b.ready[i]) <= s.now
	}
}

func (s *scene) interrupt(who int) {
	if i := s.windup(who); i != nobody {
		s.bodies[who].next = s.now + s.ticks(who, s.takeStrike(i).move.Time)
		s.react(who, view.OnInterrupted, s.bodies[who].at)
	}
}

// noise rouses those who would hear it across open ground, and sets off traps.
func (s *scene) noise(at grid.Point, loudness int) {
	if loudness <= 0 || s.now < s.drownedUntil || s.is(hero, view.Muffled) {
		return
	}
	for i := 1; i < s.bodyCount; i++ {
		b, reach := &s.bodies[i], loudness
		if b.keen {
			reach += view.KeenHearing
		}
		if b.mind == view.Asleep {
			reach -= view.WakingLoudness
		}
		if !b.deaf && grid.Distance(at, b.at) <= reach && (b.blind || b.mind != view.Hunting) && (s.skills.Stealth || b.mind != view.Asleep) {
			s.rouse(i, view.Investigating)
			b.goal, b.heard = at, true
		}
	}
	for i := range s.snareCount {
		if sn := &s.snares[i]; !sn.byWeight && grid.Distance(at, sn.at) <= loudness-view.TrapHearing {
			s.spring(sn)
		}
	}
}

func (s *scene) rouse(who int, mind view.Mind) {
	const rising = 5
	b := &s.bodies[who]
	if b.mind == view.Asleep {
		b.next = s.now + b.kind.Pace + rising
	}
	b.mind = max(b.mind, mind)
}

// move puts a body on a tile, and lets what is there act on it.
func (s *scene) move(who int, to grid.Point) {
	b := &s.bodies[who]
	if b.at == to {
		return
	}
	b.at = to
	s.interrupt(who)
	grounded := who == hero && !s.lightFoot || who != hero && !b.flying && s.skills.Traps
	if sn := s.plateAt(to); sn != nil && grounded {
		s.spring(sn)
	}
	tile := s.v.Map.At(to)
	if s.engulf(who, tile.Cloud); tile.Terrain.Wet() && (who == hero || !b.flying) {
		s.react(who, view.OnSoaked, to)
	}
}
