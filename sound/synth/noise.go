package synth

// white is noise with all pitches in it.
func white(seconds, seed float64) wave {
	random := seeded(seconds, seed)
	w := make(wave, samples(seconds))
	for i := range w {
		w[i] = 2*random.Float64() - 1
	}
	return w
}

// hiss is noise about a moving pitch: a rush at q near 1, a whistle near 20.
func hiss(seconds float64, centre curve, q float64) wave {
	// A band-pass filter alone leaves a harsh fizz far above its centre.
	top := func(progress float64) float64 { return min(3*centre(progress), 11000) }
	return white(seconds, centre(0)).bandpass(centre, q).lowpass(top).normal()
}

// roar is noise below a moving cutoff.
func roar(seconds float64, cutoff curve) wave {
	return white(seconds, cutoff(0)).lowpass(cutoff).normal()
}

// burst is a puff of noise that dies away: the contact in any impact.
func burst(seconds, pitch float64) wave {
	return hiss(seconds, glide(pitch), 1.2).struck().normal()
}

// grit is one grain of gravel, or one crackle of a flame.
func grit(pitch float64) wave { return burst(0.012, pitch) }

// whoosh is air parted by something that passes.
func whoosh(seconds float64, pitches ...float64) wave {
	return hiss(seconds, glide(pitches...), 2.5).swell(0.5).normal()
}
