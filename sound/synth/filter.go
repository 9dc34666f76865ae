package synth

import "math"

// smoother is a one-pole low-pass filter.
type smoother struct{ pull, value float64 }

func newSmoother(cutoff float64) smoother {
	return smoother{pull: 1 - math.Exp(-2*math.Pi*cutoff/Rate)}
}

func (s *smoother) step(x float64) float64 {
	s.value += s.pull * (x - s.value)
	return s.value
}

// highpass gently removes what lies below the cutoff.
func (w wave) highpass(cutoff float64) wave {
	low := newSmoother(cutoff)
	for i, x := range w {
		w[i] = x - low.step(x)
	}
	return w
}

// lowpass removes what lies above a moving cutoff.
func (w wave) lowpass(cutoff curve) wave { return w.filtered(cutoff, 0.8, 1, 0) }

// bandpass keeps what lies near a moving centre: the higher q, the nearer.
func (w wave) bandpass(centre curve, q float64) wave { return w.filtered(centre, q, 0, 1/q) }

// filtered returns a new wave that blends the two outputs of a state-variable
// filter, a kind that stays stable while its pitch moves.
func (w wave) filtered(pitch curve, q, lowGain, bandGain float64) wave {
	out := make(wave, len(w))
	var g, scale, bandState, lowState float64
	for i, x := range w {
		if i%controlStep == 0 {
			g = math.Tan(math.Pi * pitch(float64(i)/float64(len(w))) / Rate)
			scale = 1 / (1 + g*(g+1/q))
		}
		band := scale * (bandState + g*(x-lowState))
		low := lowState + g*band
		bandState, lowState = 2*band-bandState, 2*low-lowState
		out[i] = lowGain*low + bandGain*band
	}
	return out
}

// hall adds the echo of a stone room, which dies away in so many seconds. Four
// delay lines, of lengths with no common factor, feed one another.
func (w wave) hall(seconds, wet float64) wave {
	var lines [4]struct {
		buffer wave
		at     int
		keep   float64
		dull   smoother
	}
	for k, length := range [...]int{941, 1277, 1663, 2129} {
		lines[k].buffer = make(wave, length)
		lines[k].keep = math.Pow(0.001, float64(length)/(seconds*Rate)) / 2
		lines[k].dull = newSmoother(4000)
	}
	w = w.extend(len(w) + samples(seconds))
	for i, x := range w {
		var echo [4]float64
		for k := range lines {
			line := &lines[k]
			echo[k] = line.keep * line.dull.step(line.buffer[line.at])
		}
		a, b, c, d := echo[0]+echo[1], echo[0]-echo[1], echo[2]+echo[3], echo[2]-echo[3]
		for k, back := range [...]float64{a + c, b + d, a - c, b - d} {
			line := &lines[k]
			line.buffer[line.at] = x + back
			if line.at++; line.at == len(line.buffer) {
				line.at = 0
			}
		}
		w[i] += wet * (a + c)
	}
	return w
}
