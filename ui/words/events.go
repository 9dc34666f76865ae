package words

import (
	"cmp"
	"strconv"

	"knell/game/view"
)

// Event words one event by itself. It returns nothing for those that the map
// or another event already tells.
func Event(v *view.View, e *view.Event) Phrase {
	phrase := clause(v, e)
	if phrase.Text == "" {
		return Phrase{}
	}
	if last := phrase.Text[len(phrase.Text)-1]; last != '.' && last != '!' {
		phrase.Text += "."
	}
	return phrase.Tone.Say(Capital(phrase.Text))
}

// suffering is the tone of something bad that befalls whom.
func suffering(whom view.Who) Tone {
	if whom.Follower {
		return Plain
	}
	return death(whom)
}

// death is the tone of whom's.
func death(whom view.Who) Tone {
	if whom.Hero || whom.Follower {
		return Bad
	}
	return Good
}

// gaining is the tone of something good that befalls whom.
func gaining(whom view.Who) Tone {
	if whom.Hero || whom.Follower {
		return Good
	}
	return Warning
}

func moveName(m *view.Move) string {
	if m == nil {
		return "attack"
	}
	return m.Name
}

// clause relies on the kinds of event being declared family by family.
func clause(v *view.View, e *view.Event) Phrase {
	switch {
	case e.Kind == view.Refused:
		return Faint.Say(Refusal(e.Refusal))
	case e.Kind < view.Spotted:
		return creatureClause(e)
	case e.Kind >= view.Answered && e.Kind <= view.Faded:
		return buildClause(e)
	case e.Kind < view.PickedUp:
		return floorClause(v, e)
	case e.Kind < view.Tolled:
		return itemClause(e)
	default:
		return runClause(v, e)
	}
}

func creatureClause(e *view.Event) Phrase {
	switch e.Kind {
	case view.WoundUp:
		return windingUp(posthumous(e))
	case view.Interrupted:
		return suffering(e.Who).Say(possessive(e.Who) + " " + agree(moveName(e.Move), "is cut short"))
	case view.Missed:
		return Plain.Say(possessive(e.Who) + " " + agree(moveName(e.Move), "hits nothing"))
	case view.Resisted:
		return gaining(e.Whom).Say(possessive(e.Who) + " " + agree(moveName(e.Move), "has no effect") + " on " + name(e.Whom))
	case view.Harmed, view.Ambushed:
		return harm(e, 1, 1, false)
	case view.Deflected:
		return gaining(e.Whom).Say(defence(e))
	case view.Killed:
		return death(e.Whom).Say(does(e.Whom, "dies"))
	case view.Spared:
		return Warning.Say("that should have killed you. You cling on!")
	case view.Healed:
		return gaining(e.Whom).Say(does(e.Whom, "heals") + " " + strconv.Itoa(e.Amount))
	case view.Afflicted:
		return affliction(e)
	case view.Recovered:
		return recovery(e)
	case view.Moved:
		return movement(e)
	case view.Teetered:
		return Bad.Say("you catch the edge of " + Cause(e.Cause) + "!")
	default:
		return mindClause(e)
	}
}

func windingUp(e *view.Event) Phrase {
	tone := Warning
	if e.Who.Follower {
		tone = Plain
	}
	switch {
	case e.Who.Hero:
		return tone.Say("your " + moveName(e.Move) + " lands in " + Count(e.Amount, "tick"))
	case e.Move == nil || e.Move.Tell == "" || e.Who.Kind == nil:
		return tone.Say(does(e.Who, "winds up"))
	default:
		return tone.Say(does(e.Who, e.Move.Tell))
	}
}

func affliction(e *view.Event) Phrase {
	switch {
	case e.Status == view.Fleeting: // The follower's card and the timeline say so.
		return Phrase{}
	case e.Status == view.Turned:
		return Good.Say(does(e.Whom, onset(e.Status)))
	case e.Status.Bad():
		return suffering(e.Whom).Say(does(e.Whom, "is") + " " + Status(e.Status))
	default:
		return gaining(e.Whom).Say(does(e.Whom, "is") + " " + Status(e.Status))
	}
}

func recovery(e *view.Event) Phrase {
	if whom := e.Whom; e.Status == view.Turned {
		whom.Follower = false
		return Warning.Say(does(whom, "turns on you!"))
	}
	return Plain.Say(does(e.Whom, "is") + " no longer " + Status(e.Status))
}

func defence(e *view.Event) string {
	switch view.Trait(e.Cause) {
	case view.Parrying:
		return does(e.Whom, "parries")
	case view.Warded:
		return possessive(e.Whom) + " ward holds"
	default:
		return does(e.Whom, "turns the blow aside")
	}
}

func movement(e *view.Event) Phrase {
	switch {
	case e.Op != view.Convey:
		return Plain.Say(does(e.Whom, cmp.Or(ops[e.Op].did, "is moved")))
	case e.Whom.Hero:
		return Faint.Say("the belt carries you")
	default: // Belts move monsters on every beat, and the map shows it.
		return Phrase{}
	}
}

func mindClause(e *view.Event) Phrase {
	if e.Who.Follower && (e.Kind == view.Roused || e.Kind == view.Noticed || e.Kind == view.GaveUp) {
		return Phrase{}
	}
	switch e.Kind {
	case view.Appeared:
		if e.Whom.Kind == nil {
			return Warning.Say("something arrives")
		}
		return Warning.Say(A(e.Whom.Kind.Name) + " appears")
	case view.Roused:
		return Warning.Say(does(e.Who, "stirs at a noise"))
	case view.Noticed:
		return Warning.Say(does(e.Who, "notices you!"))
	case view.GaveUp:
		if e.Op == view.Lull {
			return Good.Say(does(e.Who, "falls asleep"))
		}
		return Good.Say(does(e.Who, "loses track of you"))
	case view.Alarmed:
		if e.Who == (view.Who{}) {
			return Bad.Say("one decoy too many: the alarm is raised!")
		}
		return Bad.Say(does(e.Who, "raises the alarm!"))
	case view.Stole:
		if e.Op == view.Sap {
			return Bad.Say(does(e.Who, "saps") + " a beat from you")
		}
		return Bad.Say(does(e.Who, "steals") + " " + AnItem(e.Item) + "!")
	default:
		return Phrase{}
	}
}
