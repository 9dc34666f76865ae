package pages

import (
	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// characterScreen shows the whole build, under a gauge for each family.
type characterScreen struct {
	u      *screens.UI
	v      *view.View
	scroll widget.Scroll
}

// Character opens the character page.
func Character(u *screens.UI, v *view.View) { u.Push(&characterScreen{u: u, v: v}) }

func (c *characterScreen) Draw(f *widget.Frame) {
	const across, down = 3, 2
	area := c.u.Dialogue(screens.PageWidth, screens.PageHeight, "Character", widget.Button{Key: keys.Space, Label: "more"}, screens.Back)
	f.SetCursor(area.Min.X, area.Min.Y)
	for family := view.TimeFamily; family < view.Families; family++ {
		i := int(family - view.TimeFamily)
		pen := f.Pen(area, i/across, theme.Panel)
		pen.X += i % across * area.Dx() / across
		pen.Kinship(family, c.v.Hero.Kinship[family], 0)
	}
	area.Min.Y += down + 1
	c.scroll.Draw(f, area, theme.Panel, widget.Describe(area.Dx(), words.Build(c.v)...))
}

func (c *characterScreen) Handle(in widget.Input) {
	switch {
	case in.Cancels() || in.Key == keys.Enter || in.Action == keys.Character:
		c.u.Pop()
	case in.Key == keys.Space:
		c.scroll.Page()
	default:
		c.scroll.Handle(in)
	}
}
