package control

import (
	"errors"

	"knell/ui/keys"
	"knell/ui/words"
)

// UnreadableError is a Host's error if the save that stands in the way may be set aside.
type UnreadableError struct{ Cause error }

func (e UnreadableError) Error() string { return e.Cause.Error() }

// Host keeps a player's runs, and lets go of one Game when it is asked for another. Its errors
// are shown to the player, who plays on.
type Host interface {
	// InProgress reports whether there is a run that Start would replace.
	InProgress() bool
	Start(Plan) (Game, error)
	Resume() (Game, error)
	Daily() (Daily, error)
	// SetAside moves an unreadable save out of the way. It says where, in a sentence.
	SetAside() (notice string, err error)
}

// Plan is a run to start.
type Plan struct {
	Kit      string // its ID; "" is the first
	Asked    bool   // it is the run that was asked for at launch, perhaps with a seed
	Daily    bool   // it is today's daily run
	Tutorial bool   // nothing of it is kept, so it replaces nothing
}

// Daily is today's daily run, as it stands for one player.
type Daily struct {
	Day, Kit string
	Terms    words.DailyTerms
}

// Config is what a Session needs to know of its player and their front end.
type Config struct {
	Host   Host
	Keys   func() *keys.Map
	Invite words.Invite
}

// Session gets one player into and out of runs. It belongs to one goroutine.
type Session struct {
	config Config
	run    *Run
}

// New returns a Session with no run.
func New(config Config) *Session { return &Session{config: config} }

// Run returns the run that was last begun, which may be over, or nil.
func (s *Session) Run() *Run { return s.run }

// InProgress reports whether there is a run to Resume.
func (s *Session) InProgress() bool { return s.config.Host.InProgress() }

// Continue takes up the run in progress, or else starts one.
func (s *Session) Continue() Reply {
	if !s.InProgress() {
		return s.Start(Plan{})
	}
	return s.open(s.config.Host.Resume, words.CannotResume, s.Continue)
}

// Resume takes up the run in progress.
func (s *Session) Resume() Reply {
	if !s.InProgress() {
		return Reply{Remark: words.Plain.Text(words.NoRunInProgress)}
	}
	return s.open(s.config.Host.Resume, words.CannotResume, func() Reply { return Reply{} })
}

// Start begins a run, after asking if that would end another.
func (s *Session) Start(plan Plan) Reply {
	if plan.Tutorial || !s.InProgress() {
		return s.begin(plan)
	}
	return Reply{Question: &Question{Dialogue: words.Replace(), Yes: func() Reply { return s.begin(plan) }}}
}

// Daily gives the terms of today's daily run, and begins it if they are accepted.
func (s *Session) Daily() Reply {
	daily, err := s.config.Host.Daily()
	switch {
	case err != nil:
		return notice(words.CannotStart(err))
	case daily.Terms == words.NoTryLeft:
		return notice(words.Daily(daily.Day, daily.Kit, daily.Terms, false))
	}
	return Reply{Question: &Question{Dialogue: words.Daily(daily.Day, daily.Kit, daily.Terms, s.InProgress()), Yes: func() Reply {
		if now, err := s.config.Host.Daily(); err != nil || now != daily { // Midnight has passed, and these are other terms.
			return s.Daily()
		}
		return s.begin(Plan{Daily: true})
	}}}
}

// Quit leaves, after asking if the run is not being saved.
func (s *Session) Quit() Reply {
	quit := func() Reply { return Reply{Quit: true} }
	if s.run == nil || !s.run.Playing() || s.run.Standing().Alert == "" {
		return quit()
	}
	return Reply{Question: &Question{Dialogue: words.QuitUnsaved(s.run.Standing().Alert), Yes: quit}}
}

func (s *Session) begin(plan Plan) Reply {
	return s.open(func() (Game, error) { return s.config.Host.Start(plan) }, words.CannotStart, func() Reply { return s.begin(plan) })
}

// open gets a game from the host. If an unreadable save is in the way, it offers to set that aside and go on.
func (s *Session) open(get func() (Game, error), failed func(error) words.Dialogue, goOn func() Reply) Reply {
	s.run = nil
	game, err := get()
	switch _, unreadable := errors.AsType[UnreadableError](err); {
	case unreadable:
		return Reply{Question: &Question{Dialogue: words.OfferToSetAside(err), Yes: func() Reply { return s.setAside(goOn) }, Unforeseen: true}}
	case err != nil:
		return notice(failed(err))
	}
	s.run = &Run{config: &s.config, game: game}
	return s.run.open()
}

func (s *Session) setAside(goOn func() Reply) Reply {
	where, err := s.config.Host.SetAside()
	if err != nil {
		return notice(words.CannotSetAside(err))
	}
	reply, told := goOn(), words.AboutSave(where)
	if reply.Notice != nil {
		told.Text = append(told.Text, reply.Notice.Text...)
	}
	reply.Notice = &told
	return reply
}
