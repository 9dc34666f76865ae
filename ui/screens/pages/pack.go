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
func Items(title string, hero *view.Hero, options []control.Option) *screens.Browser {
	const narrowest, widest, besideName = 37, 49, 17
	b := &screens.Browser{Title: title, ListWidth: narrowest, Height: 22}
	b.Describe = func(row int) words.Entry { return words.DescribeItemFor(options[row].Item, hero) }
	b.List.Widths = []int{-8}
	for i := range options {
		o, tone := &options[i], words.Plain
		if o.Refusal != nil {
			tone = words.Faint
		}
		cells := words.Text{tone.Say(o.Label), words.Faint.Say(widget.State(o.Item))}
		b.List.Rows = append(b.List.Rows, widget.Row{Key: o.Key, Icon: o.Item.Kind.Render, Cells: cells, Pips: widget.Pips(o.Item)})
		b.ListWidth = min(max(b.ListWidth, len(o.Label)+len(o.Item.Inscribed())+besideName), widest)
	}
	return b
}

// Pack opens a hero's items, and reports false if there are none. If choose
// is set, it is called with the slot of an item that is chosen.
func Pack(u *screens.UI, hero *view.Hero, choose func(slot int)) bool {
	options := control.Pack(hero, u.Keys())
	if len(options) == 0 {
		return false
	}
	b := Items(fmt.Sprintf("Pack %d/%d", len(options), view.PackSize), hero, options)
	if choose != nil {
		b.Verb, b.Choose = "use, throw or drop", func(row int) { choose(options[row].Command.Slot) }
	}
	u.Browse(b)
	return true
}
