package synth

import "math"

// timeEdits are all clockwork, and each acts out what it does to a job.
func timeEdits() []Effect {
	return []Effect{
		effect("time-delay", Notable, medium, "a clock runs down", func() wave {
			return mix(escapement(0.04, 1.4), tone(0.75, glide(784, 262)).swell(0.15).gain(0.25))
		}),
		effect("time-hasten", Notable, medium, "a clock races", func() wave {
			return mix(escapement(0.16, 0.7), tone(0.55, glide(392, 1568)).swell(0.85).gain(0.25))
		}),
		effect("time-swap", Notable, medium, "two notes change places", func() wave {
			crossing := mix(tone(0.45, glide(523, 523, 1047, 1047)), tone(0.45, glide(1047, 1047, 523, 523))).swell(0.5)
			return mix(crossing.gain(0.3), melody(0.4, knock, 1047, 523))
		}),
		effect("time-repeat", Notable, medium, "a figure, and its echoes", func() wave {
			return series(3, 0.22, func(i float64) wave {
				return melody(0.055, lasting(0.16, bar), 698, 1047).gain(1 - 0.3*i)
			})
		}),
		effect("time-cancel", Notable, medium, "a bell played backwards, and cut off", func() wave {
			return mix(bell(0.9, 523).reversed()[samples(0.55):].edges(0.03, 0.004), knock(260).gain(0.7).after(0.35))
		}),
		effect("time-chord", Notable, medium, "three notes slide together, and strike as one", func() wave {
			gather := func(p float64) wave { return tone(0.3, glide(p, 1175)).swell(0.7) }
			return mix(melody(0, gather, 587, 1760, 2637).gain(0.2), melody(0, lasting(0.6, pluck), 880, 1175, 1480).gain(0.5).after(0.3))
		}),
		effect("time-turn", Notable, medium, "a vane swings round, and catches", func() wave {
			return mix(tone(0.3, glide(440, 1319, 659)).flutter(30, 0.8).swell(0.4).gain(0.5), latch(1750).after(0.3))
		}),
		effect("time-hold", Notable, medium, "a note is caught, and trembles", func() wave {
			return mix(latch(2100).gain(0.6), tone(0.7, glide(3136)).flutter(16, 0.8).edges(0.02, 0.4).gain(0.4).after(0.03))
		}),
		effect("time-rewind", Notable, medium, "a clock's chimes, running backwards", func() wave {
			return mix(latch(700).gain(0.3), melody(0.1, lasting(0.22, bar), 392, 494, 659, 988).reversed().edges(0, 0.03))
		}),
		effect("beat", Notable, soft, "a tick, and a bright note to keep", func() wave {
			return mix(wood(0.04, 1175).gain(0.5), glass(0.35, 2349).after(0.05))
		}),
		effect("tick", Routine, soft, "one tick of a great clock", func() wave {
			return mix(wood(0.05, 1400), wood(0.08, 700).gain(0.3))
		}),
	}
}

// escapement is seven ticks and tocks, each gap a ratio of the one before.
func escapement(gap, ratio float64) wave {
	var ticks wave
	when := 0.0
	for i := range 7 {
		ticks = ticks.add(wood(0.05, 1400-350*float64(i%2)), when)
		when += gap * math.Pow(ratio, float64(i))
	}
	return ticks
}
