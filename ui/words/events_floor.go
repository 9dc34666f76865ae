package words

import (
	"strconv"

	"knell/game/view"
	"knell/levels/grid"
)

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
	case view.Closed:
		return Faint.Say(does(e.Who, "closes the door"))
	case view.Opened:
		if e.Who.Hero || e.Who.Follower {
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
		if e.Item.Kind != nil && e.Item.Kind.Class == view.Captive {
			return Loot.Say("you free " + theItem(e.Item))
		}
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
	case e.Kind == view.Clamoured && e.Amount == int(view.SealMark) && !v.Clamour.Brazen:
		return Warning.Say(marks[e.Amount].did + ". You can now spend clamour")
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
