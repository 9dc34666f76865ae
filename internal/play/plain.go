package play

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"knell/game"
	"knell/game/view"
	"knell/ui/plain"
	"knell/ui/settings"
)

// plainHost keeps the runs of the line-by-line front end.
type plainHost struct {
	Player
	run *Run
}

// Plain plays line by line, for a screen reader. It returns when the player
// quits, the context ends or either stream does. To release the goroutine that
// reads, close in afterwards.
func Plain(ctx context.Context, in io.Reader, out io.Writer, player Player) (err error) {
	h := &plainHost{Player: player}
	defer func() { err = h.run.End() }()
	config := plain.Config{Host: h, Keys: player.Settings.KeyMap(), Kits: game.Kits(), Codex: game.Codex, Met: player.met()}
	if player.Start != nil {
		config.Kit = cmp.Or(player.Start.Kit, config.Kits[0].ID)
	}
	player.Speaker.SetVolume(float64(player.Settings.Volume) / settings.MaxVolume)
	plain.Play(ctx, in, out, config)
	return nil
}

func (h *plainHost) InProgress() (string, bool) {
	if h.run == nil || h.run.View().Outcome != view.Playing {
		return "saved.", h.Player.InProgress()
	}
	return fmt.Sprintf("depth %d.", h.run.View().Depth), true
}

func (h *plainHost) Resume() (plain.Game, error) {
	_ = h.run.End() // It is over, if there is one.
	run, err := h.Player.Resume()
	h.run = run
	return run, err
}

// Start gives the first run the seed that was asked for, if one was.
func (h *plainHost) Start(kit string) (plain.Game, []view.Event, error) {
	plan := h.plan(*cmp.Or(h.Player.Start, &game.Setup{Seed: rand.Uint64()}))
	plan.Kit, h.Player.Start, h.Seeded = kit, nil, false
	_ = h.run.End() // It is about to be replaced.
	run, err := h.Begin(plan)
	if h.run = run; err != nil {
		return nil, nil, err
	}
	return run, run.Opening(), nil
}

func (h *plainHost) SetVolume(volume int) error {
	h.Settings.Volume = volume
	h.Speaker.SetVolume(float64(volume) / settings.MaxVolume)
	return h.SaveSettings(h.Settings)
}

func (h *plainHost) SoundStatus() string {
	return fmt.Sprintf("Volume %d. Sound is %s.", h.Settings.Volume, h.Speaker.Status())
}
