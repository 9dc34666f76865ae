package dungeon

import (
	"image"

	"knell/game/view"
	"knell/ui/art"
	"knell/ui/scene"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// drawVictory gives a won run a page of its own: the title's Bell, broken.
func (e *ending) drawVictory(f *widget.Frame) {
	page := widget.Centred(f.Bounds(), scene.MinWidth, scene.MinHeight)
	art.BrokenBell(f, page.Min.Add(image.Pt(0, 1)))
	text := image.Rect(41, 2, 79, 21).Add(page.Min)
	f.Centre(text, 0, theme.Page, e.heading())
	f.SetCursor(text.Min.X, text.Min.Y)
	text.Min.Y += 2
	lines := e.lines(text.Dx())
	var names []string
	for _, relic := range e.d.run.View().Hero.Relics {
		if relic.Class == view.Relic {
			names = append(names, words.The(relic.Name))
		}
	}
	if len(names) > 0 {
		lines = widget.Wrap(append(lines, widget.Line{}), words.Loot.Text("You carry up "+words.List(names)+"."), text.Dx())
	}
	e.scroll.Draw(f, text, theme.Page, lines)
	pen := f.Pen(page, 22, theme.Page)
	pen.X += 9
	pen.Buttons(endingButtons...)
}
