package words

import (
	"slices"
	"strconv"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

// Remarks that need no key.
const (
	AlreadyThere      = "You are there."
	EmptyPack         = "Your pack is empty."
	NothingToSwap     = "There is no other job to swap it with."
	NothingToOverrule = "There is no question to answer, and no refusal to overrule."
	NoRunInProgress   = "No run is in progress."
)

// Invite begins a sentence that tells the player how to give the command with some name,
// in their own front end: "Press [g]", or "Type get".
type Invite func(command string) Text

// to follows some text with an invitation, and its purpose.
func (invite Invite) to(text Text, command, purpose string) Text {
	return append(text.Join(invite(command)), Plain.Say(" to "+purpose+"."))
}

// NothingToFire is for a pack with no missile.
func (invite Invite) NothingToFire() Text {
	return invite.to(Plain.Text("You have nothing to fire."), "throw", "throw anything in your pack")
}

// NowhereToGo is for a floor with no known place.
func (invite Invite) NowhereToGo() Text {
	return invite.to(Plain.Text("You know of nothing to go to."), "look", "choose any tile")
}

// Boss points out a floor's master, which is a letter like any other.
func (invite Invite) Boss(kind *view.MonsterKind) Text {
	return invite.to(Text{Strong.Say(Capital(The(kind.Name))), Plain.Say(" rules this floor.")}, "look", "learn how to fight back")
}

// Relics points out what a boss has left.
func (invite Invite) Relics() Text {
	return invite.to(Text{Strong.Say("Relics"), Plain.Say(" wait on this floor, and you may take one.")}, "travel", "list them")
}

// Held says how to use a blow that has just been taken in hand.
func (invite Invite) Held() Text { return invite.to(nil, "let-go", "let it go") }

// Underfoot says what the hero stands on, if there is something to do with it.
func (invite Invite) Underfoot(v *view.View) Text {
	here := func(thing, command, purpose string) Text {
		return invite.to(Text{Plain.Say("Here: "), Strong.Say(thing), Plain.Say(".")}, command, purpose)
	}
	switch loot, ground := v.LootAt(v.Hero.At), v.Map.Terrain(v.Hero.At); {
	case loot != nil && loot.Sealed:
		return Text{Plain.Say("Here: "), Strong.Say(AnItem(loot.Item)), Plain.Say(". " + Refusal(view.SealedAway))}
	case loot != nil && loot.Kind.Class.Offers():
		return here(AnItem(loot.Item), "pick-up", "see what it offers")
	case loot != nil && loot.Kind.Class == view.Captive:
		return here(AnItem(loot.Item), "pick-up", "free it, which is loud")
	case loot != nil && loot.Choice:
		return here(AnItem(loot.Item), "pick-up", "take it; the other choices then vanish")
	case loot != nil:
		return here(AnItem(loot.Item), "pick-up", "take it")
	case ground == grid.Shrine:
		return here("a shrine", "pick-up", "spend it and heal, for "+strconv.Itoa(view.ShrineClamour)+" clamour")
	case ground == grid.Stairs:
		return here("the stairs", "descend", "go down, for good")
	default:
		return nil
	}
}

// Stopped is Stop, with what can be done about it. The boss is the one left asleep, if any.
func (invite Invite) Stopped(v *view.View, stop auto.Stop, boss view.Who) Text {
	text := Text{}.Then(Stop(v, stop))
	full := !slices.ContainsFunc(v.Hero.Pack[:], func(item view.Item) bool { return item.Count == 0 })
	if full && (stop.Reason == auto.Found || stop.Reason == auto.NothingLeft && len(v.Items) > 0) {
		text = text.Then(Warning.Sayf("Your pack is full, which leaves %s lying.", Count(len(v.Items), "item")))
	}
	if walled := slices.IndexFunc(v.Heard, func(h view.Heard) bool { return h.Sound == view.WalledHum }); walled >= 0 {
		if stop.Reason == auto.NothingLeft {
			text = text.Then(Loot.Sayf("A wall still hums (%s).", Offset(v.Hero.At, v.Heard[walled].At)))
		}
		if stop.Reason == auto.NothingLeft || stop.Who.Sound == view.WalledHum {
			text = invite.to(text, "knock", "rap beside the walls there, and find the hidden door")
		}
	}
	if door, locked := v.Map.Find(grid.LockedDoor); locked && v.Hero.Keys > 0 && stop.Reason == auto.NothingLeft {
		text = text.Then(Loot.Sayf("You have a key for the vault (%s).", Offset(v.Hero.At, door)))
	}
	switch _, stairs := v.Map.Find(grid.Stairs); {
	case stop.Reason == auto.Vault:
		return invite.to(text, "confirm", "spend the key")
	case stop.Reason == auto.Threatened && v.Hero.Beats > 0:
		return invite.to(invite.to(text, "edit", "change it"), "confirm", "strike anyway")
	case stop.Risk.Verb == view.Attack:
		return invite.to(text, "confirm", "strike anyway")
	case stop.CanOverrule():
		return invite.to(text, "confirm", "go on anyway")
	case stop.Reason == auto.NothingLeft && stairs:
		return invite.to(invite.to(text, "descend", "take the stairs"), "travel", "list what you have left")
	case boss.Kind != nil && (stop.Reason == auto.NothingLeft || stop.Reason == auto.Sealed):
		text = text.Then(Plain.Sayf("You last saw %s %s of here.", The(boss.Kind.Name), Offset(v.Hero.At, boss.At)))
		return invite.to(text, "travel", "find it")
	default:
		return text
	}
}

// Walked says what a walk did: where it led, the doors that it opened and how long it stood still.
func Walked(from, to grid.Point, steps, doors, waited int) string {
	var deeds []string
	if from != to {
		deeds = append(deeds, "go "+Offset(from, to))
	} else if steps > 0 {
		deeds = append(deeds, "come back to where you were")
	}
	if doors == 1 {
		deeds = append(deeds, "open a door")
	} else if doors > 1 {
		deeds = append(deeds, "open "+Count(doors, "door"))
	}
	if waited > 0 {
		deeds = append(deeds, "wait "+Count(waited, "tick")+" for the way to clear")
	}
	if len(deeds) == 0 {
		return ""
	}
	return "You " + List(deeds) + "."
}
