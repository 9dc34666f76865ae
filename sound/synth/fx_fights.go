package synth

func fights() []Effect {
	return []Effect{
		effect("swish", Routine, soft, "a blow that meets only air", func() wave {
			return whoosh(0.2, 600, 1900, 800)
		}),
		effect("stab", Routine, medium, "a point driven home", func() wave {
			return mix(whoosh(0.05, 2000, 4200).gain(0.4), mix(thump(0.07, 240), burst(0.05, 1800)).after(0.04))
		}),
		effect("slash", Routine, medium, "an edge cuts, and the blade sings", func() wave {
			return mix(
				hiss(0.17, glide(5200, 1600), 2).swell(0.25),
				bar(0.3, 2150).gain(0.16).after(0.04), thump(0.07, 170).gain(0.35).after(0.04),
			)
		}),
		effect("thud", Routine, medium, "a blunt blow on a body", func() wave {
			return mix(thump(0.14, 115), burst(0.07, 420).gain(0.8))
		}),
		effect("crush", Notable, loud, "a great weight, and things breaking under it", func() wave {
			return mix(thump(0.32, 70), scatter(18, 0.22, 450, 1700, lasting(0.03, burst)).after(0.02))
		}),
		effect("bite", Routine, medium, "jaws snap and tear", func() wave {
			return mix(melody(0.035, lasting(0.03, wood), 1250, 900), hiss(0.12, glide(1500, 700), 3).flutter(70, 0.9).struck().after(0.06))
		}),
		effect("lunge", Warning, medium, "a scuff and a rush forward", func() wave {
			return mix(burst(0.05, 700).gain(0.5), hiss(0.3, glide(280, 1500), 2.5).swell(0.8))
		}),
		effect("windup", Warning, medium, "a rising strain: a heavy blow is coming", func() wave {
			strain := buzz(0.5, glide(82, 165)).lowpass(glide(250, 1500)).flutter(17, 0.5)
			return mix(strain, hiss(0.5, glide(400, 1400), 6).gain(0.5)).edges(0.3, 0.05)
		}),
		effect("slam", Warning, loud, "a heavy blow shakes the floor", func() wave {
			return mix(thump(0.5, 52), roar(0.35, glide(2200, 160)).struck(), wood(0.2, 150).gain(0.6)).hall(0.6, 0.3)
		}),
		effect("hurt", Warning, medium, "the hero's grunt of pain", func() wave {
			return mix(thump(0.08, 130).gain(0.5), voice(0.19, glide(175, 160, 112), 0.25, ah(), oh()).swell(0.15))
		}),
		effect("death", Notable, medium, "a last groan, and a body falls", func() wave {
			return mix(
				voice(0.4, glide(190, 130, 62), 0.35, eh(), oh(), oo()).flutter(28, 0.5).swell(0.12),
				melody(0.11, lasting(0.14, thump), 95, 80).gain(0.6).after(0.33),
			)
		}),
		effect("hero-death", Momentous, loud, "a failing heart, and a passing bell", func() wave {
			beat := func(i float64) wave { return melody(0.17+0.04*i, lasting(0.2, thump), 68, 56).gain(0.8 - 0.3*i) }
			return mix(series(2, 0.7, beat), bell(3.2, 147).after(1.35), whoosh(1.2, 900, 500, 200).gain(0.2))
		}),
		effect("bowstring", Notable, medium, "a string twangs and a shaft flies", func() wave {
			return mix(pluck(0.3, 155), knock(520).gain(0.5), whoosh(0.18, 3000, 1800).gain(0.2).after(0.03))
		}),
		effect("throw", Routine, soft, "something tumbles away through the air", func() wave {
			return hiss(0.42, glide(950, 420), 5).flutter(14, 0.9).swell(0.25)
		}),
		effect("reload", Routine, soft, "a cord is drawn back and catches", func() wave {
			return mix(creak(0.24, glide(60, 170), 1150).gain(0.5), knock(760).after(0.25))
		}),
		effect("shatter", Notable, medium, "a flask breaks to pieces", func() wave {
			return mix(burst(0.09, 3600), scatter(18, 0.4, 1900, 6000, lasting(0.22, glass)).gain(0.8))
		}),
		effect("clatter", Routine, medium, "something lands and bounces to rest", func() wave {
			var bounces wave
			for i, when := range []float64{0, 0.14, 0.24, 0.31, 0.36, 0.39} {
				bounces = bounces.add(knock(540+130*float64(i%2)).gain(1-2*when), when)
			}
			return bounces
		}),
		effect("block", Notable, medium, "steel turned by steel", func() wave {
			return mix(plate(0.5, 1580), bar(0.6, 2290).gain(0.5), burst(0.03, 3000).gain(0.8))
		}),
	}
}
