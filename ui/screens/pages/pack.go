package pages

import (
	"fmt"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/screens"
	"knell/ui/widget"
	"knell/ui/words"
)

// Items returns a browser of some options that are items.
func Items(title string, options []control.Option) *screens.Browser {
	b := &screens.Browser{Title: title, ListWidth: 37, Height: 20, Describe: func(row int) words.Entry { return words.DescribeItem(options[row].Item) }}
	b.List.Widths = []int{-8}
	for i := range options {
		o, tone := &options[i], words.Plain
		if o.Refusal != nil {
			tone = words.Faint
		}
		b.List.Rows = append(b.List.Rows, widget.Row{Key: o.Key, Icon: o.Item.Kind.Render, Cells: words.Text{tone.Say(o.Label), words.Faint.Say(o.Note)}})
	}
	return b
}

// Pack opens a hero's items and relics, and reports false if there are none. If choose
// is set, it is called with the slot of an item that is chosen.
func Pack(u *screens.UI, hero *view.Hero, choose func(slot int)) bool {
	options := control.Pack(hero, u.Keys())
	items := len(options)
	for _, relic := range hero.Relics {
		options = append(options, control.Option{Item: relic.Plain(), Label: words.ItemName(relic.Plain()), Note: "relic"})
	}
	if len(options) == 0 {
		return false
	}
	b := Items(fmt.Sprintf("Pack %d/%d", items, view.PackSize), options)
	if choose != nil {
		b.Verb, b.Choose = "use, throw or drop", func(row int) {
			if row < items {
				choose(options[row].Command.Slot)
			}
		}
	}
	u.Browse(b)
	return true
}
