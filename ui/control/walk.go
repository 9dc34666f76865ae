package control

import (
	"slices"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// Walk is what an automatic walk has done.
type Walk struct {
	From, To     grid.Point
	Turns        int
	Steps, Doors int
	Waited       int // ticks
	LeftTheFloor bool
}

// Text says what the walk did. The narrator has told of any stairs.
func (w *Walk) Text() string {
	if w.LeftTheFloor {
		return ""
	}
	return words.Walked(w.From, w.To, w.Steps, w.Doors, w.Waited)
}

func (w *Walk) add(turn *Turn, to grid.Point) {
	w.Turns, w.To, w.LeftTheFloor = w.Turns+1, to, turn.Arrived
	switch {
	case turn.Moves:
		w.Steps++
	case turn.Opens:
		w.Doors++
	case turn.Command.Verb == view.Wait:
		w.Waited += turn.Ticks
	}
}

// Walking reports whether a walk is under way, so that the next call must be WalkOn or Interrupt.
func (r *Run) Walking() bool { return r.pilot.Walking() }

func (r *Run) setOut() Reply {
	r.walk = Walk{From: r.v.Hero.At, To: r.v.Hero.At}
	return r.WalkOn()
}

// WalkOn takes the walk's next turn, or ends it.
func (r *Run) WalkOn() Reply {
	c, stop := r.pilot.Next(r.v)
	if stop.Reason != auto.Going {
		return r.endWalk(Reply{}, stop)
	}
	order := r.whole(c)
	if trap := r.setsOff(&order.Preview); trap != nil && !r.pilot.Braves(trap.ID) {
		return r.endWalk(Reply{}, auto.SettingOff(trap, c))
	}
	if question := r.caution(order); question != nil {
		return r.endWalk(Reply{Question: question}, auto.Stop{})
	}
	reply := r.take(c)
	if reply.Turn != nil {
		r.walk.add(reply.Turn, r.v.Hero.At)
	}
	if reply.Turn == nil || reply.Turn.Arrived || !r.Playing() || !r.Walking() {
		return r.endWalk(reply, auto.Stop{})
	}
	return r.finish(reply)
}

// Interrupt ends the walk at the player's wish.
func (r *Run) Interrupt() Reply { return r.endWalk(Reply{}, auto.Stop{Reason: auto.Interrupted}) }

// setsOff returns a known trap that a previewed command would set off, or nil. The pilot
// plans round those that it foresees; this is the rules' own word, on doors and all.
func (r *Run) setsOff(p *view.Preview) *view.Trap {
	for i := range r.v.Traps {
		trap := &r.v.Traps[i]
		if trap.Armed && !trap.Kind.KeepsTime() && slices.ContainsFunc(trap.Tiles, func(at grid.Point) bool { return slices.Contains(p.Area, at) }) {
			return trap
		}
	}
	return nil
}

func (r *Run) endWalk(reply Reply, stop auto.Stop) Reply {
	if r.Walking() {
		r.pilot.Halt()
	}
	if walk := r.walk; walk.Turns > 0 {
		reply.Walk = &walk
	} else if stop.Reason == auto.Arrived {
		reply = r.remark(reply, words.Plain.Text(words.AlreadyThere))
	}
	return r.stopped(reply, stop)
}

func (r *Run) stopped(reply Reply, stop auto.Stop) Reply {
	boss, _ := r.pilot.Master()
	why := r.config.Invite.Stopped(r.v, stop, boss)
	if r.refused, reply.Stop = stop, stop; reply.Walk == nil {
		return r.finish(r.remark(reply, why))
	}
	// In the log, where lines are few, the deed and its end share one.
	r.Log.Remark(r.v.Turn, words.Text{}.Then(words.Faint.Say(reply.Walk.Text())).Join(why))
	reply.Remark = reply.Remark.Join(why)
	return r.finish(reply)
}

// overrule does what the pilot has just refused to.
func (r *Run) overrule() Reply {
	stop := r.refused
	if r.refused = (auto.Stop{}); r.pilot.Overrule(r.v, stop) {
		return r.setOut()
	}
	return r.Submit(r.whole(stop.Risk))
}

// Unexplored reports whether going to a tile would uncover more of the floor.
func (r *Run) Unexplored(at grid.Point) bool { return r.pilot.Frontier(r.v, at) }

// LeftBehind lists the monsters out of sight that were last seen asleep, or that never step.
func (r *Run) LeftBehind() []view.Who {
	return slices.DeleteFunc(slices.Clone(r.pilot.Still()), func(who view.Who) bool {
		return slices.ContainsFunc(r.v.Monsters, func(m view.Monster) bool { return m.ID == who.ID })
	})
}
