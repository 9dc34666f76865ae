package synth

import "math"

// mode is one way in which a struck body rings. Its pitch and its life are
// ratios of the body's own.
type mode struct{ pitch, gain, life float64 }

// ring sums a body's modes, each a sine that dies away by 60 dB in its life.
func ring(seconds, pitch float64, modes ...mode) wave {
	w := make(wave, samples(seconds))
	for _, m := range modes {
		if pitch*m.pitch > 14000 {
			continue // Piercing, and soon an alias.
		}
		// A two-pole resonator costs two products a sample, and no sines.
		life := w[:samples(seconds*m.life)]
		angle := 2 * math.Pi * pitch * m.pitch / Rate
		keep := math.Pow(0.001, 1/float64(len(life)))
		a, b := 2*keep*math.Cos(angle), keep*keep
		now, next := 0.0, m.gain*math.Sin(angle)
		for i := range life {
			life[i] += now
			now, next = next, a*next-b*now
		}
	}
	return w.normal()
}

// bell is a church bell, tuned as founders tune them. The pitch is its prime.
// No casting is quite round, so the low partials come in close pairs that beat.
func bell(seconds, pitch float64) wave {
	return ring(seconds, pitch,
		mode{0.5, 0.5, 1}, mode{0.5035, 0.2, 1}, // hum
		mode{1, 0.55, 0.7}, mode{1.006, 0.25, 0.7}, // prime
		mode{1.2, 0.75, 0.6}, mode{1.2045, 0.2, 0.6}, // tierce: the minor third that makes a bell sad
		mode{1.5, 0.22, 0.35},                    // quint
		mode{2, 1, 0.55}, mode{2.008, 0.3, 0.55}, // nominal
		mode{2.51, 0.25, 0.3}, mode{2.67, 0.2, 0.25},
		mode{3, 0.7, 0.4},     // superquint
		mode{4.14, 0.55, 0.3}, // octave nominal
		mode{5.42, 0.35, 0.2}, mode{6.8, 0.25, 0.14}, mode{8.25, 0.16, 0.1}, mode{9.8, 0.1, 0.07},
	)
}

// bar is a free metal rod: a chime, or a blade.
func bar(seconds, pitch float64) wave {
	return ring(seconds, pitch, mode{1, 1, 1}, mode{2.756, 0.45, 0.55}, mode{5.404, 0.2, 0.3}, mode{8.933, 0.08, 0.15})
}

// plate is sheet metal, whose modes crowd together.
func plate(seconds, pitch float64) wave {
	return ring(seconds, pitch,
		mode{1, 1, 1}, mode{1.47, 0.8, 0.9}, mode{2.09, 0.7, 0.75}, mode{2.56, 0.6, 0.7},
		mode{3.38, 0.5, 0.55}, mode{4.21, 0.35, 0.4}, mode{5.73, 0.25, 0.3}, mode{7.12, 0.15, 0.2},
	)
}

// glass is thin and pure, with a slow shimmer.
func glass(seconds, pitch float64) wave {
	return ring(seconds, pitch, mode{1, 1, 1}, mode{1.004, 0.4, 1}, mode{2.32, 0.3, 0.5}, mode{4.25, 0.1, 0.25})
}

// wood is a plank or a block, damped almost at once.
func wood(seconds, pitch float64) wave {
	return ring(seconds, pitch, mode{1, 1, 1}, mode{1.83, 0.6, 0.7}, mode{2.91, 0.45, 0.5}, mode{4.4, 0.25, 0.3})
}

// skin is a drumhead.
func skin(seconds, pitch float64) wave {
	return ring(seconds, pitch,
		mode{1, 1, 1}, mode{1.594, 0.7, 0.7}, mode{2.136, 0.5, 0.5}, mode{2.296, 0.4, 0.45}, mode{2.918, 0.3, 0.3},
	)
}

// pluck is a string: whole-number modes, of which the high ones die first.
func pluck(seconds, pitch float64) wave {
	var modes [10]mode
	for i := range modes {
		n := float64(i + 1)
		modes[i] = mode{n, math.Sin(0.6*n) / n, 1 / math.Sqrt(n)}
	}
	return ring(seconds, pitch, modes[:]...)
}

// latch is a small part of a mechanism, snapping home.
func latch(pitch float64) wave { return mix(plate(0.04, pitch), grit(2*pitch).gain(0.6)).normal() }

// knock is something hard meeting wood or stone.
func knock(pitch float64) wave {
	return mix(wood(0.09, pitch), burst(0.025, 3*pitch).gain(0.6)).normal()
}

// lasting fixes a generator's length, to make it the note of a melody or the
// grain of a scatter.
func lasting(seconds float64, body func(seconds, pitch float64) wave) func(pitch float64) wave {
	return func(pitch float64) wave { return body(seconds, pitch) }
}
