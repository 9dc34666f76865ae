// Package pages is the screens that can be opened from anywhere: the help, the codex,
// the settings, the messages and the pack.
package pages

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"knell/ui/screens"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
	"knell/ui/keys"
	"knell/ui/manual"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

type helpPage struct {
	title string
	draw  func(f *widget.Frame, area image.Rectangle)
}

// helpScreen is a few pages, with a tab for each.
type helpScreen struct {
	u      *screens.UI
	pages  []helpPage
	page   int
	scroll widget.Scroll
}

// Help opens the help.
func Help(u *screens.UI) {
	h := &helpScreen{u: u}
	scrolling := func(title string, layOut func(width int) []widget.Line) helpPage {
		return helpPage{title, func(f *widget.Frame, area image.Rectangle) { h.scroll.Draw(f, area, theme.Panel, layOut(area.Dx())) }}
	}
	h.pages = []helpPage{scrolling("Keys", h.keyLines), {"Map", h.drawLegend}}
	for _, topic := range manual.Topics(u.Keys()) {
		h.pages = append(h.pages, scrolling(topic.Title, func(width int) []widget.Line { return widget.WrapAll(topic.Body, width) }))
	}
	u.Push(h)
}

func (h *helpScreen) Draw(f *widget.Frame) {
	area := h.u.Dialogue(screens.PageWidth, screens.PageHeight, "Help", widget.Button{Key: keys.Tab, Label: "next page"}, screens.Back)
	pen := f.Pen(area, 0, theme.Panel)
	width, pad := 0, " "
	for _, page := range h.pages {
		width += len(page.title) + 2
	}
	if width > area.Dx() {
		pad = ""
	}
	for i, page := range h.pages {
		x, tone := pen.X, words.Faint
		if pen.Surface = theme.Panel; i == h.page {
			pen.Surface, tone = theme.Selected, words.Strong
			f.SetCursor(pen.X, pen.Y)
		}
		pen.Say(tone, pad, page.title, " ")
		pen.SpotFrom(x, widget.Target{Row: i + 1})
	}
	area.Min.Y += 2
	h.pages[h.page].draw(f, area)
}

func (h *helpScreen) Handle(in widget.Input) {
	turn := func(page int) { h.page, h.scroll = (page+len(h.pages))%len(h.pages), widget.Scroll{} }
	switch {
	case in.Cancels() || in.Action == keys.Help:
		h.u.Pop()
	case in.Key == keys.Tab || in.Confirms() || in.Sideways() > 0:
		turn(h.page + 1)
	case in.Key == keys.Backtab || in.Sideways() < 0:
		turn(h.page - 1)
	case in.Gesture == widget.Click && in.Target.Row > 0:
		turn(in.Target.Row - 1)
	default:
		h.scroll.Handle(in)
	}
}

// keyLines shows the steps as a compass for each set of keys, then the other actions.
func (h *helpScreen) keyLines(width int) []widget.Line {
	u := h.u
	notes := [...]string{
		"Walk into a monster to attack it,",
		"and into a door to open it.",
		"Shift with a letter or arrow runs.",
	}
	var lines []widget.Line
	for y, note := range notes {
		var b strings.Builder
		for set, cell := range [...]int{2, 2, 6} {
			for x := range 3 {
				name := ""
				if step := grid.Pt(x-1, y-1); step != (grid.Point{}) {
					if bound := u.Keys().Keys(keys.Stepping(step)); set < len(bound) {
						name = string(bound[set])
					}
				}
				fmt.Fprintf(&b, "%-*s", cell, name)
			}
			b.WriteString("  ")
		}
		lines = append(lines, widget.Line{Text: words.Text{words.Accent.Sayf("%-*s", width/2, b.String()), words.Plain.Say(note)}})
	}
	var cells []words.Text
	for _, b := range u.Keys().Commands() {
		cells = append(cells, words.Text{words.Accent.Sayf("%-7s ", u.Keys().Names(b.Action)), words.Plain.Say(b.Label)})
	}
	cells = append(cells, words.Text{words.Accent.Sayf("%-7s ", keys.Esc), words.Plain.Say("Menu, or go back")})
	return slices.Concat(lines, []widget.Line{{}}, widget.Tabulate(cells, 2, width))
}

func (h *helpScreen) drawLegend(f *widget.Frame, area image.Rectangle) {
	const rows = 19
	u, t, count := h.u, f.Theme, 0
	add := func(cell canvas.Cell, name string) {
		pen := f.Pen(area, count%rows, theme.Panel)
		pen.X += count / rows * area.Dx() / 3
		pen.Put(cell.Rune, cell.Style)
		pen.Say(words.Plain, " ", name)
		count++
	}
	entity := func(r view.Render, name string) {
		glyph, colour := t.Sprite(r)
		add(canvas.Cell{Rune: glyph, Style: t.On(canvas.Style{Fg: colour}, theme.Panel)}, name)
	}
	entity(view.Render{Glyph: '@'}, "you")
	entity(view.Render{Glyph: 'r', Hue: view.Brown}, "any letter: a monster")
	entity(view.Render{Glyph: theme.FollowerGlyph, ASCII: theme.FollowerASCII}, "your follower")
	entity(view.Render{Glyph: t.Glyph(theme.CoverGlyph), Hue: view.Green}, "a follower will strike")
	entity(view.Render{Glyph: theme.HeardGlyph, Hue: view.Cyan}, "heard, but not seen")
	entity(view.Render{Glyph: 'r', Hue: view.Cyan}, "heard, and named")
	entity(view.Render{Glyph: theme.HumGlyph, ASCII: theme.HeardGlyph, Hue: view.Yellow}, "treasure that hums")
	add(canvas.Cell{Rune: theme.MarkGlyph, Style: t.Marked(false)}, "will be struck")
	add(canvas.Cell{Rune: theme.MarkGlyph, Style: t.Marked(true)}, "struck within a step")
	add(canvas.Cell{Rune: '2', Style: t.Marked(false)}, "struck by wind-up 2")
	add(canvas.Cell{Rune: t.Land("")[grid.Floor][theme.Lit].Rune, Style: t.Followed()}, "a blow follows here")
	entity(view.Render{Glyph: '^', Hue: view.Red}, "trap")
	var classes []view.Class
	for _, item := range u.Codex().Items {
		if !slices.Contains(classes, item.Class) && item.Class != view.Knack && item.Class != view.Keystone { // Those never lie on a floor.
			classes = append(classes, item.Class)
			entity(item.Render, string(item.Class))
		}
	}
	for terrain := grid.Wall; terrain < grid.Terrains; terrain++ {
		if terrain.Looks() == terrain {
			add(t.Land("")[terrain][theme.Bright], words.Terrain(terrain))
		}
	}
	for cloud := grid.Fire; cloud < grid.Clouds; cloud++ {
		add(t.Cloud(cloud), words.DescribeCloud(cloud).Title)
	}
	pen := f.Pen(area, rows, theme.Panel)
	pen.Text(manual.Markup("{look}, or the mouse, says what anything is and what it does.", u.Keys()))
}
