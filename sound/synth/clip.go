package synth

import (
	"io"
	"time"

	"github.com/faiface/beep"
	"github.com/faiface/beep/wav"
)

// Rate is the number of samples in a second of every clip.
const Rate = 44100

// Clip is a rendered effect: mono samples between -1 and 1.
type Clip []float32

// Duration is how long the clip plays.
func (c Clip) Duration() time.Duration { return beep.SampleRate(Rate).D(len(c)) }

// Streamer plays the clip once, the same in both channels.
func (c Clip) Streamer() beep.Streamer {
	return beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		n := min(len(out), len(c))
		for i, x := range c[:n] {
			out[i] = [2]float64{float64(x), float64(x)}
		}
		c = c[n:]
		return n, n > 0
	})
}

// WriteWAV writes the clip as a 16-bit mono WAV file.
func (c Clip) WriteWAV(w io.WriteSeeker) error {
	return wav.Encode(w, c.Streamer(), beep.Format{SampleRate: Rate, NumChannels: 1, Precision: 2})
}
