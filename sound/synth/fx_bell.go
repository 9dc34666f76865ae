package synth

func bells() []Effect {
	return []Effect{
		effect("toll", Momentous, loud, "the Bell, heard through the rock", func() wave {
			return mix(bell(5.5, 220), burst(0.05, 1300).gain(0.15))
		}),
		effect("toll-great", Momentous, huge, "the Great Bell itself", func() wave {
			return mix(bell(8, 110), plate(2.5, 660).gain(0.25), thump(0.4, 55).gain(0.4), burst(0.08, 900).gain(0.3))
		}),
		effect("wardens", Momentous, loud, "three clashing bells, and horns below", func() wave {
			horns := mix(brass(1.5, 73.4), brass(1.5, 103.8)).gain(0.4)
			return mix(melody(0.3, lasting(2, bell), 415, 392, 294), horns.after(0.6))
		}),
		effect("seal", Warning, loud, "a bronze lid grinds shut, far off", func() wave {
			grind := creak(0.5, glide(55, 30), 260).gain(0.6)
			return mix(grind, mix(plate(1.2, 233), thump(0.25, 65).gain(0.6)).after(0.48)).hall(0.8, 0.3)
		}),
		effect("bell-crack", Momentous, huge, "bronze splits, and the note goes sour", func() wave {
			sour := mix(bell(3.5, 165), bell(3, 176)).flutter(21, 0.6)
			return mix(
				burst(0.12, 2600), scatter(12, 0.3, 700, 2600, lasting(0.25, plate)).gain(0.7),
				sour, creak(0.9, glide(120, 30), 480).gain(0.4).after(0.25),
			)
		}),
		effect("victory", Momentous, loud, "a peal of bells, and voices in the major", func() wave {
			// A bell's minor tierce would sour the chord, so the peal is on rods.
			peal := melody(0.17, lasting(1.6, bar), 1175, 1109, 988, 880, 784, 740, 659, 587).normal()
			return mix(peal, choir(2.4, ah(), 147, 294, 370, 440).gain(0.8).after(1.1))
		}),
		effect("noticed", Warning, medium, "a sharp sting: something has seen you", func() wave {
			return mix(pluck(0.12, 466).gain(0.7), mix(pluck(0.45, 659), pluck(0.45, 698)).gain(0.6).after(0.08))
		}),
		effect("hush", Notable, soft, "a long breath, and then nothing", func() wave {
			return mix(hiss(1.1, glide(3000, 2400, 900), 3).swell(0.3), tone(1.1, glide(196, 185)).swell(0.6).gain(0.08))
		}),
	}
}
