package words

import "knell/game/view"

var statuses = [view.Statuses]gloss{
	view.NoStatus: {"well", "is not affected"},
	view.Hasted:   {"hasted", "acts in two thirds of the time"},
	view.Mighty:   {"mighty", "does half as much damage again"},
	view.Shielded: {"shielded", "turns the next harm aside"},
	view.Mending:  {"mending", "heals a little every 10 ticks"},
	view.Hidden:   {"hidden", "can be seen only from the next tile"},
	view.Muffled:  {"muffled", "makes no noise and cannot call out"},
	view.Keen:     {"keen", "hears every monster on the floor"},
	view.Slowed:   {"slowed", "takes half as long again to act"},
	view.Poisoned: {"poisoned", "is hurt every 10 ticks"},
	view.Burning:  {"burning", "is hurt every 10 ticks and spreads fire, until it reaches water"},
	view.Rooted:   {"rooted", "cannot step"},
	view.Deafened: {"deafened", "hears nothing, and is safe from peals"},
	view.Blinded:  {"blinded", "knows only what it hears or touches"},
	view.Belled:   {"belled", "rings loudly at each step"},
	view.Exposed:  {"exposed", "has no armour, parry or ward"},
	view.Afraid:   {"afraid", "flees"},
	view.Maddened: {"maddened", "attacks whoever is nearest"},
	view.Turned:   {"turned", "follows you, and for good if you take it down the stairs"},
	view.Fleeting: {"fleeting", "fades when this ends"},
}

// Status names a status, as an adjective.
func Status(s view.Status) string { return statuses[s].name }

// DescribeStatus says what a status does to its bearer.
func DescribeStatus(s view.Status) string {
	return Capital(Status(s)) + ": " + statuses[s].text + "."
}

// StatusTone is how the hero feels about having a status.
func StatusTone(s view.Status) Tone {
	if s.Bad() {
		return Bad
	}
	return Good
}

// Mind words a monster's state of mind.
func Mind(m *view.Monster) Phrase {
	if m.Fleeing {
		return Good.Say("fleeing")
	}
	return [view.Minds]Phrase{
		view.Asleep:        {"asleep", Heard},
		view.Wandering:     {"wandering", Plain},
		view.Investigating: {"investigating", Warning},
		view.Hunting:       {"hunting", Bad},
	}[m.Mind]
}
