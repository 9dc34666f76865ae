package content

import "knell/game/view"

// blow is a weapon's attack on one adjacent creature.
func blow(verb string, ticks, noise int, sound view.Sound, effects ...view.Effect) moves {
	return shapedBlow(view.Single, 1, verb, ticks, noise, sound, effects...)
}

func shapedBlow(shape view.Shape, reach int, verb string, ticks, noise int, sound view.Sound, effects ...view.Effect) moves {
	return moves{{ID: "blow", Verb: verb, Shape: shape, Size: reach, Range: reach, Time: ticks, Noise: noise, Sound: sound, Effects: effects}}
}

var weapons = []item{
	{
		ID: "dagger", Name: "dagger", Class: view.Weapon, Hue: view.White, Weight: 2, Traits: traits{view.Backstab},
		Text:  "Quick, quiet, and no use against armour that is looking at you.",
		Moves: blow("stabs", 6, 3, "stab", harm(4, 6)),
	},
	{
		ID: "sword", Name: "sword", Class: view.Weapon, Hue: view.Cyan, Weight: 2,
		Text:  "One cut in the time of one step. It makes the timeline easy to read.",
		Moves: blow("cuts", 10, 6, "slash", harm(7, 8)),
	},
	{
		ID: "spear", Name: "spear", Class: view.Weapon, Hue: view.Brown, Weight: 2,
		Text:  "It strikes from two tiles off: across a trap, a ditch, or the tile that something is about to slam.",
		Moves: shapedBlow(view.Single, 2, "spears", 12, 5, "stab", harm(6, 7)),
	},
	{
		ID: "staff", Name: "quarterstaff", Class: view.Weapon, Hue: view.Green, Weight: 2, Traits: traits{view.Counter},
		Text:  "A ringer's stave. It finds the ribs of anything with its arms in the air.",
		Moves: blow("raps", 8, 4, "thud", harm(5, 6)),
	},
	{
		ID: "maul", Name: "maul", Class: view.Weapon, Hue: view.Orange, Weight: 3, Traits: traits{view.Shattering},
		Text:  "Slow and deafening, and what it hits goes backwards into whatever was there.",
		Moves: blow("smashes", 17, 9, "crush", harm(10, 13), amount(view.Push, 1)),
	},
	{
		ID: "scythe", Name: "scythe", Class: view.Weapon, Hue: view.Grey, Weight: 3,
		Text:  "It kept the churchyard tidy. Each swing takes three tiles, so let them come abreast.",
		Moves: shapedBlow(view.Arc, 1, "mows", 12, 5, "slash", harm(8, 10)),
	},
	{
		ID: "flail", Name: "flail", Class: view.Weapon, Hue: view.Red, Weight: 3, From: 2, Traits: traits{view.Shattering},
		Text:  "It strikes everything around you, and tells the whole floor that you are surrounded.",
		Moves: shapedBlow(view.Ring, 1, "flails", 13, 9, "crush", harm(8, 11)),
	},
	{
		ID: "pike", Name: "pike", Class: view.Weapon, Hue: view.Teal, Weight: 3, From: 2,
		Text:  "Three tiles of ash and iron, and it goes through all of them. A corridor becomes a skewer.",
		Moves: shapedBlow(view.Line, 3, "skewers", 16, 6, "stab", harm(6, 8)),
	},
	{
		ID: "rapier", Name: "rapier", Class: view.Weapon, Hue: view.Blue, Weight: 3, From: 2,
		Text:  "A needle that finds the joint in any armour, and is done before a step would be.",
		Moves: blow("pricks", 7, 4, "stab", between(view.Pierce, 5, 6)),
	},
	{
		ID: "bell-rope", Name: "bell rope", Class: view.Weapon, Hue: view.Pink, Weight: 3, From: 3,
		Text:  "A weighted rope that lashes at three tiles and hauls its catch one nearer. Stand behind a chasm.",
		Moves: shapedBlow(view.Single, 3, "lashes", 10, 6, "swish", harm(4, 5), amount(view.Pull, 1)),
	},
	{
		ID: "pick", Name: "sapper's pick", Class: view.Weapon, Hue: view.Brown, Weight: 3, From: 3, Traits: traits{view.Shattering},
		Text:  "It goes through stone as it does through skulls. Aim it at a wall to make your own way round.",
		Moves: shapedBlow(view.Line, 1, "gouges", 14, 8, "crush", harm(10, 12), op(view.Smash)),
	},
	{
		ID: "clapper", Name: "clapper", Class: view.Weapon, Hue: view.Yellow, Weight: 3, From: 4, Traits: traits{view.Resonant, view.Shattering},
		Text:  "The tongue of a lesser bell. It rings straight through armour, is half lost on the deaf, and sings along with the toll.",
		Moves: blow("rings", 13, 10, "gong", harm(4, 5), between(view.Peal, 5, 6)),
	},
	{
		ID: "ladle", Name: "founder's ladle", Class: view.Weapon, Hue: view.Orange, Weight: 3, From: 6,
		Text:  "The bronze in it has never cooled. Mind what your enemy is standing in.",
		Moves: blow("sears", 11, 5, "fire", harm(6, 7), afflict(view.Burning, 30)),
	},
	{
		ID: "lancet", Name: "leech's lancet", Class: view.Weapon, Hue: view.Violet, Weight: 2, From: 6,
		Text:  "A poor weapon and a fair doctor. It is so quick that whatever answers a blow answers often, and a little of each comes to you.",
		Moves: blow("bleeds", 6, 3, "stab", harm(3, 4), between(view.Drain, 1, 1)),
	},
}

