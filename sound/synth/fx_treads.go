package synth

// treads are heard every turn, so they are short and quiet.
func treads() []Effect {
	return []Effect{
		effect("step-stone", Ambient, faint, "a heel, then a toe, on flagstones", func() wave {
			return mix(thump(0.05, 140).gain(0.6), burst(0.04, 900), burst(0.03, 1500).gain(0.4).after(0.055))
		}),
		effect("step-gravel", Ambient, soft, "a crunch of loose stones", func() wave {
			return mix(scatter(22, 0.16, 900, 3600, grit), thump(0.06, 110).gain(0.25))
		}),
		effect("step-glass", Ambient, soft, "shards cracking underfoot", func() wave {
			return mix(scatter(6, 0.11, 2800, 5600, lasting(0.09, glass)).gain(0.7), scatter(5, 0.06, 2500, 5000, grit))
		}),
		effect("step-water", Ambient, soft, "a foot in a shallow pool", func() wave {
			return mix(hiss(0.17, glide(800, 2400), 1.5).swell(0.2).gain(0.6), scatter(4, 0.15, 450, 1000, lasting(0.06, bubble)))
		}),
		effect("step-moss", Ambient, faint/2, "a footfall almost swallowed", func() wave {
			return hiss(0.11, glide(420, 260), 1).swell(0.3)
		}),
		effect("step-wood", Ambient, faint, "a hollow board", func() wave {
			return mix(wood(0.14, 185), grit(1200).gain(0.25), wood(0.08, 230).gain(0.3).after(0.06))
		}),
		effect("step-metal", Ambient, faint, "a boot on an iron grating", func() wave {
			return mix(plate(0.22, 410), grit(2400).gain(0.5))
		}),
		effect("tread-heavy", Routine, soft, "something large sets its foot down", func() wave {
			return mix(thump(0.14, 85).gain(0.5), mix(thump(0.2, 62), roar(0.16, glide(500, 150)).struck().gain(0.6)).after(0.08))
		}),
		effect("tread-light", Ambient, faint, "two quick, padded steps", func() wave {
			return melody(0.1, lasting(0.04, burst), 620, 760)
		}),
		effect("skitter", Ambient, faint, "many small claws", func() wave {
			return scatter(8, 0.22, 1900, 2900, lasting(0.014, wood))
		}),
		effect("slither", Ambient, faint, "scales dragged over stone", func() wave {
			return hiss(0.3, glide(2400, 4200, 3000), 2).flutter(45, 0.5).swell(0.5)
		}),
		effect("wings", Ambient, faint, "three leathery beats", func() wave {
			return series(3, 0.095, func(i float64) wave { return whoosh(0.07, 850-80*i, 380) })
		}),
		effect("clank", Ambient, soft, "loose armour, walking", func() wave {
			return mix(plate(0.13, 690), latch(930).gain(0.7).after(0.07), thump(0.06, 120).gain(0.4))
		}),
		effect("whirr", Ambient, faint, "small gears spinning", func() wave {
			return buzz(0.25, glide(260, 390, 350)).bandpass(glide(1300), 3).flutter(38, 0.8).swell(0.4)
		}),
		effect("drift", Ambient, faint, "a cold breath of air", func() wave {
			return mix(hiss(0.34, glide(560, 700), 16), hiss(0.34, glide(840, 1050), 20).gain(0.5)).swell(0.55)
		}),
		effect("wheels", Warning, soft, "iron rims on stone, and a dry axle", func() wave {
			axle := tone(0.2, glide(1500, 1900, 1650).wobble(9, 0.02)).swell(0.5).gain(0.35)
			return mix(melody(0.11, lasting(0.1, wood), 130, 110, 124), axle.after(0.08))
		}),
		effect("drip", Ambient, faint, "a drop falls into a pool", func() wave {
			return bubble(0.06, 1150).hall(0.25, 0.3)
		}),
	}
}
