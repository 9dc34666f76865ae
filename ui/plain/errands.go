package plain

import (
	"cmp"
	"slices"
	"strings"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// errand lets the pilot walk until it stops, and reports once on the whole walk.
func (s *session) errand(errand auto.Errand) {
	s.pilot.Start(errand)
	from, depth, turns := s.v.Hero.At, s.v.Depth, 0
	qualm, doubtful := words.Qualm{}, false
	c, stop := s.pilot.Next(s.v)
	for ; stop.Reason == auto.Going; c, stop = s.pilot.Next(s.v) {
		if turns == 0 && !s.cleared(c) {
			return
		}
		if turns > 0 {
			if qualm, doubtful = s.qualmAbout(c); doubtful {
				break
			}
		}
		if s.untold = slices.DeleteFunc(s.untold, s.passing); s.step(c) != "" {
			break
		}
		if turns++; !s.playing() || s.ctx.Err() != nil {
			break
		}
	}
	switch {
	case turns == 0:
		s.say(cmp.Or(s.explain(stop), "You are as near as you can get."))
	case s.v.Depth != depth:
		s.report("", "")
	default:
		s.reportStop(onlyIf(s.v.Hero.At != from, "You go "+words.Offset(from, s.v.Hero.At)+"."), stop)
	}
	if doubtful {
		s.confirm(c, qualm)
	}
}

// passing reports whether an event will be stale by the end of a walk.
func (s *session) passing(e view.Event) bool {
	routineToll := e.Kind == view.Tolled && words.Event(s.v, &e).Tone != words.Warning
	return routineToll || e.Kind == view.Triggered || e.Kind == view.WoundUp || e.Kind == view.Missed
}

// reportStop leaves out the reasons that the report gives in any case.
func (s *session) reportStop(walk string, stop auto.Stop) {
	s.report(walk, "Time passes.")
	switch stop.Reason {
	case auto.EnemyInView, auto.NewMonster, auto.Found, auto.Hurt, auto.Wardens, auto.TrapSetOff:
	case auto.NewSound:
		s.say(onlyIf(!s.captioned, "You hear "+words.Caption(stop.Who.Sound, s.v.Hero.At, stop.At)+"."))
	default:
		s.say(s.explain(stop))
	}
}

// explain says why the pilot will not go on, with the cause's exact place.
func (s *session) explain(stop auto.Stop) string {
	text := strings.Replace(words.Stop(s.v, stop).Text, "("+words.Bearing(s.v.Hero.At, stop.At)+")", "("+s.where(stop.At)+")", 1)
	switch _, stairs := s.v.Map.Find(grid.Stairs); {
	case stop.Reason == auto.NothingLeft && stairs:
		return text + " Type down for the stairs."
	case stop.Reason == auto.NothingLeft && len(s.tilesOf(grid.SealedStairs)) > 0:
		return text + " " + words.Refusal(view.Sealed) + " " + s.leftAsleep()
	case stop.Reason == auto.Sealed:
		return text + " " + s.leftAsleep()
	case stop.Reason == auto.Threatened:
		return "The blow on your tile would land first. " + s.escapes() + " To attack anyway, type strike."
	case stop.Reason == auto.LowHealth:
		return text + " To attack, type strike."
	default:
		return text
	}
}

func (s *session) explore() { s.errand(auto.Explore()) }

func (s *session) descend() {
	if s.v.Map.Terrain(s.v.Hero.At) == grid.Stairs {
		s.act(view.Command{Verb: view.Descend})
	} else {
		s.errand(auto.Descend())
	}
}

func (s *session) travel(p phrase) problem {
	if len(p.args) == 0 {
		s.exits()
		s.items()
		s.say("Type go and a handle, a name or a place.")
		return ""
	}
	at, trouble := s.place(p.args)
	switch _, byHand := parseOffset(p.args); {
	case trouble != "":
	case at == s.v.Hero.At:
		return "You are there."
	case grid.Distance(at, s.v.Hero.At) == 1 && (byHand || s.v.MonsterAt(at) == nil && s.hazard(at) == ""):
		s.act(view.Command{Verb: view.Step, At: at})
	default:
		s.errand(auto.Travel(at))
	}
	return trouble
}

func (s *session) dash(p phrase) problem {
	step, ok := parseOffset(p.args)
	if !ok || grid.Distance(grid.Point{}, step) != 1 {
		return "Give a direction, as in: run east."
	}
	s.errand(auto.Run(step))
	return ""
}
