package play

import (
	"errors"

	"knell/game/view"
	"knell/internal/play/tutorial"
	"knell/internal/profile"
	"knell/internal/replay"
	"knell/internal/store"
	"knell/ui/control"
	"knell/ui/screens"
	"knell/ui/words"
)

// This file is how the full screen gets into and out of runs.

// startRun asks first if that would end another.
func (s *session) startRun(plan profile.Plan) {
	if plan.Floor != nil || !s.InProgress() {
		s.begin(plan, nil)
		return
	}
	s.ui.Ask("Replace the run in progress?", func() { s.begin(plan, nil) },
		words.Plain.Text("A new run ends it for good, and records it as abandoned."))
}

func (s *session) begin(plan profile.Plan, coach screens.Coach) {
	s.leaveRun()
	run, err := s.Begin(plan)
	if err != nil {
		s.refuse("The run cannot start", err)
		return
	}
	s.run = run
	s.ui.Begin(run, run.Opening(), coach)
	s.report()
}

func (s *session) resume() {
	s.leaveRun()
	run, err := s.Resume()
	if err != nil {
		s.refuse("The run cannot be resumed", err)
		return
	}
	s.run = run
	s.ui.Resume(run, logOf(run.Recent()))
	s.report()
}

func logOf(messages []replay.Message) (log control.Log) {
	for _, message := range messages {
		log.Add(message.Turn, message.Text)
	}
	return log
}

func (s *session) refuse(title string, err error) {
	text := words.Capital(err.Error()) + "."
	if errors.Is(err, store.ErrBusy) {
		text += " Quit that one first: nothing will be lost."
	}
	s.ui.Tell(title, text)
}

// report tells the player how the run's files stand.
func (s *session) report() {
	s.ui.Alert(s.run.Alert())
	if s.run.View().Outcome != view.Playing {
		s.ui.Conclude(s.run.Verdict())
	}
	if notices := s.run.Notices(); len(notices) > 0 {
		s.ui.Tell("About your save", notices...)
	}
}

func (s *session) startTutorial() {
	if setup, err := tutorial.Setup(); err != nil {
		s.refuse("The tutorial cannot start", err)
	} else {
		s.begin(profile.Plan{Setup: setup}, new(tutorial.Coach).Lesson)
	}
}

func (s *session) startDaily() {
	plan := s.Profile.Daily()
	tried, err := s.Profile.Records.TriedDaily(s.Profile.Account, plan.Daily)
	if err != nil {
		s.refuse("The run cannot start", err)
		return
	}
	terms := "You have one ranked try."
	if tried {
		terms = "You have had your ranked try, so this is only practice."
	}
	if !tried && s.Profile.SecretDailies {
		terms = "You have one ranked try, which must end by midnight UTC."
	}
	text := []words.Text{words.Plain.Text("Everyone has the same dungeon today, as the " + words.Kit(plan.Kit) + ". " + terms)}
	if s.InProgress() {
		text = append(text, nil, words.Warning.Text("This ends the run in progress for good. If that is today's, it was your ranked try."))
	}
	s.ui.Ask("The daily run of "+plan.Daily, func() { s.begin(plan, nil) }, text...)
}

// leaveRun lets go of a run whose screens have been left, and so whose trouble has been shown.
func (s *session) leaveRun() {
	_ = s.run.End()
	s.run = nil
}