var armours = []item{
	{
		ID: "jerkin", Name: "leather jerkin", Class: view.Armour, Hue: view.Brown, Weight: 2, Protection: 1,
		Text: "It turns a little, and costs nothing.",
	},
	{
		ID: "felt-cloak", Name: "felt cloak", Class: view.Armour, Hue: view.Grey, Weight: 2, Protection: 1, StepNoise: -2, StepTicks: -1,
		Text: "Cut from the mufflers of funeral bells. In it, plain stone is as quiet as moss and you are a shade quicker than the dead.",
	},
	{
		ID: "mail", Name: "coat of mail", Class: view.Armour, Hue: view.White, Weight: 3, Protection: 2, StepNoise: 2,
		Text: "Good against teeth. It jingles enough to wake whatever you pass close by.",
	},
	{
		ID: "plate", Name: "bell-metal plate", Class: view.Armour, Hue: view.Yellow, Weight: 3, From: 3, Protection: 4, StepNoise: 4, StepTicks: 2,
		Text: "Little gets in, and you get nowhere quickly or unannounced. Count your ticks before crossing a trap.",
	},
	{
		ID: "sapper-apron", Name: "sapper's apron", Class: view.Armour, Hue: view.Green, Weight: 2, Protection: 1, Traits: traits{view.Sapper},
		Text: "Quilted by someone who had made every mistake once.",
	},
	{
		ID: "founder-leathers", Name: "furnace smock", Class: view.Armour, Hue: view.Orange, Weight: 3, From: 5, Protection: 2, Traits: traits{view.Fireproof},
		Text: "Stiff with alum. With it on, the safest place in a fight may be the middle of the fire.",
	},
	{
		ID: "nailed-coat", Name: "nailed coat", Class: view.Armour, Hue: view.Red, Weight: 3, From: 2, Protection: 2, StepNoise: 1,
		Text:  "A penitent's coat, worn inside out.",
		Moves: moves{{ID: "nails", Verb: "gashes", On: view.OnHurt, Shape: view.Single, Range: 1, Effects: does(between(view.Pierce, 2, 2))}},
	},
	{
		ID: "diving-dress", Name: "diving dress", Class: view.Armour, Hue: view.Teal, Weight: 3, From: 4, Protection: 3, StepNoise: 2, StepTicks: 1,
		Traits: traits{view.Bloodless, view.Heavy},
		Text:   "Tarred canvas and lead boots. No gas gets in, and nothing can shove you anywhere.",
	},
	{
		ID: "ringer-hood", Name: "ringer's hood", Class: view.Armour, Hue: view.Violet, Weight: 2, From: 7, Protection: 3, Traits: traits{view.Deaf},
		Text: "A gown and hood stuffed thick with wool. No peal can hurt you, and you will never hear anything coming.",
	},
}
