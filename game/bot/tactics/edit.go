package tactics

import "knell/game/view"

// editBody edits the next thing that a body will do.
func (s *scene) editBody(e *view.Effect, who int, byHero bool) {
	b := &s.bodies[who]
	switch i := s.windup(who); {
	case i != nobody && e.Op == view.Cancel:
		s.interrupt(who)
	case i != nobody:
		s.strikes[i].in = s.edited(e, s.strikes[i].in)
	case b.next == never:
		return
	case e.Op == view.Cancel && who != hero:
		b.next += b.kind.Pace
	default:
		b.next = s.edited(e, b.next)
	}
	if byHero {
		s.react(who, view.OnEdited, b.at)
	}
}

// edited is the tick to which an edit moves a job. A swap is always with the toll.
func (s *scene) edited(e *view.Effect, tick int) int {
	switch e.Op {
	case view.Delay:
		return tick + e.Amount.Min
	case view.Hasten:
		return max(tick-e.Amount.Min, s.now)
	case view.Sync:
		return s.now + e.Amount.Min
	case view.Swap:
		s.toll, tick = tick, s.toll
	default:
	}
	return tick
}

// editJob edits a monster's turn, a strike or, failing those, the toll.
func (s *scene) editJob(e *view.Effect, job view.JobID) {
	for i := range s.strikeCount {
		switch st := &s.strikes[i]; {
		case st.job != job:
			continue
		case e.Op == view.Repeat:
			s.addStrike(strike{cast: st.cast, in: st.in + e.Amount.Min, loose: true})
		case !st.loose:
			s.editBody(e, st.doer, true)
		case e.Op == view.Cancel:
			s.takeStrike(i)
		default:
			st.in = s.edited(e, st.in)
		}
		return
	}
	for i := 1; i < s.bodyCount; i++ {
		if s.bodies[i].job == job {
			s.editBody(e, i, true)
			return
		}
	}
	s.toll = s.edited(e, s.toll)
}
