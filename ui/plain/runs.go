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
	if s.Continue {
		s.enter()
		return
	}
	if s.Kit != "" {
		s.startAfterAsking(s.starter(s.Kit))
		return
	}
	s.say(s.choices())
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

// enter does what Enter does on the title screen.
func (s *session) enter() {
	if s.Host.InProgress() {
		s.resume()
	} else {
		s.startRun(s.starter(s.Kits[0].ID))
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
		s.startAfterAsking(s.starter(kit.ID))
	}
	return trouble
}

// starter begins a run, and returns its opening events.
type starter func() (Game, []view.Event, error)

func (s *session) starter(kit string) starter {
	return func() (Game, []view.Event, error) { return s.Host.Start(kit) }
}

func (s *session) daily() { s.startAfterAsking(s.Host.StartDaily) }

func (s *session) startAfterAsking(start starter) {
	if !s.Host.InProgress() {
		s.startRun(start)
		return
	}
	s.ask(question{prompt: "A run is in progress, and a new one ends it for good. Type yes to replace it, or continue to play it.", yes: func() { s.startRun(start) }})
}

func (s *session) startRun(start starter) {
	s.run = nil
	game, opening, err := start()
	if err != nil {
		s.quote("The run cannot start: " + err.Error())
		return
	}
	s.begin(&run{game: game}, opening, "You set out as the "+words.Kit(game.View().Kit)+".")
	s.say("Type o to explore, look to look around, or help start for a one-minute guide.")
}

func (s *session) resume() {
	if s.playing() {
		s.say("You carry on.")
		return
	}
	if !s.Host.InProgress() {
		s.say("No run is in progress.", s.choices())
		return
	}
	game, log, err := s.Host.Resume()
	if err != nil {
		s.quote("The run cannot be resumed: " + err.Error())
		return
	}
	s.begin(&run{game: game, log: log}, nil, "You take up your run on depth "+strconv.Itoa(game.View().Depth)+".")
}

func (s *session) begin(r *run, opening []view.Event, deed string) {
	s.run = r
	s.observe(opening)
	s.report(deed, "")
}

func (s *session) abandon(phrase) problem {
	if !s.playing() {
		return problem("Only a run that you are playing can be abandoned. " + s.choices())
	}
	s.ask(question{prompt: "Abandon this run for good? Type yes or no. To keep it and leave, type quit.", yes: func() { s.commit(view.Command{Verb: view.Abandon}) }})
	return ""
}

func (s *session) ending() {
	s.say(onlyIf(s.v.Outcome == view.Won, "You won!"), words.Fate(s.v), onlyIf(s.v.Outcome == view.Won, words.Epilogue))
	unused := words.Unused(&s.v.Hero)
	s.say(words.Tally(s.v), onlyIf(s.v.Outcome == view.Died && unused != "", "Left unused: "+unused+"."))
	s.news()
	s.say(s.choices())
}

func (s *session) farewell() {
	s.say(onlyIf(s.playing(), "Start Knell again to continue this run."), "Goodbye.")
	s.done = true
}

func (s *session) news() {
	for _, item := range s.Host.News() {
		s.quote(item)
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
