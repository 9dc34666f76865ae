package content

import (
	"knell/game/view"
	"knell/levels/grid"
)

func relic(id, name, text string, lends traits, answers ...view.Move) item {
	return item{ID: id, Name: name, Class: view.Relic, Text: text, Traits: lends, Moves: answers}
}

// family takes a kit's knack, a keystone, and then the relics that can be found.
func family(of view.Family, members ...item) []item {
	for i := range members {
		members[i].Family, members[i].Hue = of, of.Hue()
	}
	members[0].Class, members[1].Class = view.Knack, view.Keystone
	return members
}

var timeRelics = family(view.TimeFamily,
	relic("spare-moment", "spare moment", "You hold one beat more than others do.", traits{view.Thrifty}),
	relic("perpetual-motion", "perpetual motion", "An edit pays for itself, while its monster has anything left to give.", traits{view.Unfixing},
		on(view.OnEdit, rarely(onYou("return", "beat", amount(view.Inspire, 1))))),

	relic("fencing-medal", "fencing medal", "Awarded for hitting people while they were getting ready.", traits{view.Counter}),
	relic("mainspring", "endless mainspring", "It has always one more turn in it, and lets it out when you have none.", traits{view.Thrifty},
		on(view.OnLastBeat, onYou("recoil", "ratchet", afflict(view.Hasted, 20)))),
	relic("eraser", "copyist's pumice", "What you have written on the timeline you may write again, and it smarts each time.", traits{view.Unfixing},
		on(view.OnEdit, atIt("scour", "scours", "swish", amount(view.Pierce, 3)))),
	relic("war-drum", "drumskin", "Each kill quickens the beat.", nil, on(view.OnKill, onYou("quickening", "drum", afflict(view.Hasted, 25)))),
	relic("stopped-watch", "stopped watch", "Whoever hurts you loses a moment over it, and you find it.", nil,
		on(view.OnHurt, atIt("hitch", "stalls", "tick", afflict(view.Slowed, 30))), on(view.OnHurt, rarely(onYou("moment", "beat", amount(view.Inspire, 1))))),
	relic("pendulum-bob", "pendulum bob", "Whatever swings at you swings a little wider.", traits{view.Dragging}),
	relic("repeat-sign", "repeat sign", "Two dots and a bar: whatever answers may answer again.", traits{view.Encore},
		on(view.OnSurplus, atIt("overflow", "stalls", "time-delay", amount(view.Delay, 8)))),
)

var hushRelics = family(view.HushFamily,
	relic("slipping-away", "slipping away", "After a blow on the unaware, nobody is sure that you were there.", nil,
		on(view.OnAmbush, onYou("vanishing", "hush", afflict(view.Hidden, 30), afflict(view.Muffled, 30)))),
	relic("perfect-silence", "perfect silence", "At each death, those near you forget what they came for.", traits{view.SoftHanded},
		on(view.OnKill, rarely(roundYou("blank", "slips from", 4, 0, "hush", op(view.Baffle))))),

	relic("pilgrim-sandals", "pilgrim's sandal", "Worn so thin that gravel, glass and water take you for one of their own.", traits{view.SureFoot, view.Backstab}),
	relic("indulgence", "sealed indulgence", "The Bell does not count its own tolls against you, and does not hear you for a while after each.", traits{view.Patient},
		on(view.OnToll, onYou("pardon", "", afflict(view.Muffled, 100)))),
	relic("bat-skull", "bat's skull", "You hear further than you see, and see where there is no light. Whatever finds you wishes that it could.", traits{view.KeenEared, view.NightEyed},
		on(view.OnFound, atIt("glare", "dazzles", "screech", afflict(view.Blinded, 20)))),
	relic("hermit-cowl", "hermit's cowl", "Stand still for a moment, and you are part of the wall.", nil,
		on(view.OnWait, onYou("stillness", "", afflict(view.Hidden, 25))), on(view.OnWait, rarely(atIt("doubt", "slips from", "hush", op(view.Baffle))))),
	relic("scold-bridle", "scold's bridle", "Whatever finds you keeps it to itself, and chokes on it.", traits{view.Stifling},
		on(view.OnFound, atIt("bit", "gags", "hush", afflict(view.Muffled, 60), afflict(view.Slowed, 20)))),
	relic("velvet-glove", "velvet glove", "Everything that you do, you do more softly.", traits{view.SoftHanded}),
	relic("poppy-head", "poppy head", "Strike a sleeper, and the others dream on.", traits{view.Lingering},
		on(view.OnAmbush, rarely(roundYou("pollen", "lulls", 3, 0, "snore", op(view.Lull))))),
)

