package synth

import "math"

// level is how loud an effect should seem: the RMS of its loudest moment.
type level float64

const (
	faint  level = 0.014
	soft   level = 0.03
	medium level = 0.06
	loud   level = 0.11
	huge   level = 0.17
)

const (
	headroom  = 0.7   // no clip peaks higher
	inaudible = 0.002 // a tail this far below the peak is cut off
	moment    = 0.1   // seconds over which the ear sums loudness
)

// master turns a recipe's wave into a clip that sits well beside the others:
// no offset, no silent tail, no click at either end, and the loudness asked for.
func master(w wave, target level) Clip {
	w = w.highpass(35)
	floor := w.peak() * inaudible
	for math.Abs(w[len(w)-1]) < floor {
		w = w[:len(w)-1]
	}
	w = w.edges(0.0005, 0.01)
	gain := min(float64(target)/w.loudness(), headroom/w.peak())
	clip := make(Clip, len(w))
	for i, x := range w {
		clip[i] = float32(x * gain)
	}
	return clip
}

// loudness is the RMS of the loudest moment, weighted roughly as the ear is:
// deep bass counts for less, and treble for more.
func (w wave) loudness() float64 {
	bass, body := newSmoother(120), newSmoother(2000)
	window := make([]float64, samples(moment))
	var sum, loudest float64
	for i, x := range w {
		heard := 2*x - bass.step(x) - body.step(x)
		oldest := &window[i%len(window)]
		sum += heard*heard - *oldest
		*oldest = heard * heard
		if sum > loudest {
			loudest = sum
		}
	}
	return math.Sqrt(loudest / float64(len(window)))
}
