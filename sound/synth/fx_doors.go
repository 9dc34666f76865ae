package synth

func doors() []Effect {
	return []Effect{
		effect("door-open", Routine, soft, "a latch lifts and a hinge creaks", func() wave {
			return mix(latch(800).gain(0.7), creak(0.42, glide(35, 70, 130), 620).after(0.05))
		}),
		effect("door-close", Routine, medium, "oak meets its frame, and the latch drops", func() wave {
			shut := mix(wood(0.25, 115), burst(0.06, 500).gain(0.6), latch(1100).gain(0.35).after(0.08))
			return mix(whoosh(0.12, 250, 450).gain(0.15), shut.after(0.09)).hall(0.3, 0.2)
		}),
		effect("door-break", Warning, loud, "planks burst into splinters", func() wave {
			return mix(
				wood(0.3, 135), burst(0.2, 1400),
				scatter(20, 0.18, 1200, 3800, grit).gain(0.7),
				scatter(7, 0.45, 200, 560, knock).gain(0.6).after(0.12),
			).hall(0.4, 0.2)
		}),
		effect("unlock", Notable, medium, "a key turns and a bolt slides back", func() wave {
			return mix(
				melody(0.06, latch, 1900, 2200, 1700).gain(0.4),
				whoosh(0.12, 1500, 2600).gain(0.2).after(0.18),
				mix(latch(620), wood(0.12, 260)).after(0.3),
			)
		}),
		effect("hollow", Notable, medium, "a wall answers a rap like an empty cask", func() wave {
			return mix(knock(620).gain(0.3), melody(0.19, lasting(0.4, skin), 208, 208).after(0.12)).hall(0.5, 0.4)
		}),
		effect("stairs", Notable, medium, "steps going down into an echo", func() wave {
			return series(5, 0.16, func(i float64) wave {
				return mix(knock(300-34*i), thump(0.08, 130-12*i).gain(0.6)).gain(1 - 0.17*i)
			}).hall(0.9, 0.5)
		}),
	}
}
