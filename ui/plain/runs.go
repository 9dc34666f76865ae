package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knell/ui/control"

	"knell/game/view"
	"knell/ui/settings"
	"knell/ui/words"
)

func (s *session) greet() {
	s.say("Knell. Type a command, then Enter. Type help for help, or quit to save and leave.")
	switch {
	case s.Continue:
		s.tell(s.control.Continue())
	case s.Start:
		s.tell(s.control.Start(control.Plan{Asked: true}))
	default:
		s.say(s.choices())
	}
}

// choices says how to get into a run.
func (s *session) choices() string {
	if s.Host.InProgress() {
		return "A run is in progress. Type continue, or new."
	}
	if s.run != nil {
		return "Type new, log or quit."
	}
	return "To start, type a kit: " + strings.Join(s.kitIDs(), ", ") + ". Type kits to hear about them."
}

func (s *session) kitIDs() (ids []string) {
	for _, kit := range s.Kits {
		ids = append(ids, kit.ID)
	}
	return ids
}

func (s *session) kitsCalled(name []string) []view.Kit {
	return slices.DeleteFunc(slices.Clone(s.Kits), func(kit view.Kit) bool { return !calls(name, kit.ID+" "+kit.Name) })
}

func (s *session) kit(name []string) (view.Kit, problem) {
	if kits := s.kitsCalled(name); len(kits) == 1 {
		return kits[0], ""
	}
	text := strings.Join(name, " ")
	return view.Kit{}, problemf("There is no kit called %q. %s", text, suggest(text, s.kitIDs(), "The kits are "+words.List(s.kitIDs())+"."))
}

func (s *session) kits(p phrase) problem {
	if len(p.args) > 0 {
		kit, trouble := s.kit(p.args)
		if trouble == "" {
			s.describe(words.DescribeKit(kit))
		}
		return trouble
	}
	for _, kit := range s.Kits {
		s.say(words.Capital(kit.ID)+":", kit.Text, "Knack: "+kit.Knack.Name+".", kit.Knack.Text)
	}
	s.say("Type kit and a name for its gear.")
	return ""
}

func (s *session) start(p phrase) problem {
	if len(p.args) == 0 {
		s.askRest("Which kit: "+strings.Join(s.kitIDs(), ", ")+"?", p, (*session).start)
		return ""
	}
	kit, trouble := s.kit(p.args)
	if trouble == "" {
		s.tell(s.control.Start(control.Plan{Kit: kit.ID}))
	}
	return trouble
}

func (s *session) resume() {
	if s.playing() {
		s.say("You carry on.")
		return
	}
	s.tell(s.control.Resume())
	s.say(onlyIf(!s.Host.InProgress() && s.run == nil, s.choices()))
}

func (s *session) ending() {
	s.say(onlyIf(s.v.Outcome == view.Won, "You won!"), words.Fate(s.v), onlyIf(s.v.Outcome == view.Won, words.Epilogue))
	unused := words.Unused(&s.v.Hero)
	s.say(words.Tally(s.v), onlyIf(s.v.Outcome == view.Died && unused != "", "Left unused: "+unused+"."))
	s.quote(s.game.Standing().Verdict)
	s.say(s.choices())
}

func (s *session) farewell() {
	s.say(onlyIf(s.playing(), "Start Knell again to continue this run."), "Goodbye.")
	s.done = true
}

// news says when a run stops being saved, and when that is put right.
func (s *session) news() {
	if !s.playing() {
		return
	}
	if alert := s.game.Standing().Alert; alert != s.alert {
		s.alert = alert
		s.quote(cmp.Or(alert, "The run is being saved again."))
	}
}

func (s *session) scores() {
	if lines, err := s.Host.Scores(); err != nil {
		s.quote("The scores cannot be read: " + err.Error())
	} else {
		s.list(lines, "You have not finished a run yet.")
	}
}

func (s *session) volume(p phrase) problem {
	if len(p.args) > 0 {
		volume, err := strconv.Atoi(strings.TrimSuffix(strings.Join(p.args, " "), "%"))
		if err != nil || volume < 0 || volume > settings.MaxVolume {
			return problemf("Give a volume from 0 to %d.", settings.MaxVolume)
		}
		if err := s.Host.SetVolume(volume); err != nil {
			s.quote("The volume is set, but was not saved: " + err.Error())
		}
	}
	s.quote(s.Host.SoundStatus())
	return ""
}
