package synth

func creatures() []Effect {
	return []Effect{
		effect("growl", Notable, medium, "a low, rattling threat", func() wave {
			return voice(0.65, glide(62, 84, 58).wobble(13, 0.08), 0.3, oo(), ah(), oh()).flutter(27, 0.7).swell(0.35)
		}),
		effect("squeak", Routine, soft, "two chirps of a rat", func() wave {
			chirp := func(p float64) wave { return tone(0.07, glide(p, 1.35*p, 1.1*p)).swell(0.4) }
			return melody(0.1, chirp, 2300, 2600)
		}),
		effect("screech", Warning, medium, "a harsh, high cry", func() wave {
			return voice(0.45, glide(880, 1350, 1250, 900).wobble(26, 0.05), 0.35, eh(), ee()).swell(0.2)
		}),
		effect("shout", Warning, loud, "a call for help", func() wave {
			return voice(0.36, glide(190, 285, 270, 205), 0.15, ah(), eh(), ee()).driven(2).edges(0.04, 0.14).hall(0.6, 0.3)
		}),
		effect("howl", Warning, medium, "a hound calls to its pack", func() wave {
			return voice(1.2, glide(270, 440, 466, 450, 415, 310).wobble(6, 0.008), 0.05, oo(), oh(), oo()).swell(0.3).hall(0.7, 0.3)
		}),
		effect("chant", Notable, medium, "low voices on three syllables", func() wave {
			return mix(
				choir(0.42, oh(), 110, 165), choir(0.42, ee(), 110, 165).after(0.32), choir(0.6, ah(), 98, 147).after(0.64),
			).hall(0.7, 0.4)
		}),
		effect("croak", Notable, medium, "a wet double croak", func() wave {
			return series(2, 0.19, func(i float64) wave {
				return voice(0.14, glide(44+14*i, 62+20*i), 0.02, oh(), eh()).edges(0.015, 0.04)
			})
		}),
		effect("snore", Ambient, soft, "a sleeper rattles, then sighs", func() wave {
			return mix(
				voice(0.55, glide(30, 38), 0.12, oo(), oh()).edges(0.1, 0.15),
				whoosh(0.45, 1500, 950).gain(0.15).after(0.6),
			)
		}),
		effect("laugh", Notable, medium, "a falling cackle", func() wave {
			return series(5, 0.125, func(i float64) wave {
				return voice(0.1, glide(390-32*i, 320-30*i), 0.3, eh(), ah()).swell(0.3).gain(1 - 0.12*i)
			}).hall(0.4, 0.2)
		}),
		effect("sing", Notable, medium, "one clear voice, rising and falling", func() wave {
			tune := glide(440, 440, 440, 587, 587, 587, 523, 523, 523, 523).wobble(7, 0.012)
			return voice(1.2, tune, 0.05, ah(), ah(), oh()).edges(0.15, 0.4).hall(0.9, 0.4)
		}),
		effect("wail", Warning, medium, "a grieving cry that sinks away", func() wave {
			cry := func(p float64) wave {
				return voice(1.1, glide(p, 1.2*p, 0.95*p, 0.6*p).wobble(8, 0.03), 0.2, eh(), ah(), oo()).swell(0.2)
			}
			return melody(0.05, cry, 660, 700).hall(0.8, 0.4)
		}),
	}
}

func instruments() []Effect {
	return []Effect{
		effect("drum", Warning, loud, "a war drum: two light beats and a heavy one", func() wave {
			return mix(melody(0.12, lasting(0.2, skin), 150, 150).gain(0.6), mix(skin(0.6, 98), burst(0.04, 900).gain(0.4)).after(0.26))
		}),
		effect("whistle", Warning, medium, "a watchman's rising whistle", func() wave {
			pitch := glide(1250, 1750, 1800, 1350, 2000, 2100)
			return mix(tone(0.5, pitch), hiss(0.5, pitch, 12).gain(0.3)).flutter(32, 0.35).edges(0.04, 0.08)
		}),
		effect("chime", Notable, medium, "small rods ringing together", func() wave {
			return melody(0.09, lasting(1.1, bar), 1760, 1319, 1568)
		}),
		effect("gong", Warning, loud, "a gong, whose shimmer blooms late", func() wave {
			bloom := mix(plate(2, 392), plate(1.8, 563)).edges(0.35, 0)
			return mix(plate(2.6, 156), bloom.gain(1.3), thump(0.1, 90).gain(0.4))
		}),
		effect("horn", Warning, loud, "a hunting horn leaps a fifth", func() wave {
			return mix(brass(0.26, 196), brass(0.75, 294).after(0.22)).hall(0.7, 0.3)
		}),
	}
}
