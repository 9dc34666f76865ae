package plain

import (
	"slices"
	"strconv"
	"strings"

	"knell/game/view"
	"knell/ui/settings"
	"knell/ui/words"
)

func (s *session) greet() {
	s.say("Knell. Type a command, then Enter. Type help for help, or quit to save and leave.")
	if s.Kit != "" {
		s.startAfterAsking(s.Kit)
		return
	}
	if summary, ok := s.Host.InProgress(); ok {
		s.quote("Run in progress: " + summary)
	}
	s.say(s.choices())
}

// choices says how to get into a run.
func (s *session) choices() string {
	if _, ok := s.Host.InProgress(); ok {
		return "Type continue, or new."
	}
	if s.run != nil {
		return "Type new, log or quit."
	}
	return "To start, type a kit: " + strings.Join(s.kitIDs(), ", ") + ". Type kits to hear about them."
}

// enter does what Enter does on the title screen.
func (s *session) enter() {
	if _, ok := s.Host.InProgress(); ok {
		s.resume()
	} else {
		s.startRun(s.Kits[0].ID)
	}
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
		s.say(words.Capital(kit.ID)+":", kit.Text)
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
		s.startAfterAsking(kit.ID)
	}
	return trouble
}

func (s *session) startAfterAsking(kit string) {
	summary, ok := s.Host.InProgress()
	if !ok {
		s.startRun(kit)
		return
	}
	s.quote("Run in progress: " + summary)
	s.ask(question{prompt: "A new run ends it for good. Type yes to replace it, or continue to play it.", yes: func() { s.startRun(kit) }})
}

func (s *session) startRun(kit string) {
	game, opening, err := s.Host.Start(kit)
	if err != nil {
		s.quote("The run cannot start: " + err.Error())
		return
	}
	s.begin(game, opening, "You set out as the "+kit+".")
	s.say("Type o to explore, look to look around, or help start for a one-minute guide.")
}

func (s *session) resume() {
	if s.playing() {
		s.say("You carry on.")
		return
	}
	if _, ok := s.Host.InProgress(); !ok {
		s.say("No run is in progress.", s.choices())
		return
	}
	game, err := s.Host.Resume()
	if err != nil {
		s.quote("The run cannot be resumed: " + err.Error())
		return
	}
	s.begin(game, nil, "You take up your run on depth "+strconv.Itoa(game.View().Depth)+".")
}

func (s *session) begin(game Game, opening []view.Event, deed string) {
	s.run = &run{game: game}
	s.observe(opening)
	s.report(deed, "")
}

func (s *session) abandon(phrase) problem {
	if !s.playing() {
		return problem("No run is being played. " + s.choices())
	}
	s.ask(question{prompt: "Abandon this run for good? Type yes or no. To keep it and leave, type quit.", yes: func() { s.commit(view.Command{Verb: view.Abandon}) }})
	return ""
}

func (s *session) ending() {
	s.say(onlyIf(s.v.Outcome == view.Won, "You won!"), words.Fate(s.v), onlyIf(s.v.Outcome == view.Won, words.Epilogue))
	unused := words.Unused(&s.v.Hero)
	s.say(words.Tally(s.v), onlyIf(s.v.Outcome == view.Died && unused != "", "Left unused: "+unused+"."))
	s.say(s.choices())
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
