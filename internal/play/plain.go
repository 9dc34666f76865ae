package play

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"knell/game"
	"knell/game/view"
	"knell/ui/manual"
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
func Plain(ctx context.Context, in io.Reader, out io.Writer, player Player) error {
	h := &plainHost{Player: player}
	defer h.endRun()
	config := plain.Config{Host: h, Keys: player.Settings.KeyMap(), Kits: game.Kits(), Codex: game.Codex, Met: cmp.Or(player.Met, &manual.Met{})}
	if player.Start != nil {
		config.Kit = cmp.Or(player.Start.Kit, config.Kits[0].ID)
	}
	player.Speaker.SetVolume(float64(player.Settings.Volume) / settings.MaxVolume)
	plain.Play(ctx, in, out, config)
	return nil
}

func (h *plainHost) InProgress() (string, bool) {
	if h.run == nil || h.run.View().Outcome != view.Playing {
		return "", false
	}
	return fmt.Sprintf("depth %d.", h.run.View().Depth), true
}

func (h *plainHost) Resume() (plain.Game, error) { return h.run, nil }

// Start gives the first run the seed that was asked for, if one was.
func (h *plainHost) Start(kit string) (plain.Game, []view.Event, error) {
	setup := *cmp.Or(h.Player.Start, &game.Setup{Seed: rand.Uint64()})
	setup.Kit, h.Player.Start = kit, nil
	h.endRun()
	run, opening, err := StartRun(setup, h.Sounds)
	h.run = run
	return run, opening, err
}

func (h *plainHost) SetVolume(volume int) error {
	h.Settings.Volume = volume
	h.Speaker.SetVolume(float64(volume) / settings.MaxVolume)
	return h.SaveSettings(h.Settings)
}

func (h *plainHost) SoundStatus() string {
	return fmt.Sprintf("Volume %d. Sound is %s.", h.Settings.Volume, h.Speaker.Status())
}

func (h *plainHost) endRun() {
	if h.run != nil {
		h.run.End()
	}
}
