package synth

import (
	"math"
	"math/rand/v2"
	"slices"
)

// wave is a sound being worked on. Its methods may change it in place, and
// return the result so that they chain.
type wave []float64

func samples(seconds float64) int { return int(seconds * Rate) }

// mix sounds its parts together.
func mix(parts ...wave) wave {
	var sum wave
	for _, part := range parts {
		sum = sum.add(part, 0)
	}
	return sum
}

// series sounds n parts, one every gap seconds.
func series(n int, gap float64, part func(i float64) wave) wave {
	var sum wave
	for i := range n {
		sum = sum.add(part(float64(i)), float64(i)*gap)
	}
	return sum
}

// melody plays the pitches in turn, one every gap seconds.
func melody(gap float64, note func(pitch float64) wave, pitches ...float64) wave {
	return series(len(pitches), gap, func(i float64) wave { return note(pitches[int(i)]) })
}

// scatter sounds n grains at uneven times within a span, the later ones
// quieter, each at a random pitch between low and high.
func scatter(n int, span, low, high float64, grain func(pitch float64) wave) wave {
	random := seeded(span, low)
	var sum wave
	for i := range n {
		when := (float64(i) + 0.8*random.Float64()) / float64(n)
		pitch := low * math.Pow(high/low, random.Float64())
		sum = sum.add(grain(pitch).gain((1-0.75*when)*(0.5+random.Float64()/2)), when*span)
	}
	return sum.normal()
}

// seeded makes randomness from a generator's own settings, so that an effect
// is the same each time, but no two share their noise.
func seeded(a, b float64) *rand.Rand {
	return rand.New(rand.NewPCG(math.Float64bits(a), math.Float64bits(b)))
}

// add mixes part into w, starting at a given time.
func (w wave) add(part wave, seconds float64) wave {
	start := samples(seconds)
	w = w.extend(start + len(part))
	for i, x := range part {
		w[start+i] += x
	}
	return w
}

// extend pads w with silence to at least n samples.
func (w wave) extend(n int) wave { return append(w, make(wave, max(0, n-len(w)))...) }

func (w wave) after(seconds float64) wave { return wave(nil).add(w, seconds) }

func (w wave) gain(g float64) wave {
	for i := range w {
		w[i] *= g
	}
	return w
}

func (w wave) peak() (peak float64) {
	for _, x := range w {
		if a := math.Abs(x); a > peak {
			peak = a
		}
	}
	return peak
}

func (w wave) normal() wave { return w.gain(1 / w.peak()) }

func (w wave) reversed() wave {
	slices.Reverse(w)
	return w
}

// driven rounds off the peaks, which adds the overtones that let a small
// speaker suggest a deep sound.
func (w wave) driven(amount float64) wave {
	for i, x := range w {
		x *= amount
		w[i] = x / math.Sqrt(1+x*x)
	}
	return w.normal()
}
