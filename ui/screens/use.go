package screens

import (
	"knell/game/view"
	"knell/ui/words"
)

// thrown reports whether throwing or firing is what an item is for.
func thrown(item view.Item) bool {
	return item.Count > 0 && (item.Kind.Class == view.Missile || item.Kind.Class == view.Launcher)
}

func (p *playScreen) use(slot int) {
	item, command := p.v.Hero.Pack[slot], view.Command{Verb: view.Use, Slot: slot, At: p.v.Hero.At}
	switch aim := item.Kind.Aim; {
	case thrown(item):
		p.throw(slot)
	case aim == view.AimNowhere || item.Kind.Class == view.Instrument && item.Charges == 0:
		p.attempt(command)
	case aim == view.AimTile:
		p.aim(words.Capital(words.UseVerb(item.Kind.Class))+" "+words.The(item.Kind.Name), command, p.targets())
	case aim == view.AimTwoJobs && swappable(p.v.Timeline) < 2:
		p.say("There are not two things on the timeline that it could swap.")
	default:
		p.openTimeline(&edit{item: item.Kind, command: command})
	}
}

func (p *playScreen) throw(slot int) {
	item, command := p.v.Hero.Pack[slot], view.Command{Verb: view.Throw, Slot: slot, At: p.v.Hero.At}
	switch {
	case item.Kind.Class != view.Launcher:
		p.aim("Throw "+words.The(item.Kind.Name), command, p.targets())
	case item.InUse:
		p.aim("Fire "+words.The(item.Kind.Name), command, p.targets())
	default:
		p.attempt(command)
	}
}

// fire skips the pack when it holds only one thing to shoot or throw.
func (p *playScreen) fire() {
	var slots []int
	var choices []Choice
	for slot, item := range &p.v.Hero.Pack {
		if thrown(item) {
			slots = append(slots, slot)
			choices = append(choices, Choice{letter(slot), words.ItemName(item), words.ItemState(item), func() { p.throw(slot) }})
		}
	}
	switch len(slots) {
	case 0:
		p.say("You have nothing to fire. {throw} throws anything in your pack.")
	case 1:
		p.throw(slots[0])
	default:
		p.u.OpenMenu("Fire or throw what?", choices)
	}
}
