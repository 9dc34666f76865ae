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
		ID: "workbench", Name: "workbench", Class: view.Workbench, Hue: view.Cyan,
		Text: "A founder's gravers, with one good edge left among them. Cut an inscription, deepen one, or take plain strength.",
	},
	{
		ID: "casket", Name: "casket", Class: view.Casket, Hue: view.Pink,
		Text: "Three relics under one lid, which shuts for good on the two that you leave.",
	},
	{
		ID: "key", Name: "iron key", Class: view.Key, Hue: view.Yellow,
		Text: "It opens any one locked door on this floor, and none below.",
	},
}

func captive(id, name string, hue view.Hue, monsterID, text string) item {
	return item{
		ID: id, Name: name, Class: view.Captive, Hue: hue, Text: text,
		Moves: moves{{ID: "freeing", Verb: "frees", Noise: 11, Sound: "door-break", Effects: does(summon(monsterID, 1))}},
	}
}

var captives = []item{
	captive("chained-acolyte", "chained acolyte", view.White, "acolyte", "Left here to keep a lamp lit. The chain will not break quietly."),
	captive("caged-hound", "caged hound", view.Orange, "bell-hound", "It has not barked in years. The cage will make up for that."),
	captive("walled-up-ringer", "walled-up ringer", view.Teal, "old-ringer", "He rang the wrong change once. Getting him out will be heard."),
}
