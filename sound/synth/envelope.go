package synth

import "math"

// curve is a setting that moves, as a function of progress from 0 to 1.
type curve func(progress float64) float64

// controlStep is how many samples pass between readings of a curve.
const controlStep = 32

// glide passes through evenly spaced points, by equal ratios as pitch does.
func glide(points ...float64) curve {
	return func(progress float64) float64 {
		at := progress * float64(len(points)-1)
		i := int(at)
		if i >= len(points)-1 {
			return points[len(points)-1]
		}
		return points[i] * math.Pow(points[i+1]/points[i], at-float64(i))
	}
}

// wobble makes a curve waver by a fraction of its value, so many times in all.
func (c curve) wobble(times, depth float64) curve {
	return func(progress float64) float64 {
		return c(progress) * (1 + depth*math.Sin(2*math.Pi*times*progress))
	}
}

// trace draws the curve over a length of n samples.
func (c curve) trace(n int) wave {
	w := make(wave, n)
	from := c(0)
	for start := 0; start < n; start += controlStep {
		end := min(start+controlStep, n)
		to := c(float64(end) / float64(n))
		slope := (to - from) / float64(end-start)
		for i := range w[start:end] {
			w[start+i] = from + slope*float64(i)
		}
		from = to
	}
	return w
}

// shaped applies a curve as the wave's loudness.
func (w wave) shaped(c curve) wave {
	for i, g := range c.trace(len(w)) {
		w[i] *= g
	}
	return w
}

// struck starts at once and dies away.
func (w wave) struck() wave {
	return w.shaped(func(p float64) float64 { return (1 - p) * math.Exp(-4*p) }).edges(0.001, 0)
}

// swell rises smoothly to a crest, part of the way through, and falls again.
func (w wave) swell(crest float64) wave {
	seconds := float64(len(w)) / Rate
	return w.edges(seconds*crest, seconds*(1-crest))
}

// edges fades in and out, over so many seconds each.
func (w wave) edges(in, out float64) wave {
	ease := func(i, n int) float64 {
		x := float64(i) / float64(n)
		return x * x * (3 - 2*x)
	}
	rise, fall := min(samples(in), len(w)), min(samples(out), len(w))
	for i := range rise {
		w[i] *= ease(i, rise)
	}
	for i := range fall {
		w[len(w)-1-i] *= ease(i, fall)
	}
	return w
}

// flutter dips the loudness, by a depth of up to 1, so many times a second.
func (w wave) flutter(rate, depth float64) wave {
	cycles := rate * float64(len(w)) / Rate
	return w.shaped(glide(1-depth/2).wobble(cycles, depth/(2-depth)))
}
