package synth

func traps() []Effect {
	return []Effect{
		effect("click", Warning, medium, "a pressure plate gives", func() wave {
			return melody(0.045, latch, 1500, 1050).hall(0.15, 0.15)
		}),
		effect("fuse", Warning, soft, "a fuse hisses and spits", func() wave {
			burn := hiss(2, glide(3800, 5600), 2).flutter(11, 0.3)
			return mix(burn, scatter(45, 1.95, 2000, 6000, grit).gain(0.9)).edges(0.03, 0.2)
		}),
		effect("dart", Warning, medium, "a puff, a flight and a quivering hit", func() wave {
			return mix(
				burst(0.04, 1100).gain(0.6), hiss(0.13, glide(4600, 2800), 10).swell(0.4).gain(0.6),
				mix(knock(820), pluck(0.22, 330).flutter(40, 0.9).gain(0.4)).after(0.13),
			)
		}),
		effect("rockfall", Warning, loud, "the ceiling comes down", func() wave {
			return mix(
				scatter(8, 0.7, 60, 130, lasting(0.2, thump)).gain(0.8),
				scatter(30, 1, 220, 900, knock), roar(1.1, glide(900, 250)).swell(0.15).gain(0.5),
			)
		}),
		effect("spikes", Warning, medium, "iron points shoot from the floor", func() wave {
			spike := func(p float64) wave { return mix(whoosh(0.06, p, 3*p), bar(0.25, p).gain(0.5).after(0.05)) }
			return mix(melody(0.035, spike, 1180, 1490, 1660), thump(0.08, 150).gain(0.6).after(0.05))
		}),
		effect("snap", Warning, loud, "sprung jaws clap shut", func() wave {
			spring := buzz(0.25, glide(210, 170).wobble(7, 0.1)).bandpass(glide(1400), 4).normal().struck()
			return mix(burst(0.035, 2400), plate(0.16, 370), spring.gain(0.45))
		}),
		effect("alarm", Warning, loud, "a hammer rattles on a small bell", func() wave {
			return series(12, 0.065, func(i float64) wave { return bell(0.5, 988).gain(1 - 0.03*i) })
		}),
		effect("explosion", Warning, huge, "a blast, and falling debris", func() wave {
			return mix(
				roar(1.4, glide(3500, 500, 200, 90)).struck().driven(3), thump(0.7, 46).gain(0.8),
				scatter(14, 0.9, 600, 2400, grit).gain(0.15).after(0.25),
			)
		}),
		effect("piston", Notable, medium, "a hiss of pressure and an iron stroke", func() wave {
			return mix(hiss(0.16, glide(1800, 3400), 1.5).swell(0.7).gain(0.35), mix(plate(0.3, 165), thump(0.15, 85)).after(0.15))
		}),
		effect("belt", Ambient, soft, "rollers turn under a belt", func() wave {
			motor := buzz(0.5, glide(70, 92, 88)).lowpass(glide(420)).normal()
			return mix(motor.gain(0.6), series(6, 0.08, func(float64) wave { return knock(340).gain(0.5) })).edges(0.08, 0.15)
		}),
		effect("ratchet", Notable, soft, "a pawl climbs a toothed wheel", func() wave {
			return series(7, 0.052, func(i float64) wave { return latch(900 + 45*i).gain(0.6 + 0.06*i) })
		}),
	}
}

func terrain() []Effect {
	return []Effect{
		effect("fire", Notable, medium, "flames catch and crackle", func() wave {
			flame := roar(0.8, glide(250, 1000, 500, 350)).flutter(13, 0.4).swell(0.2)
			return mix(flame, scatter(16, 0.75, 1400, 4500, grit).gain(0.7).after(0.08))
		}),
		effect("steam", Notable, medium, "a scalding jet", func() wave {
			return mix(hiss(0.8, glide(5200, 3000), 1), hiss(0.8, glide(2700, 2300), 18).gain(0.35)).swell(0.06)
		}),
		effect("gas", Notable, soft, "vapour seeps and gurgles", func() wave {
			return mix(hiss(0.9, glide(1100, 1700, 1300), 2).swell(0.25), scatter(7, 0.7, 170, 330, lasting(0.09, bubble)).gain(0.4))
		}),
		effect("splash", Notable, medium, "a body hits deep water", func() wave {
			return mix(
				bubble(0.14, 170).gain(0.7), hiss(0.45, glide(1200, 3200), 0.8).struck().edges(0.02, 0).normal(),
				scatter(14, 0.5, 500, 1900, lasting(0.06, bubble)).gain(0.45).after(0.1),
			)
		}),
		effect("spark", Notable, medium, "an arc jumps and crackles", func() wave {
			arc := buzz(0.2, glide(125, 100).wobble(9, 0.3)).bandpass(glide(4200, 2400), 1.5).normal()
			return mix(arc.flutter(23, 0.9).struck(), scatter(5, 0.16, 3500, 7000, grit).gain(0.6))
		}),
		effect("fall", Notable, medium, "a long drop, and a far-off landing", func() wave {
			return mix(hiss(0.85, glide(1500, 320), 14).swell(0.15), thump(0.2, 75).gain(0.35).after(0.95)).hall(0.7, 0.35)
		}),
		effect("rumble", Notable, medium, "the foundations shift", func() wave {
			return mix(roar(1.5, glide(90, 170, 80)).driven(2).flutter(7, 0.4), hiss(1.5, glide(300, 220), 2).gain(0.15)).swell(0.15)
		}),
	}
}