var clamourRelics = family(view.ClamourFamily,
	relic("brass-neck", "brass neck", "You need no leave from the Bell: clamour is yours to spend as soon as you have made it.", traits{view.Brazen}),
	relic("full-peal", "full peal", "Every blow spends clamour, and whatever is spent rings out.", traits{view.Shattering, view.Brazen, view.Penetrating},
		on(view.OnSpend, roundYou("changes", "shakes", 2, 0, "gong", amount(view.Peal, 4)))),

	relic("bell-shard", "shard of the Bell", "It shivers with every toll, and so does whatever you strike just then. It calls for more.", traits{view.Resonant, view.Urgent}),
	relic("sanctus-bell", "sanctus bell", "It answers a toll in a fight with a blessing, good for one blow.", nil,
		on(view.OnToll, rarely(onYou("blessing", "chime", afflict(view.Shielded, 100))))),
	relic("dancing-shoe", "dancing shoe", "Step out from under a blow, and stamp.", nil,
		on(view.OnDodge, view.Move{ID: "flourish", Noise: 5, Sound: "swish", Effects: does(afflict(view.Mighty, 20))})),
	relic("cracked-clapper", "cracked clapper", "Any weapon will shatter, with this tied to it, and none is quiet.", traits{view.Shattering, view.Strident}),
	relic("speaking-trumpet", "speaking trumpet", "The deaf feel it in their teeth, and all give ground.", traits{view.Penetrating},
		on(view.OnSpend, roundYou("blare", "buffets", 2, 0, "shout", amount(view.Peal, 3), amount(view.Push, 1)))),
	relic("thunder-sheet", "thunder sheet", "Every noise that you make has a second half.", traits{view.Strident},
		on(view.OnLoud, roundYou("rumble", "shakes", 1, 0, "rumble", amount(view.Peal, 3)))),
	relic("tocsin", "tocsin", "When the Bell takes notice, so do your legs and arms.", nil,
		on(view.OnMark, onYou("alarm", "alarm", amount(view.Inspire, 3), amount(view.Heal, 10), afflict(view.Mighty, 100)))),
)

var snareRelics = family(view.SnaresFamily,
	relic("full-pockets", "full pockets", "Where you were standing, there is always something sharp.", nil,
		on(view.OnDodge, atIt("strewing", "strews", "click", lay("caltrops"), op(view.Spring)))),
	relic("engine-of-ruin", "engine of ruin", "Whatever raises a hand to you finds that it is standing on something.", traits{view.Sapper, view.Saboteur},
		on(view.OnThreat, rarely(atIt("undermining", "strews", "click", lay("caltrops"), op(view.Spring))))),

	relic("moth-wing", "moth's wing", "Plates do not feel you, and whatever finds you is not looking at its feet.", traits{view.LightFoot},
		on(view.OnFound, atIt("tangle", "snares", "swish", afflict(view.Rooted, 20)))),
	relic("oil-can", "tinker's oil can", "Every trap in the dungeon works a little better, and knows who to thank.", traits{view.Saboteur, view.Sapper}),
	relic("plumb-line", "surveyor's plumb", "Let it down each stair, and it tells you the whole floor.", nil,
		on(view.OnArrival, onYou("survey", "", op(view.Chart), amount(view.Wind, 1)))),
	relic("lodestone", "lodestone", "What you throw comes home, and leaves some of its iron behind.", traits{view.Returning},
		on(view.OnThrow, rarely(atIt("filings", "strews", "click", lay("caltrops"), op(view.Spring))))),
	relic("quick-match", "quick match", "Other people's fuses are short, and so is their time afterwards.", traits{view.QuickFuse},
		on(view.OnSnare, atIt("shock", "stalls", "time-delay", amount(view.Delay, 8)))),
	relic("ratchet-key", "ratchet key", "No trap stays sprung, and none lets go at once.", traits{view.Resetting},
		on(view.OnSnare, atIt("grip", "grips", "ratchet", afflict(view.Rooted, 20), afflict(view.Exposed, 20)))),
	relic("poacher-pocket", "poacher's pocket", "There is one more pair of jaws in it at the foot of each stair.", nil,
		on(view.OnArrival, onYou("rummage", "", give("iron-jaws", 1)))),
)

