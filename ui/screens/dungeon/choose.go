package dungeon

import (
	"slices"

	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/widget"
)

// none is the selection until the player makes one.
const none = -1

// choiceScreen sets a prompt's options side by side. It opens under keys and clicks that were
// meant for the map, so none of those takes anything: one input selects, and another takes.
type choiceScreen struct {
	d        *mapScreen
	prompt   *control.Prompt
	selected int
	lesser   widget.List     // the options after those that are featured
	scrolls  []widget.Scroll // of each option's card
}

func (d *mapScreen) choose(prompt *control.Prompt) {
	c := &choiceScreen{d: d, prompt: prompt, selected: none, scrolls: make([]widget.Scroll, len(prompt.Options))}
	for i := range prompt.Options[prompt.Featured:] {
		c.lesser.Rows = append(c.lesser.Rows, lesserRow(&prompt.Options[prompt.Featured+i]))
	}
	d.u.Push(c)
}

func (c *choiceScreen) Handle(in widget.Input) {
	keyed := slices.IndexFunc(c.prompt.Options, func(o control.Option) bool { return o.Key != "" && o.Key == in.Key })
	switch {
	case in.Cancels():
		c.d.u.Pop()
	case keyed >= 0:
		c.selected = keyed
	case in.Key == keys.Enter && !in.Action.Steps():
		c.take()
	case in.Action == keys.PickUp || in.Action == keys.Character:
		c.d.do(in.Action)
	case in.Key == keys.Space:
		for i := range c.scrolls {
			c.scrolls[i].Page()
		}
	case in.Gesture == widget.Click:
		c.click(in.Target)
	case c.selected != none && (in.Key == keys.PgUp || in.Key == keys.PgDn) && c.scrolls[c.selected].Overflows():
		c.scrolls[c.selected].Handle(in)
	default:
		c.move(in)
	}
}

func (c *choiceScreen) click(target widget.Target) {
	pointed := target.Card - 1
	if target.Row > 0 {
		pointed = c.prompt.Featured + target.Row - 1
	}
	if pointed == c.selected {
		c.take()
	} else if pointed != none {
		c.selected = pointed
	}
}

// move goes along the cards with left and right, and through the list under them with up and down.
func (c *choiceScreen) move(in widget.Input) {
	cards, all := c.prompt.Featured, len(c.prompt.Options)
	switch across, down := in.Sideways(), in.Rows(1); {
	case across == 0 && down == 0:
	case c.selected == none:
		c.selected = 0
	case in.Key == keys.Tab || in.Key == keys.Backtab:
		c.selected = (c.selected + down + all) % all
	case across != 0 && cards > 0:
		c.selected = (min(c.selected, cards-1) + across + cards) % cards
	case c.selected >= cards:
		c.selected = min(max(c.selected+down, cards-1, 0), all-1)
	case down > 0 && all > cards:
		c.selected = cards
	}
}

func (c *choiceScreen) take() {
	if c.selected == none {
		return
	}
	if order := c.prompt.Options[c.selected].Obvious(); order.Prompt != nil {
		c.d.ask(order.Prompt) // over this screen, so that Esc comes back to it
	} else {
		c.d.submit(order)
	}
}
