package plain

import (
	"slices"
	"strconv"

	"knell/game/auto"
	"knell/game/view"
	"knell/ui/control"
	"knell/ui/words"
)

// submit gives an order that needs nothing more, or only previews it.
func (s *session) submit(order control.Order) {
	if s.previewing {
		if order = s.game.FirstStep(order); order.Refusal != nil {
			s.say(order.Refusal.String())
		} else {
			s.say(words.Deed(s.v, order.Command), s.forecast(&order))
		}
		return
	}
	reply := s.game.Submit(order)
	if c := order.Command; c.Verb == view.Step && reply.Refusal != "" && reply.Refusal != view.Held { // The player cannot see what is in the way.
		s.say(sentence(words.Terrain(s.v.Map.Terrain(c.At))), onlyIf(reply.Refusal != view.Blocked, reply.Remark.String()))
		return
	}
	s.tell(reply)
}

// tell says whatever the controller has replied. It sees a walk to its end, and reports once on all of it.
func (s *session) tell(reply control.Reply) {
	if game := s.control.Run(); game == nil {
		s.run = nil
	} else if reply.Began != nil {
		s.run = &run{game: game}
	}
	for s.observe(&reply); s.run != nil && s.game.Walking(); s.observe(&reply) {
		if s.ctx.Err() != nil {
			reply = s.game.Interrupt()
		} else {
			reply = s.game.WalkOn()
		}
	}
	switch {
	case reply.Began != nil && s.game.Standing().Resumed:
		s.report("You take up your run on depth "+strconv.Itoa(s.v.Depth)+".", "")
	case reply.Began != nil:
		s.report("You set out as the "+words.Kit(s.v.Kit)+".", "")
		s.say("Type o to explore, look to look around, or help start for a one-minute guide.")
	case reply.Walk != nil:
		s.report(reply.Walk.Text(), "")
	case reply.Turn != nil:
		s.report(s.deed(reply.Turn))
	}
	s.say(reply.Remark.String())
	if reply.Stop.Reason == auto.Threatened {
		s.say(s.escapes())
	}
	if reply.Prompt != nil { // It is only read out: the next line may have been typed ahead.
		s.readCards(reply.Prompt)
	}
	if q := reply.Question; q != nil {
		s.dialogue(q.Dialogue)
		s.ask(question{prompt: "Type yes or no.", yes: func() { s.tell(q.Yes()) }})
	}
	if reply.Quit {
		s.farewell()
	}
}

// deed says what became of the hero in a turn, or else what to say if nothing else shows that it was taken.
func (s *session) deed(turn *control.Turn) (deed, fallback string) {
	c, at, bound := turn.Command, s.v.Hero.At, turn.From
	if turn.Moves {
		bound = c.At
	}
	switch {
	case turn.Arrived:
		return "", ""
	case at != bound && at == turn.From:
		return "You end up where you were.", ""
	case at != bound:
		return "You end up " + words.Offset(turn.From, at) + " of where you were.", ""
	case turn.Opens:
		return "You open the door.", ""
	case turn.Moves:
		return sentence(words.Direction(turn.From, c.At)), ""
	case c.Verb == view.Knock:
		return "You rap on the floor.", ""
	case c.Verb == view.Wait || c.Verb == view.Listen:
		return "", "You wait " + words.Count(turn.Ticks, "tick") + "."
	default:
		return "", turn.Deed
	}
}

// observe says any notice at once, and keeps the story of a turn for the next report.
func (s *session) observe(reply *control.Reply) {
	if reply.Notice != nil {
		s.dialogue(*reply.Notice)
	}
	if s.run == nil {
		return
	}
	if s.v = s.game.View(); s.v.Depth != s.depth {
		s.floor = newFloor(s.v)
		s.untold = slices.DeleteFunc(s.untold, func(p words.Phrase) bool { return p.Tone == words.Heard })
	}
	turn := reply.Turn
	if turn == nil {
		return
	}
	s.untold = without(s.untold, s.passing).Join(without(slices.Clone(turn.Text), s.sentencesOf(turn.Events, s.isNeedless)))
	s.passing = s.sentencesOf(turn.Events, s.isPassing)
	for i := range turn.Events {
		if e := &turn.Events[i]; e.Kind == view.Killed {
			delete(s.sighted, e.Whom.ID)
		}
	}
}
