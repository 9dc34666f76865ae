package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

// act does a command of the hero's, and then everything up to the next.
func (s *scene) act(c view.Command) {
	me := &s.bodies[hero]
	switch c.Verb {
	case view.Step:
		s.step(c.At)
	case view.Attack:
		s.fought += s.v.Hero.Blow.Time
		s.perform(s.v.Hero.Blow, c.At, true)
	case view.Listen:
		me.next = s.nextJob() + 1
	case view.Throw:
		s.throw(&s.v.Hero.Pack[c.Slot], c.At)
	case view.Use:
		s.use(&s.v.Hero.Pack[c.Slot], c)
	default:
		me.next = s.now + view.StepTicks
		s.engulf(hero, s.v.Map.At(me.at).Cloud)
	}
	s.pass()
}

func (s *scene) step(to grid.Point) {
	me := &s.bodies[hero]
	switch {
	case s.bodyAt(to) != nobody:
		s.perform(s.v.Hero.Blow, to, true)
	case !s.footing(hero, to):
		me.next = s.now + view.DoorTicks
	default:
		me.next = s.now + s.ticks(hero, s.pace)
		s.move(hero, to)
		s.noise(to, s.v.Map.Terrain(to).Loudness()+s.stepNoise)
	}
}

func (s *scene) perform(move *view.Move, aim grid.Point, blow bool) {
	s.bodies[hero].next = s.now + s.ticks(hero, move.Time)
	s.engulf(hero, s.v.Map.At(s.bodies[hero].at).Cloud)
	c := s.castOf(hero, move, aim)
	c.blow = blow && move.Windup == 0
	s.begin(c)
}

func (s *scene) nextJob() int {
	next := s.toll
	for i := 1; i < s.bodyCount; i++ {
		next = min(next, s.bodies[i].next)
	}
	for i := range s.strikeCount {
		next = min(next, s.strikes[i].in)
	}
	return min(next, s.horizon)
}

func (s *scene) throw(item *view.Item, aim grid.Point) {
	if item.Kind.Class != view.Launcher {
		for at := range grid.Ray(s.bodies[hero].at, aim) {
			if at == aim || s.bodyAt(at) != nobody {
				aim = at
				break
			}
		}
		if sn := s.plateAt(aim); sn != nil {
			s.spring(sn)
		}
	}
	s.perform(item.Kind.Thrown, aim, item.Kind.Class != view.Tonic)
}

func (s *scene) use(item *view.Item, c view.Command) {
	move := &item.Kind.Moves[0]
	switch item.Kind.Aim {
	case view.AimNowhere:
		if move == s.cure {
			s.cures--
		}
		s.perform(move, s.bodies[hero].at, false)
	case view.AimTile:
		s.perform(move, c.At, false)
	default:
		s.bodies[hero].next = s.now + move.Time
		s.editJob(&move.Effects[0], c.Job)
	}
}
