package words

import (
	"strconv"

	"knell/game/view"
)

// traits word a monster's qualities.
var traits = map[view.Trait]string{
	view.Blind:      "Blind: it knows only what it hears or touches.",
	view.Deaf:       "Deaf: no noise draws it, and no peal hurts it.",
	view.KeenEared:  "It hears from 4 tiles further than most.",
	view.NightEyed:  "It sees in the dark.",
	view.Silent:     "Its steps make no noise.",
	view.Sleepless:  "It never sleeps.",
	view.Disguised:  "It looks like an item until roused.",
	view.Shadowy:    "It can be seen only within 2 tiles.",
	view.Tollbound:  "Only a toll or a blow wakes it, and it soon sleeps again.",
	view.Relentless: "Each toll tells it where you are.",

	view.Flying:    "It flies, over pits and plates.",
	view.Aquatic:   "It cannot leave the water.",
	view.Swimming:  "It swims.",
	view.Immobile:  "It never steps.",
	view.Handless:  "It cannot open doors.",
	view.Heavy:     "It is too heavy to push or pull.",
	view.Fireproof: "Fire and steam do not hurt it.",
	view.Bloodless: "Poison and gas do not hurt it.",
	view.Parrying:  "While hunting it parries half of each blow, except as it winds up.",
	view.Warded:    "Warded: it takes only 1 from any harm, unless exposed.",
	view.Splitting: "A blow that does not kill it splits it in two.",
	view.Dreadful:  "A horror: it hits harder the deeper it is, and you always know its sound.",
	view.Sealing:   "The stairs stay sealed while it lives, and it leaves a casket of relics.",
	view.Loyal:     "A follower: it grows stronger as you go deeper.",
	view.Makeshift: "It is gone once it has fired.",
	view.Final:     "Silence it, and you win.",

	view.Flanking:   "It goes the long way round to flank you.",
	view.Skirmisher: "It backs off to keep its range.",
	view.Cowardly:   "It flees when badly hurt, or with loot.",
	view.Wary:       "It keeps off traps and marked tiles.",
	view.Reckless:   "It aims straight at you, whoever is in the way.",
	view.Erratic:    "Half of its steps go astray.",
	view.Bashful:    "It cannot step while you see it.",
	view.Bold:       "It closes in only with an ally near.",
}

// gifts word the qualities that the hero has from an item.
var gifts = map[view.Trait]string{
	view.Blind:     "You know only what you hear or touch.",
	view.Deaf:      "You hear nothing, and no peal hurts you.",
	view.KeenEared: "You hear from 4 tiles further.",
	view.NightEyed: "You see in the dark.",
	view.Silent:    "Your steps make no noise.",
	view.Shadowy:   "You can be seen only within 2 tiles.",
	view.Flying:    "You fly, over pits and plates.",
	view.Swimming:  "You can cross deep water.",
	view.Heavy:     "You cannot be pushed or pulled.",
	view.Fireproof: "Fire and steam do not hurt you.",
	view.Bloodless: "Poison and gas do not hurt you.",
	view.Parrying:  "You parry half of each blow.",

	view.Backstab:   "Your blows on the unaware do triple damage, not double.",
	view.LightFoot:  "You set off no plates.",
	view.SureFoot:   "No ground is louder under you than bare stone.",
	view.Sapper:     "Traps do you half damage.",
	view.Saboteur:   "Traps do half as much damage again to monsters.",
	view.Counter:    "Your blows on a monster that is winding up do half as much again.",
	view.Resonant:   "Your blows do double damage while a toll is ringing.",
	view.Shattering: "Once clamour can be spent, each blow spends " + strconv.Itoa(view.ShatterClamour) + " to do half as much again.",
	view.Thrifty:    "You can hold one more beat.",
	view.Unfixing:   "What you change on the timeline can be changed again.",
	view.Patient:    "Tolls add no clamour.",
	view.Returning:  "Weapons that you throw come back to your hand.",
	view.SecondWind: "Once a floor, a killing blow leaves you 1 health.",

	view.Encore:      "Each answer can come once more between your turns.",
	view.Dragging:    "Wind-ups at you take " + Count(view.DragTicks, "tick") + " longer.",
	view.Stifling:    "A monster that finds you does not cry out.",
	view.SoftHanded:  "Your noises are " + strconv.Itoa(view.DeedNoise) + " quieter.",
	view.Strident:    "Your noises that add clamour are " + strconv.Itoa(view.DeedNoise) + " louder.",
	view.Lingering:   "A toll drowns noise for " + Count(view.DrownTicks, "tick") + " longer.",
	view.Urgent:      "Tolls come in two thirds of the time.",
	view.Brazen:      "You can spend clamour below the first mark.",
	view.Penetrating: "Your peals hurt even the deaf.",
	view.QuickFuse:   "Fuses that are not under you burn in half the time.",
	view.Resetting:   "A trap that fires in your sight rearms within " + Count(view.ResetTicks, "tick") + ".",
	view.Smouldering: "A burning monster's wind-ups take " + Count(view.SmoulderTicks, "tick") + " longer.",
	view.Kindling:    "Your blows and answers do half as much again to the burning.",
	view.Sheltered:   "A follower beside you takes half of each blow at you.",
	view.Conducting:  "Your followers' blows and kills count as your own.",
}

// traitSentences words each trait from the first table that has it.
func traitSentences(list view.Traits, first, second map[view.Trait]string) []Phrase {
	phrases := make([]Phrase, len(list))
	for i, trait := range list {
		text, ok := first[trait]
		if !ok {
			text = second[trait]
		}
		phrases[i] = Plain.Say(text)
	}
	return phrases
}

var triggers = map[view.Trigger]string{
	view.ByWeight: "weight on it (a step, or anything thrown)",
	view.ByNoise:  "a loud noise nearby",
	view.ByToll:   "the toll of the Bell",
	view.ByBeat:   "the beat of the machines",
	view.ByFire:   "fire",
	view.ByTrap:   "another trap",
}

var classes = map[view.Class]struct{ verb, text string }{
	view.Weapon:     {"wield", "A weapon."},
	view.Armour:     {"wear", "Armour."},
	view.Launcher:   {"fire", "Fire it as you would throw. After each shot, firing again reloads it."},
	view.Missile:    {"throw", "For throwing."},
	view.Tonic:      {"drink", "Drink it, or throw it to shatter."},
	view.Score:      {"sing", "Written music. It can be sung once."},
	view.Instrument: {"play", "An instrument: you know its verb while you carry it. You can carry " + strconv.Itoa(view.MaxInstruments) + "."},
	view.Tool:       {"use", "Each use spends a charge. It gains one on each new floor."},
	view.Device:     {"lay", "A trap that you can lay."},
	view.Upgrade:    {"take", "It acts as you pick it up."},
	view.Relic:      {"take", "A relic: it is yours for good, and takes no room."},
	view.Knack:      {"take", "A kit's own rule."},
	view.Keystone:   {"take", "A keystone: it is awake while you have " + strconv.Itoa(view.KeystoneAt) + " of its family in use."},
	view.Workbench:  {"use", "Stand on it to see what it offers. You may take one thing."},
	view.Casket:     {"open", "Stand on it to see what it holds. You may take one thing."},
	view.Captive:    {"free", "Freed, it follows you. You can have " + Count(view.MaxFollowers, "follower") + "."},
	view.Key:        {"take", "It opens one locked door on this floor, and takes no room."},
}

// UseVerb is what one does with an item of a class: "drink".
func UseVerb(c view.Class) string { return classes[c].verb }
