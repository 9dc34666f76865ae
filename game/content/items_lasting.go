package content

import "knell/game/view"

func gained(effect view.Effect) moves {
	return moves{{ID: "gain", Verb: "improves", Sound: "upgrade", Effects: does(effect)}}
}

var upgrades = []item{
	{
		ID: "whetstone", Name: "whetstone", Class: view.Upgrade, Hue: view.Cyan,
		Text:  "You keep it for good, and it keeps an edge on everything you fight with.",
		Moves: gained(amount(view.Hone, 10)),
	},
	{
		ID: "rivets", Name: "set of rivets", Class: view.Upgrade, Hue: view.Yellow,
		Text:  "Bell-metal studs, which you will move to whatever you wear.",
		Moves: gained(amount(view.Rivet, 1)),
	},
	{
		ID: "bronze-heart", Name: "bronze heart", Class: view.Upgrade, Hue: view.Red,
		Text:  "A votive, cast for someone who got better. It beats a little behind your own.",
		Moves: gained(amount(view.Grow, 4)),
	},
	{
		ID: "key", Name: "iron key", Class: view.Key, Hue: view.Yellow,
		Text: "It opens any one locked door on this floor, and none below.",
	},
}

func relic(id, name string, hue view.Hue, text string, lends traits, reactions ...view.Move) item {
	return item{ID: id, Name: name, Class: view.Relic, Hue: hue, Text: text, Traits: lends, Moves: reactions}
}

var relics = []item{
	relic("moth-wing", "moth's wing", view.White, "Plates do not feel you. Whatever follows you across them weighs what it always did.", traits{view.LightFoot}),
	relic("pilgrim-sandals", "pilgrim's sandal", view.Brown, "Worn so thin that gravel, glass and water take you for one of their own.", traits{view.SureFoot, view.Backstab}),
	relic("oil-can", "tinker's oil can", view.Orange, "Every trap in the dungeon works a little better, and knows who to thank.", traits{view.Saboteur, view.Sapper}),
	relic("fencing-medal", "fencing medal", view.Cyan, "Awarded for hitting people while they were getting ready.", traits{view.Counter}),
	relic("bell-shard", "shard of the Bell", view.Yellow, "It shivers with every toll, and so does whatever you strike just then.", traits{view.Resonant}),
	relic("mainspring", "endless mainspring", view.Teal, "It has always one more turn in it.", traits{view.Thrifty}),
	relic("eraser", "copyist's pumice", view.Grey, "What you have written on the timeline you may write again.", traits{view.Unfixing}),
	relic("indulgence", "sealed indulgence", view.Red, "The Bell does not count its own tolls against you, and does not hear you for a while after each.", traits{view.Patient},
		reaction(view.OnToll, "pardon", "", afflict(view.Muffled, 100))),
	relic("lodestone", "lodestone", view.Blue, "What you throw misses you, and comes home.", traits{view.Returning}),
	relic("last-breath", "bottled last breath", view.Violet, "Somebody else's. It will do for you once on each floor.", traits{view.SecondWind}),
	relic("bat-skull", "bat's skull", view.Grey, "You hear further than you see, and see where there is no light.", traits{view.KeenEared, view.NightEyed}),
	relic("war-drum", "drumskin", view.Orange, "Each kill quickens the beat.", nil,
		reaction(view.OnKill, "quickening", "drum", afflict(view.Hasted, 30))),
	relic("sanctus-bell", "sanctus bell", view.White, "It answers every toll with a blessing, good for one blow.", nil,
		reaction(view.OnToll, "blessing", "chime", afflict(view.Shielded, 300))),
	relic("dancing-shoe", "dancing shoe", view.Pink, "Step out from under a blow, and the next move is yours.", nil,
		reaction(view.OnDodge, "flourish", "swish", afflict(view.Mighty, 40))),
	relic("plumb-line", "surveyor's plumb", view.Green, "Let it down each stair, and it tells you the whole floor.", nil,
		reaction(view.OnArrival, "survey", "", op(view.Chart), amount(view.Wind, 1))),
	relic("mourning-ring", "mourning ring", view.Violet, "It takes a small fee from every death that you arrange in person.", nil,
		reaction(view.OnKill, "fee", "heal", amount(view.Heal, 2))),
	relic("stopped-watch", "stopped watch", view.Yellow, "Whoever hurts you loses a moment over it.", nil,
		view.Move{ID: "hitch", Verb: "stalls", On: view.OnHurt, Shape: view.Single, Range: 1, Sound: "tick", Effects: does(afflict(view.Slowed, 20))}),
	relic("hermit-cowl", "hermit's cowl", view.Brown, "Stand still for a moment, and you are part of the wall.", nil,
		reaction(view.OnWait, "stillness", "", afflict(view.Hidden, 25))),
}
