package device

import (
	"context"
	"io"
	"time"

	"knell/sound/synth"
)

// Outputs take stereo frames of signed 16-bit little-endian samples.
const (
	channels   = 2
	frameBytes = 2 * channels
)

func framesIn(d time.Duration) int { return int(d * synth.Rate / time.Second) }

// output is an open speaker. It starts paused, and while it is not paused it
// reads from its source as fast as it plays.
type output interface {
	resume() error
	pause() error
	close()
}

// link is what an output is given to work with.
type link struct {
	source  io.Reader
	timeout time.Duration
	fail    func(error) // ends the session from any goroutine
}

// rescued is the mixer as the audio thread reads it. That thread is a library's, so nothing can be deferred at its top.
type rescued struct {
	mixer  *mixer
	rescue func()
}

func (r rescued) Read(p []byte) (n int, err error) {
	n = len(p) - len(p)%frameBytes // Even after a panic, or the thread would spin.
	defer r.rescue()
	_, err = r.mixer.Read(p)
	return n, err
}

// opener opens a platform's output. Its errors are shown to the player.
type opener func(context.Context, link) (output, error)

// session opens the speaker and runs it whenever something sounds, until it
// fails or ctx ends. It returns the reason.
func (d *Device) session(ctx context.Context) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	out, err := d.open(ctx, link{source: rescued{d.mixer, d.options.Rescue}, timeout: d.timeout, fail: fail})
	if err != nil {
		return err
	}
	defer out.close()
	d.setErr(nil)
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-d.mixer.started:
		}
		if err := d.playUntilQuiet(ctx, out); err != nil {
			return err
		}
	}
}

// playUntilQuiet pauses the speaker afterwards, as streaming silence would
// keep a core awake for the whole game.
func (d *Device) playUntilQuiet(ctx context.Context, out output) error {
	d.mixer.unhold()
	if err := out.resume(); err != nil {
		return err
	}
	watchdog := time.NewTimer(d.timeout)
	defer watchdog.Stop()
	for !d.mixer.settle() {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-watchdog.C:
			return errStalled
		case <-d.mixer.pulled:
			watchdog.Reset(d.timeout)
		}
	}
	return out.pause()
}
