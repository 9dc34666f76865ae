//go:build darwin || windows || (linux && alsa)

package device

import (
	"context"
	"errors"
	"time"

	"github.com/ebitengine/oto/v3"

	"knell/sound/synth"
)

// otoBuffer is the size of the driver's buffer, and of the player's before it.
const otoBuffer = 30 * time.Millisecond

var errNoDevice = errors.New("no audio device")

// otoOutput plays through Core Audio, WASAPI or ALSA.
type otoOutput struct {
	driver *oto.Context // a process may make only one, so it outlives a session
	player *oto.Player
}

func systemOutput() opener { return new(otoOutput).open }

func (o *otoOutput) open(ctx context.Context, l link) (output, error) {
	if o.driver == nil {
		if !prepareDriver() {
			return nil, errNoDevice
		}
		driver, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: synth.Rate, ChannelCount: channels, Format: oto.FormatSignedInt16LE, BufferSize: otoBuffer,
		})
		if err != nil {
			return nil, errNoDevice
		}
		select {
		case <-ready:
		case <-time.After(l.timeout):
			return nil, errStalled
		case <-ctx.Done():
			return nil, errClosed
		}
		o.driver, o.player = driver, driver.NewPlayer(l.source)
		o.player.SetBufferSize(framesIn(otoBuffer) * frameBytes)
	}
	if o.pause() != nil {
		return nil, errNoDevice
	}
	return o, nil
}

func (o *otoOutput) resume() error {
	o.player.Play()
	if o.driver.Resume() != nil {
		return errLost
	}
	return nil
}

// pause also discards the silence that is queued, so the next sound is first in line.
func (o *otoOutput) pause() error {
	o.player.Reset() //nolint:staticcheck // Its replacement needs a source that can seek.
	if o.driver.Suspend() != nil || o.driver.Err() != nil {
		return errLost
	}
	return nil
}

// close leaves the driver, which cannot be closed, and may be what has hung.
func (o *otoOutput) close() { o.player.Pause() }
