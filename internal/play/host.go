package play

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"knell/game"
	"knell/game/view"
	"knell/internal/play/tutorial"
	"knell/internal/profile"
	"knell/internal/store"
	"knell/ui/control"
	"knell/ui/settings"
	"knell/ui/words"
)

var errNoRecords = errors.New("no records are kept here")

// host is the control.Host of every front end: it keeps a player's runs in their profile.
type host struct {
	Player
	met   *view.Met
	run   *run // nil until one begins
	seeds func() uint64
	// frameless says that there is no frame to hurry, so that each turn is finished at once.
	frameless bool
}

func newHost(player Player) *host {
	h := &host{Player: player, met: &view.Met{}, seeds: rand.Uint64}
	if player.Profile != nil {
		h.met = player.Profile.Met
	}
	h.setVolume()
	return h
}

func (h *host) setVolume() { h.Speaker.SetVolume(float64(h.Settings.Volume) / settings.MaxVolume) }

// adopt puts some settings into effect, and saves them.
func (h *host) adopt(prefs settings.Settings) error {
	h.Settings = prefs
	h.setVolume()
	return h.SaveSettings(prefs)
}

// InProgress counts a run that is being played even if none of it has reached the disk.
func (h *host) InProgress() bool {
	live := h.run != nil && h.run.coach == nil && h.run.View().Outcome == view.Playing
	return live || h.Profile != nil && h.Profile.InProgress()
}

func (h *host) Start(asked control.Plan) (control.Game, error) {
	plan, err := h.plan(asked)
	if err != nil {
		return nil, err
	}
	h.leave()
	if !asked.Tutorial && h.Profile != nil {
		return h.open(h.Profile.Start(plan))
	}
	begun, err := h.open(profile.Practise(plan.Setup))
	if err == nil && asked.Tutorial {
		h.run.teach()
	}
	return begun, err
}

func (h *host) plan(asked control.Plan) (plan profile.Plan, err error) {
	switch {
	case asked.Asked:
		return profile.Plan{Setup: *h.Player.Start, Seeded: h.Seeded}, nil
	case asked.Daily:
		return h.Profile.Daily(), nil
	case asked.Tutorial:
		plan.Setup, err = tutorial.Setup()
		return plan, err
	default:
		return profile.Plan{Setup: game.Setup{Seed: h.seeds(), Kit: asked.Kit}}, nil
	}
}

func (h *host) Resume() (control.Game, error) {
	if h.leave(); h.Profile == nil {
		return nil, profile.ErrNoRun
	}
	return h.open(h.Profile.Resume())
}

func (h *host) open(kept *profile.Run, err error) (control.Game, error) {
	switch {
	case errors.Is(err, profile.ErrUnreadable):
		return nil, control.UnreadableError{Cause: err}
	case errors.Is(err, store.ErrBusy):
		return nil, fmt.Errorf("%w. Quit that one first: nothing will be lost", err)
	case err != nil:
		return nil, err
	}
	if h.Audience != nil {
		h.Audience.Begin(kept.Daily())
	}
	h.run = &run{Run: kept, host: h, resumed: len(kept.Opening()) == 0}
	h.run.took(kept.Opening())
	return h.run, nil
}

// leave lets go of the last run, whose trouble the player has been shown.
func (h *host) leave() {
	_ = h.close()
	h.run = nil
}

// close saves the last run, whether or not it is over.
func (h *host) close() error {
	if h.run == nil {
		return nil
	}
	h.Sounds.Service().StopAll()
	if err := h.run.Close(); err != nil {
		return fmt.Errorf("the run is not saved in full: %w", err)
	}
	return nil
}

func (h *host) Daily() (control.Daily, error) {
	if h.Profile == nil {
		return control.Daily{}, errNoRecords
	}
	plan := h.Profile.Daily()
	terms, err := h.Profile.DailyTerms()
	return control.Daily{Day: plan.Daily, Kit: plan.Kit, Terms: map[profile.Terms]words.DailyTerms{
		profile.OneTry: words.OneTry, profile.OneTryByMidnight: words.OneTryToday, profile.Practice: words.DailyPractice, profile.NoTry: words.NoTryLeft,
	}[terms]}, err
}

func (h *host) SetAside() (string, error) { return h.Profile.SetAside() }