var elementRelics = family(view.ElementsFamily,
	relic("furnace-lore", "furnace lore", "You know how hot metal moves: whatever is burning is slow to strike.", traits{view.Smouldering}),
	relic("heart-of-the-furnace", "heart of the furnace", "Fire is your home, and each death feeds it.", traits{view.Fireproof, view.Kindling},
		on(view.OnKill, roundYou("backdraught", "scorches", 2, 3, "fire", afflict(view.Burning, 20)))),

	relic("salamander-scale", "salamander's scale", "Fire cannot hurt you, and whoever does is welcome to some.", traits{view.Fireproof},
		on(view.OnHurt, atIt("scald", "brands", "fire", afflict(view.Burning, 20)))),
	relic("tinderbox", "tinderbox", "Time, rubbed the wrong way, gives sparks.", nil, on(view.OnEdit, atIt("friction", "brands", "fire", afflict(view.Burning, 20)))),
	relic("slow-coal", "slow coal", "What burns, drags; and what is held up, burns.", traits{view.Smouldering},
		on(view.OnHinder, atIt("smoulder", "brands", "fire", afflict(view.Burning, 10)))),
	relic("fat-wood", "splinter of fatwood", "Whatever is alight splits easily, and the toll lights it.", traits{view.Kindling},
		on(view.OnToll, roundYou("kindling", "scorches", 4, 0, "fire", afflict(view.Burning, 30)))),
	relic("eel-skin", "eel's skin", "A blow that slides off you comes away charged.", nil, on(view.OnDodge, atIt("discharge", "shocks", "spark", amount(view.Shock, 5)))),
	relic("rain-stick", "rain stick", "It rains on whatever finds you, which is a long time wading out.", nil,
		on(view.OnFound, roundIt("cloudburst", "drenches", "splash", cover(grid.Water), afflict(view.Slowed, 25)))),
	relic("marsh-lily", "marsh lily", "You breathe gas as it does, and each beat that you earn blows some back.", traits{view.Bloodless},
		on(view.OnEarn, atIt("pollen", "chokes", "gas", fill(grid.Gas, 3)))),
)

var choirRelics = family(view.ChoirFamily,
	relic("second-voice", "second voice", "You are never quite alone: change the time, and someone comes in on it.", nil,
		on(view.OnEdit, rarely(onYou("response", "time-repeat", conjure("echo", 20))))),
	relic("full-choir", "full choir", "What your followers do, you have done; and the dead join in.", traits{view.Conducting},
		on(view.OnKill, rarely(onYou("requiem", "time-repeat", conjure("echo", 50))))),

	relic("mourning-ring", "mourning ring", "It takes a small fee from every death, for you and for those with you.", nil,
		on(view.OnKill, rarely(onYou("fee", "heal", amount(view.Heal, 1)))), on(view.OnKill, rarely(onFollowers("share", "", amount(view.Heal, 15))))),
	relic("last-breath", "bottled last breath", "Somebody else's. It will do for you once on each floor.", traits{view.SecondWind}),
	relic("shepherd-crook", "shepherd's crook", "The flock closes round you, and a toll brings one more.", traits{view.Sheltered},
		on(view.OnToll, rarely(onYou("stray", "time-repeat", conjure("echo", 100))))),
	relic("hymn-board", "hymn board", "Change the order of service, and the choir hurries to keep up.", nil,
		on(view.OnEdit, onFollowers("cue", "chime", afflict(view.Hasted, 30), afflict(view.Shielded, 30)))),
	relic("siren-comb", "siren's comb", "Whatever its fellows strike starts to think about your side.", nil,
		on(view.OnMisled, rarely(atIt("lure", "wins over", "score", afflict(view.Turned, 50))))),
	relic("antiphonary", "antiphonary", "Cry out, and you are answered.", nil, on(view.OnHurt, rarely(onYou("antiphon", "time-repeat", conjure("echo", 50))))),
	relic("parish-roll", "parish roll", "On every floor, somebody on it turns up for a while.", nil,
		on(view.OnArrival, onYou("roll-call", "", conjure("acolyte", 1500)))),
)
