package synth

import "math"

// oscillate repeats a shape at a moving pitch. The shape is given the phase,
// from 0 to 1, and the phase's step.
func oscillate(seconds float64, pitch curve, shape func(phase, step float64) float64) wave {
	w := pitch.trace(samples(seconds))
	phase := 0.0
	for i, hertz := range w {
		step := hertz / Rate
		w[i] = shape(phase, step)
		if phase += step; phase >= 1 {
			phase--
		}
	}
	return w
}

// tone is a pure sine.
func tone(seconds float64, pitch curve) wave {
	return oscillate(seconds, pitch, func(phase, _ float64) float64 { return math.Sin(2 * math.Pi * phase) })
}

// buzz is a sawtooth, with its edge rounded off so that it does not alias.
func buzz(seconds float64, pitch curve) wave {
	return oscillate(seconds, pitch, func(phase, step float64) float64 {
		before, after := max(0, 1-(1-phase)/step), max(0, 1-phase/step)
		return 2*phase - 1 - before*before + after*after
	})
}

// thump is a weight landing: a tone that drops as it dies.
func thump(seconds, pitch float64) wave {
	return tone(seconds, glide(1.8*pitch, pitch, 0.8*pitch, 0.7*pitch)).struck().driven(2)
}

// bubble is air closing in water: a tone that rises as it dies.
func bubble(seconds, pitch float64) wave {
	return tone(seconds, glide(pitch, 1.3*pitch, 2.2*pitch)).struck().normal()
}

// brass is a blown note, which slides up to pitch and brightens as it speaks.
func brass(seconds, pitch float64) wave {
	lip := func(progress float64) float64 { return pitch * (1 - 0.07*math.Exp(-25*progress*seconds)) }
	return buzz(seconds, lip).lowpass(glide(2*pitch, 5*pitch, 4*pitch, 2*pitch)).edges(0.04, seconds/3).normal()
}

// creak is wood that sticks and slips, so many times a second.
func creak(seconds float64, rate curve, pitch float64) wave {
	slips := buzz(seconds, rate).highpass(pitch)
	return mix(slips.bandpass(glide(pitch, 1.2*pitch), 14), slips.bandpass(glide(2.3*pitch), 18)).swell(0.4).normal()
}

// vowel is the first three resonances, or formants, of a mouth.
type vowel [3]float64

func ah() vowel { return vowel{730, 1100, 2450} }
func eh() vowel { return vowel{530, 1850, 2500} }
func ee() vowel { return vowel{300, 2250, 3000} }
func oh() vowel { return vowel{480, 820, 2500} }
func oo() vowel { return vowel{320, 750, 2300} }

// voice is a throat at a moving pitch, with some breath in it, behind a mouth
// that moves through the vowels.
func voice(seconds float64, pitch curve, breath float64, vowels ...vowel) wave {
	throat := mix(buzz(seconds, pitch).gain(1-breath), white(seconds, pitch(0)).gain(breath))
	var sum wave
	for k, gain := range [...]float64{1, 0.7, 0.3} {
		path := make([]float64, len(vowels))
		for i, v := range vowels {
			path[i] = v[k]
		}
		sum = sum.add(throat.bandpass(glide(path...), 6+3*float64(k)).gain(gain), 0)
	}
	return sum.lowpass(glide(4500)).normal()
}

// choir holds a chord on one vowel. Each singer wavers at their own pace.
func choir(seconds float64, v vowel, pitches ...float64) wave {
	return series(len(pitches), 0.03, func(i float64) wave {
		return voice(seconds, glide(pitches[int(i)]).wobble(seconds*(4.6+0.5*i), 0.008), 0.1, v).swell(0.35)
	}).normal()
}
