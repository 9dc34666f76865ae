package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"knell/game"
	"knell/game/view"
	"knell/internal/profile"
	"knell/internal/store"
	"knell/ui/plain"
	"knell/ui/settings"
	"knell/ui/words"
)

var errNoRecords = errors.New("no records are kept here")

// plainHost keeps the runs of the line-by-line front end.
type plainHost struct {
	Player
	run  *Run
	told string // how the run's save or record last stood
}

// plainRun settles each turn at once, having no frame to hurry.
type plainRun struct{ *Run }

func (r plainRun) Step(command view.Command) []view.Event {
	events := r.Run.Step(command)
	r.Settle()
	return events
}

// Plain plays line by line, for a screen reader. It saves and returns when the
// player quits, the context ends or either stream does. To release the goroutine
// that reads, close in afterwards.
func Plain(ctx context.Context, in io.Reader, out io.Writer, player Player) (err error) {
	h := &plainHost{Player: player}
	defer func() { err = h.run.End() }()
	config := plain.Config{Host: h, Keys: player.Settings.KeyMap(), Kits: game.Kits(), Codex: game.Codex, Met: player.met(), Continue: player.Continue}
	if player.Start != nil {
		config.Kit = cmp.Or(player.Start.Kit, config.Kits[0].ID)
	}
	player.Speaker.SetVolume(float64(player.Settings.Volume) / settings.MaxVolume)
	plain.Play(ctx, in, out, config)
	return nil
}

func (h *plainHost) live() bool { return h.run != nil && h.run.View().Outcome == view.Playing }

func (h *plainHost) InProgress() bool { return h.live() || h.Player.InProgress() }

// leave ends the last run, whose trouble News has told, before another begins.
func (h *plainHost) leave() {
	_ = h.run.End()
	h.run, h.told = nil, ""
}

func (h *plainHost) Resume() (_ plain.Game, log []plain.Message, err error) {
	h.leave()
	if h.run, err = h.Player.Resume(); err != nil {
		return nil, nil, err
	}
	for _, message := range h.run.Recent() {
		log = append(log, plain.Message{Turn: message.Turn, Text: message.Text.String()})
	}
	h.run.Settle()
	return plainRun{h.run}, log, nil
}

// Start gives the first run the seed that was asked for, if one was.
func (h *plainHost) Start(kit string) (plain.Game, []view.Event, error) {
	plan := h.plan(*cmp.Or(h.Player.Start, &game.Setup{Seed: rand.Uint64()}))
	plan.Kit, h.Player.Start, h.Seeded = kit, nil, false
	return h.start(plan)
}

func (h *plainHost) StartDaily() (plain.Game, []view.Event, error) {
	if h.Profile == nil {
		return nil, nil, errNoRecords
	}
	return h.start(h.Profile.Daily())
}

func (h *plainHost) start(plan profile.Plan) (_ plain.Game, _ []view.Event, err error) {
	h.leave()
	if h.run, err = h.Begin(plan); err != nil {
		return nil, nil, err
	}
	h.run.Settle()
	return plainRun{h.run}, h.run.Opening(), nil
}

func (h *plainHost) News() []string {
	if h.run == nil {
		return nil
	}
	news, standing := h.run.Notices(), h.run.Alert()
	if record := h.run.Record(); record != nil {
		standing = fmt.Sprintf("Score %d.", record.Score)
	} else if !h.live() {
		standing = h.run.Verdict()
	}
	switch standing {
	case h.told:
	case "":
		news = append(news, "The run is being saved again.")
	default:
		news = append(news, standing)
	}
	h.told = standing
	return news
}

func (h *plainHost) Scores() (lines []string, err error) {
	if h.Profile == nil {
		return nil, errNoRecords
	}
	best, err := h.Profile.List(store.Query{Board: store.Best, Account: h.Profile.Account, Limit: 10})
	for i := range best {
		run := &best[i]
		lines = append(lines, fmt.Sprintf("Score %d: %s, %s on depth %d after %s.", run.Score, words.Kit(run.Kit), run.Outcome, run.Depth, words.Count(run.Turns, "turn")))
	}
	return lines, err
}

func (h *plainHost) SetVolume(volume int) error {
	h.Settings.Volume = volume
	h.Speaker.SetVolume(float64(volume) / settings.MaxVolume)
	return h.SaveSettings(h.Settings)
}

func (h *plainHost) SoundStatus() string {
	return fmt.Sprintf("Volume %d. Sound is %s.", h.Settings.Volume, h.Speaker.Status())
}
