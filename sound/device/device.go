// Package device plays sound on this machine's speaker.
//
// It has two parts, started in this order and closed in reverse: a [Device],
// which mixes voices and feeds the speaker, and a [Service], which queues the
// game's requests and turns them into voices.
//
// Neither can fail, hold up the game or print. When there is no speaker, or it
// dies or hangs, requests are reported as muted and [Device.Status] says why.
// While nothing sounds, the speaker is paused and no goroutine wakes.
package device

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"
)

// Why there is no sound, in words for a menu.
var (
	errMuted    = errors.New("muted")
	errRemote   = errors.New("SSH login")
	errStarting = errors.New("still starting")
	errStalled  = errors.New("speaker not answering")
	errLost     = errors.New("speaker went away")
	errClosed   = errors.New("closed")
)

// Options say how to start a Device.
type Options struct {
	Mute bool // never open the speaker
	// Rescue, if set, is deferred on each goroutine that makes sound, and may recover from a panic there.
	Rescue func()
}

// Device is the speaker and the mixer that feeds it. It is safe for concurrent use.
type Device struct {
	options Options
	mixer   *mixer
	open    opener
	timeout time.Duration // how long the speaker may take to answer
	backoff time.Duration // the least time between attempts to open it

	stop   context.CancelFunc
	tried  chan struct{} // closed once the first attempt has its result
	wanted chan struct{} // signalled by a sound that had no speaker
	done   chan struct{}

	mu  sync.Mutex
	err error
}

// New returns a Device that has not started.
func New(options Options) *Device {
	if options.Rescue == nil {
		options.Rescue = func() {}
	}
	return &Device{
		options: options,
		mixer:   newMixer(),
		open:    systemOutput(),
		timeout: 3 * time.Second,
		backoff: 5 * time.Second,
		tried:   make(chan struct{}),
		wanted:  make(chan struct{}, 1),
		done:    make(chan struct{}),
		err:     errStarting,
	}
}

// Start opens the speaker in the background, and returns at once.
func (d *Device) Start() {
	ctx, stop := context.WithCancel(context.Background())
	d.stop = stop
	switch {
	case d.options.Mute:
		d.setErr(errMuted)
	case os.Getenv("SSH_CONNECTION") != "" || os.Getenv("SSH_TTY") != "":
		d.setErr(errRemote) // The speaker is in a room where the player is not.
	default:
		go d.run(ctx)
		return
	}
	close(d.done)
}

// Close lets go of the speaker. It follows Start.
func (d *Device) Close() {
	d.stop()
	select {
	case <-d.done:
	case <-time.After(time.Second): // A driver stuck in C must not hold up the exit.
	}
}

// Ready waits for the first attempt to open the speaker, and returns why there
// is no sound, or nil.
func (d *Device) Ready(ctx context.Context) error {
	select {
	case <-d.tried:
	case <-ctx.Done():
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.err
}

// Status is "on", or "off: " and the reason in a few words.
func (d *Device) Status() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.err != nil {
		return "off: " + d.err.Error()
	}
	return "on"
}

// SetVolume sets the master volume, from 0 to 1, for what is playing too.
func (d *Device) SetVolume(volume float64) { d.mixer.setVolume(volume) }

// Volume returns the master volume, which starts at 1.
func (d *Device) Volume() float64 { return d.mixer.getVolume() }

func (d *Device) setErr(err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	first := errors.Is(d.err, errStarting)
	d.err = err
	d.mixer.connect(err == nil)
	if first {
		close(d.tried)
	}
}

// run keeps the speaker open. After a failure it tries again only when a sound
// is wanted, so a restarted sound server is found without polling.
func (d *Device) run(ctx context.Context) {
	defer close(d.done)
	defer d.setErr(errClosed)
	defer d.options.Rescue()
	for {
		d.setErr(d.session(ctx))
		for retry := time.Now().Add(d.backoff); ; {
			select {
			case <-ctx.Done():
				return
			case <-d.wanted:
			}
			if time.Now().After(retry) {
				break
			}
		}
	}
}

// signal sends on a channel of capacity one, unless a signal already waits.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
