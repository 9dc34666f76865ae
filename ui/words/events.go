package words

import (
	"cmp"
	"strconv"

	"knell/game/view"
	"knell/levels/grid"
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
	if whom.Hero {
		return Bad
	}
	return Good
}

// gaining is the tone of something good that befalls whom.
func gaining(whom view.Who) Tone {
	if whom.Hero {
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
		if e.Who.Hero {
			return Warning.Say("your " + moveName(e.Move) + " lands in " + Count(e.Amount, "tick"))
		}
		if e.Move == nil || e.Move.Tell == "" || e.Who.Kind == nil {
			return Warning.Say(does(e.Who, "winds up"))
		}
		return Warning.Say(does(e.Who, e.Move.Tell))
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
		return suffering(e.Whom).Say(does(e.Whom, "dies"))
	case view.Spared:
		return Warning.Say("that should have killed you. You cling on!")
	case view.Healed:
		return gaining(e.Whom).Say(does(e.Whom, "heals") + " " + strconv.Itoa(e.Amount))
	case view.Afflicted:
		tone := gaining(e.Whom)
		if e.Status.Bad() {
			tone = suffering(e.Whom)
		}
		return tone.Say(does(e.Whom, "is") + " " + Status(e.Status))
	case view.Recovered:
		return Plain.Say(does(e.Whom, "is") + " no longer " + Status(e.Status))
	case view.Moved:
		return movement(e)
	case view.Teetered:
		return Bad.Say("you catch the edge of " + Cause(e.Cause) + "!")
	default:
		return mindClause(e)
	}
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

func floorClause(v *view.View, e *view.Event) Phrase {
	switch e.Kind {
	case view.Spotted:
		if e.Who.Kind == nil {
			return Warning.Say("you spot a trap")
		}
		return Warning.Say("you spot " + A(e.Who.Kind.Name) + " (" + Direction(v.Hero.At, e.Who.At) + ")")
	case view.Triggered:
		return Warning.Say(does(e.Who, "is set off") + ": it fires in " + Count(e.Amount, "tick"))
	case view.Laid:
		if e.Who.Hero {
			return Phrase{}
		}
		return Plain.Say(does(e.Who, "sets") + " " + name(e.Whom))
	case view.Exploded:
		return Warning.Say("the gas explodes!")
	case view.Smashed:
		return Plain.Say("masonry crashes down")
	case view.Edited:
		return Time.Say(edited(e))
	case view.Earned:
		return earned(e)
	case view.Harked:
		return harked(v, e)
	case view.Hummed:
		return hummed(v, e)
	case view.Uncovered:
		return Loot.Say("the wall rings hollow: a hidden door (" + Offset(v.Hero.At, e.At) + ")")
	case view.Chose:
		return chose(e)
	case view.Woke:
		return woke(e)
	case view.Closed:
		return Faint.Say(does(e.Who, "closes the door"))
	case view.Opened:
		if e.Who.Hero {
			return Phrase{}
		}
		return Plain.Say(does(e.Who, "opens a door"))
	default:
		return Loot.Say("you unlock the door")
	}
}

func itemClause(e *view.Event) Phrase {
	verb := "use"
	if e.Item.Kind != nil {
		verb = UseVerb(e.Item.Kind.Class)
	}
	switch e.Kind {
	case view.PickedUp:
		return Loot.Say("you pick up " + AnItem(e.Item))
	case view.Dropped:
		return Plain.Say("you drop " + AnItem(e.Item))
	case view.Equipped, view.Used:
		if e.Kind == view.Equipped && !e.Item.InUse {
			verb = "put away"
		}
		return Plain.Say("you " + verb + " " + theItem(e.Item))
	case view.Lost:
		return loss(e)
	case view.Reloaded:
		return Plain.Say("you reload " + theItem(e.Item))
	case view.Identified:
		one := e.Item
		one.Count = 1
		return Loot.Say(The(KindName(e.Cause)) + " is " + AnItem(one))
	case view.Vanished:
		return Faint.Say("what you did not choose crumbles away")
	case view.Granted:
		return Good.Say(fill(ops[e.Op].did, view.Range{Min: e.Amount}))
	default:
		return Good.Say("the shrine rings out once, and goes dark")
	}
}

func loss(e *view.Event) Phrase {
	item := The(ItemName(e.Item))
	switch e.Cause {
	case "":
		return Faint.Say(agree(item, "breaks"))
	case grid.Stairs.String():
		return Plain.Say("you leave " + item + " behind: no lock below would fit")
	default:
		return Warning.Say(agree(item, "is lost") + " in " + Cause(e.Cause))
	}
}

func runClause(v *view.View, e *view.Event) Phrase {
	switch {
	case e.Kind == view.Tolled:
		return Time.Say("the Bell tolls")
	case e.Kind == view.Clamoured && e.Amount >= 0 && e.Amount < len(marks):
		return Warning.Say(marks[e.Amount].did)
	case e.Kind == view.Spent:
		return Time.Say("you spend " + strconv.Itoa(e.Amount) + " clamour")
	case e.Kind == view.WardensCame:
		return Bad.Say("a warden of the Bell has come for you. Do not linger!")
	case e.Kind == view.Unsealed:
		return Good.Say("the seal on the stairs breaks")
	case e.Kind == view.Arrived:
		return Accent.Say("depth " + strconv.Itoa(e.Amount) + ": " + The(v.Region.Name))
	default:
		return Phrase{}
	}
}
