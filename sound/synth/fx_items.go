package synth

// items that do the hero good ring in D major, against the Bell's A minor.
func items() []Effect {
	return []Effect{
		effect("pickup", Routine, soft, "two light notes, going up", func() wave {
			return mix(burst(0.04, 2200).gain(0.2), melody(0.06, lasting(0.2, pluck), 587, 880))
		}),
		effect("drop", Routine, soft, "something is set down", func() wave {
			return mix(melody(0.07, lasting(0.12, wood), 392, 294), burst(0.06, 600).gain(0.3).after(0.07))
		}),
		effect("equip", Routine, soft, "a strap is pulled and a buckle closes", func() wave {
			return mix(hiss(0.16, glide(900, 2300), 2).flutter(60, 0.6).swell(0.7).gain(0.6), mix(latch(1300), bar(0.2, 2637).gain(0.3)).after(0.16))
		}),
		effect("drink", Routine, medium, "a cork, and three gulps", func() wave {
			return mix(bubble(0.04, 620), melody(0.15, lasting(0.13, bubble), 230, 260, 300).after(0.16))
		}),
		effect("score", Notable, medium, "a page turns, and a phrase plays", func() wave {
			return mix(whoosh(0.14, 2500, 4500).gain(0.25), melody(0.11, lasting(0.7, pluck), 440, 392, 494, 587).after(0.12))
		}),
		effect("heal", Notable, medium, "a warm chord wells up", func() wave {
			glow := func(p float64) wave { return tone(0.75, glide(p).wobble(4, 0.003)).swell(0.3) }
			return melody(0.08, glow, 294, 370, 440, 587)
		}),
		effect("upgrade", Notable, medium, "three strokes on an anvil, each brighter", func() wave {
			stroke := func(p float64) wave { return mix(bar(0.7, p), latch(p).gain(0.5)) }
			return melody(0.17, stroke, 740, 880, 1175)
		}),
		effect("blink", Notable, medium, "gone from here, and now there", func() wave {
			return mix(tone(0.16, glide(350, 2400).wobble(5, 0.08)).swell(0.7), glass(0.25, 1976).gain(0.6).after(0.17)).hall(0.3, 0.3)
		}),
		effect("relic", Momentous, loud, "a bright run of glass over a held chord", func() wave {
			run := melody(0.085, lasting(1.2, glass), 587, 740, 880, 1109, 1175, 1480, 1760).normal()
			return mix(run, choir(1.5, oh(), 147, 220).gain(0.4))
		}),
		effect("hum", Notable, soft, "precious metal, singing to itself", func() wave {
			return mix(tone(1.4, glide(587)), tone(1.4, glide(591)).gain(0.6), tone(1.4, glide(1760)).gain(0.25)).edges(0.2, 0.8)
		}),
		effect("hum-walled", Notable, soft, "a dull throb from inside the wall", func() wave {
			return mix(tone(1.3, glide(147)), tone(1.3, glide(294)).gain(0.3)).flutter(5, 0.7).edges(0.15, 0.6)
		}),
		effect("shrine", Notable, medium, "a singing bowl, and quiet voices", func() wave {
			return mix(glass(2.2, 440), choir(1.6, oo(), 220, 294, 370).gain(0.5).after(0.1))
		}),
	}
}
