package device

import (
	"math"

	"knell/sound/synth"
)

const (
	ceiling      = 0.9                     // no sample goes higher
	volumeGlide  = 1 / (0.01 * synth.Rate) // a change of volume takes about 10 ms
	limitRelease = 1 / (0.15 * synth.Rate) // slow enough not to ride a bass wave
)

// master is the last stage of the mix: the player's volume, then a limiter.
type master struct {
	volume float64 // as set
	gain   float64 // follows the volume smoothly, as a jump would click
	limit  float64 // the limiter's gain
}

func newMaster() master { return master{volume: 1, gain: 1, limit: 1} }

// set changes the volume: smoothly if something is sounding, or else at once.
func (m *master) set(volume float64, sounding bool) {
	m.volume = 0
	if volume > 0 { // NaN is not.
		m.volume = min(volume, 1)
	}
	if !sounding {
		m.gain = m.target()
	}
}

// target squares the volume, so that even steps of it sound even.
func (m *master) target() float64 { return m.volume * m.volume }

// apply turns the gain down the instant that a frame would pass the ceiling,
// and back up slowly. Looking ahead would be smoother, but would add delay.
// Both channels share the gain, so that sounds stay where they were panned.
func (m *master) apply(frames [][2]float64) {
	for i, frame := range frames {
		m.gain += (m.target() - m.gain) * volumeGlide
		m.limit += (1 - m.limit) * limitRelease
		if peak := m.gain * max(math.Abs(frame[0]), math.Abs(frame[1])); peak*m.limit > ceiling {
			m.limit = ceiling / peak
		}
		frames[i] = [2]float64{frame[0] * m.gain * m.limit, frame[1] * m.gain * m.limit}
	}
}
