package dungeon

import (
	"image"
	"slices"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

const (
	cardGap     = 3
	cardHead    = 2 // rows: its name, and its family or where it is
	lesserRows  = 5 // the fewest that the list under the cards is given
	lesserWidth = 36
)

func (c *choiceScreen) Draw(f *widget.Frame) {
	size := widget.Centred(f.Bounds(), screens.PageWidth, screens.PageHeight).Size()
	count := max(c.prompt.Featured, 1)
	width := (size.X - 4 - (count-1)*cardGap) / count
	room, below := size.Y-2, min(len(c.lesser.Rows), 1)*(1+lesserRows)
	cards, tall := c.layOutCards(width, true)
	if tall > room-below {
		cards, tall = c.layOutCards(width, false)
	}
	if below > 0 { // The list takes what the cards leave.
		below = 1 + max(min(len(c.lesser.Rows), room-tall-1), lesserRows)
	}
	more := tall > room-below || c.selected != none && c.scrolls[c.selected].Overflows()
	tall = min(tall, room-below)
	area := c.d.u.Dialogue(size.X, tall+below+2, c.prompt.Title, c.buttons(more)...)
	f.SetCursor(area.Min.X, area.Min.Y)
	for i, lines := range cards {
		card := image.Rect(0, 0, width, tall).Add(area.Min).Add(image.Pt(i*(width+cardGap), 0))
		if i > 0 {
			f.Divide(card, theme.Panel)
		}
		c.drawCard(f, card, i, lines)
	}
	if area.Min.Y += tall; below > 0 {
		c.drawLesser(f, area)
	}
}

func (c *choiceScreen) buttons(more bool) []widget.Button {
	buttons := []widget.Button{{Key: keys.Tab, Label: "select"}}
	if c.selected != none {
		buttons = []widget.Button{{Key: keys.Enter, Label: "choose it"}, {Key: keys.Tab, Label: "next"}}
	}
	if more {
		buttons = append(buttons, widget.Button{Key: keys.Space, Label: "more"})
	}
	return append(buttons, widget.Button{Key: keys.Esc, Label: "later"})
}

// layOutCards wraps the featured cards, and returns the height of the tallest.
func (c *choiceScreen) layOutCards(width int, spaced bool) (cards [][]widget.Line, tall int) {
	for i := range c.prompt.Featured {
		cards = append(cards, cardLines(&c.prompt.Options[i], width, spaced))
		tall = max(tall, cardHead+len(cards[i]))
	}
	return cards, tall
}

func cardLines(o *control.Option, width int, spaced bool) (lines []widget.Line) {
	body := o.Card.Body
	if o.Offer != nil && o.Refusal != nil {
		body = slices.Insert(slices.Clip(body), 0, o.Refusal)
	}
	for _, paragraph := range body {
		if spaced {
			lines = append(lines, widget.Line{})
		}
		lines = widget.Wrap(lines, paragraph, width)
	}
	return lines
}

func (c *choiceScreen) drawCard(f *widget.Frame, area image.Rectangle, i int, lines []widget.Line) {
	o := &c.prompt.Options[i]
	f.Spot(area, widget.Target{Card: i + 1})
	pen := f.Pen(area, 0, theme.Panel)
	if i == c.selected {
		pen.Surface = theme.Selected
		f.SetCursor(pen.X, pen.Y)
	}
	pen.Say(words.Accent, string(o.Key), " ")
	pen.Tinted(optionIcon(o).Hue, words.Capital(o.Label))
	pen.PadTo(pen.Limit)
	if pen = f.Pen(area, 1, theme.Panel); o.Offer != nil && o.Offer.Family != view.NoFamily {
		pen.Kinship(o.Offer.Family, c.d.run.View().Hero.Kinship[o.Offer.Family], 1)
	} else {
		pen.Pipped(words.Strong.Say(o.Note), widget.Pips(o.Item))
	}
	area.Min.Y += cardHead
	c.scrolls[i].Draw(f, area, theme.Panel, lines)
}

// drawLesser lists the options that are not featured, beside the card of the selected one, or else of the first.
func (c *choiceScreen) drawLesser(f *widget.Frame, area image.Rectangle) {
	rule := area
	rule.Max.Y = rule.Min.Y + 1
	f.Fill(rule, f.Theme.Glyph('─'), f.Theme.Rule(theme.Panel))
	pen := f.Pen(rule, 0, theme.Panel)
	pen.Say(words.Faint, "Or ")
	area.Min.Y++
	left, right := widget.Columns(area, lesserWidth, cardGap)
	c.lesser.Selected = max(c.selected-c.prompt.Featured, none)
	c.lesser.Draw(f, left, theme.Panel)
	f.Divide(right, theme.Panel)
	shown := max(c.selected, c.prompt.Featured)
	c.scrolls[shown].Draw(f, right, theme.Panel, cardLines(&c.prompt.Options[shown], right.Dx(), false))
}

func lesserRow(o *control.Option) widget.Row {
	return widget.Row{Key: o.Key, Icon: optionIcon(o), Cells: words.Plain.Text(o.Label)}
}

func optionIcon(o *control.Option) view.Render {
	switch {
	case o.Offer == nil:
		return o.Item.Kind.Render
	case o.Offer.Item != nil:
		return o.Offer.Item.Render
	default:
		return widget.Pip(o.Offer.Inscription)
	}
}
