package play

import (
	"context"
	"fmt"
	"io"

	"knell/game"
	"knell/internal/store"
	"knell/ui/plain"
	"knell/ui/words"
)

// plainHost adds to a host what the full screen has pages for.
type plainHost struct{ *host }

// Plain plays line by line, for a screen reader. It saves and returns when the
// player quits, the context ends or either stream does. To release the goroutine
// that reads, close in afterwards.
func Plain(ctx context.Context, in io.Reader, out io.Writer, player Player) (err error) {
	h := newHost(player)
	h.frameless = true
	defer func() { err = h.close() }()
	plain.Play(ctx, in, out, plain.Config{
		Host: plainHost{h}, Keys: player.Settings.KeyMap(), Kits: game.Kits(), Codex: game.Codex, Met: h.met,
		Start: player.Start != nil, Continue: player.Continue,
	})
	return nil
}

func (h plainHost) Scores() (lines []string, err error) {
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

func (h plainHost) SetVolume(volume int) error {
	prefs := h.Settings
	prefs.Volume = volume
	return h.adopt(prefs)
}

func (h plainHost) SoundStatus() string {
	return fmt.Sprintf("Volume %d. Sound is %s.", h.Settings.Volume, h.Speaker.Status())
}
