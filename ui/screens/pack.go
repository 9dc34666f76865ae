package screens

import (
	"fmt"
	"slices"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/widget"
	"knell/ui/words"
)

// packBrowser lists a hero's items, and returns them with their slots. An item keeps its letter.
func packBrowser(hero *view.Hero, withRelics bool) (b *browser, items []view.Item, slots []int) {
	b = &browser{listWidth: 37, height: 20, describe: func(row int) words.Entry { return words.DescribeItem(items[row]) }}
	b.list.Widths = []int{-8}
	add := func(key keys.Key, item view.Item, state string) {
		items = append(items, item)
		b.list.Rows = append(b.list.Rows, widget.Row{
			Key: key, Icon: item.Kind.Render, Cells: words.Text{words.Plain.Say(words.ItemName(item)), words.Faint.Say(state)},
		})
	}
	for slot, item := range &hero.Pack {
		if item.Count > 0 {
			slots = append(slots, slot)
			add(letter(slot), item, words.ItemState(item))
		}
	}
	if withRelics {
		for _, relic := range hero.Relics {
			add("", relic.Plain(), "relic")
		}
	}
	b.title = fmt.Sprintf("Pack %d/%d", len(slots), view.PackSize)
	return b, items, slots
}

// openPack lists the items that an action could take.
func (p *playScreen) openPack(action keys.Action) {
	b, items, slots := packBrowser(&p.v.Hero, action == keys.Pack)
	if b.verb = "use, throw or drop"; action != keys.Pack {
		b.title, b.verb = words.Capital(string(action))+" what?", string(action)
	}
	if len(items) == 0 {
		p.say("Your pack is empty.")
		return
	}
	likely := slices.IndexFunc(items, func(item view.Item) bool { return suits(action, item) })
	if likely < 0 {
		likely = slices.IndexFunc(items, func(item view.Item) bool { return !item.InUse })
	}
	b.list.Selected = max(likely, 0)
	b.choose = func(row int) {
		if row < len(slots) {
			p.handleItem(action, slots[row])
		}
	}
	p.u.browse(b)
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
