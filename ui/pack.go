package ui

import (
	"fmt"
	"slices"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/widget"
	"knell/ui/words"
)

// packBrowser lists a hero's items, and returns them with their slots. An item keeps its letter.
func packBrowser(hero *view.Hero, withRelics bool) (b *Browser, items []view.Item, slots []int) {
	b = &Browser{ListWidth: 37, Height: 20, Describe: func(row int) words.Entry { return words.DescribeItem(items[row]) }}
	add := func(key keys.Key, item view.Item, state string) {
		items = append(items, item)
		b.List.Rows = append(b.List.Rows, widget.Row{
			Key: key, Icon: item.Kind.Render, Cells: words.Text{words.Plain.Say(words.ItemName(item)), words.Faint.Say(state)},
		})
		b.List.Widths = []int{-8}
	}
	for slot, item := range &hero.Pack {
		if item.Count > 0 {
			slots = append(slots, slot)
			add(letter(slot), item, words.ItemState(item))
		}
	}
	if withRelics {
		for _, relic := range hero.Relics {
			add("", view.Item{Kind: relic, Known: true, Count: 1}, "relic")
		}
	}
	b.Title = fmt.Sprintf("Pack %d/%d", len(slots), view.PackSize)
	return b, items, slots
}

// openPack lists the items that an action could take.
func (p *playScreen) openPack(action keys.Action) {
	b, items, slots := packBrowser(&p.v.Hero, action == keys.Pack)
	if b.Verb = "use, throw or drop"; action != keys.Pack {
		b.Title, b.Verb = words.Capital(string(action))+" what?", string(action)
	}
	if len(items) == 0 {
		p.say("Your pack is empty.")
		return
	}
	b.List.Selected = max(slices.IndexFunc(items, func(item view.Item) bool { return suits(action, item) }), 0)
	b.Choose = func(row int) {
		if row < len(slots) {
			p.handleItem(action, slots[row])
		}
	}
	p.u.Browse(b)
}

// suits reports whether an item is a likely one for an action, so that a hasty
// Enter neither throws the sword nor takes off the mail.
func suits(action keys.Action, item view.Item) bool {
	switch action {
	case keys.Throw:
		return thrown(item)
	case keys.Use:
		return !item.InUse && !thrown(item)
	case keys.Drop:
		return !item.InUse
	default:
		return true
	}
}

func (p *playScreen) handleItem(action keys.Action, slot int) {
	switch action {
	case keys.Use:
		p.use(slot)
	case keys.Throw:
		p.throw(slot)
	case keys.Drop:
		p.attempt(view.Command{Verb: view.Drop, Slot: slot})
	default:
		p.openItem(slot)
	}
}

func (p *playScreen) openItem(slot int) {
	item := p.v.Hero.Pack[slot]
	choice := func(key keys.Key, label string, action keys.Action) Choice {
		return Choice{Key: key, Label: words.Capital(label), Do: func() { p.handleItem(action, slot) }}
	}
	choices := []Choice{choice("a", words.UseVerb(item.Kind.Class), keys.Use), choice("t", "throw", keys.Throw), choice("d", "drop", keys.Drop)}
	switch {
	case item.InUse && !thrown(item):
		choices[0].Label = "Put away"
	case thrown(item):
		choices = []Choice{choice("t", words.UseVerb(item.Kind.Class), keys.Throw), choices[2]}
	}
	p.u.OpenMenu(words.Capital(words.ItemName(item)), choices)
}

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
		p.aim(words.Capital(words.UseVerb(item.Kind.Class))+" "+words.The(item.Kind.Name), command, p.marks())
	default:
		p.openTimeline(&edit{item: item.Kind, command: command})
	}
}

func (p *playScreen) throw(slot int) {
	item, command := p.v.Hero.Pack[slot], view.Command{Verb: view.Throw, Slot: slot, At: p.v.Hero.At}
	switch {
	case item.Kind.Class != view.Launcher:
		p.aim("Throw "+words.The(item.Kind.Name), command, p.marks())
	case item.InUse:
		p.aim("Fire "+words.The(item.Kind.Name), command, p.marks())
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
		p.openPack(keys.Throw)
	case 1:
		p.throw(slots[0])
	default:
		p.u.OpenMenu("Fire or throw what?", choices)
	}
}
