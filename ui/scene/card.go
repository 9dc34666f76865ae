package scene

import (
	"image"

	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
)

// cardWidth is under half the map's, so a card always has a side that leaves the focus clear.
const cardWidth = 39

func (s *Scene) cardLines() []widget.Line { return widget.Describe(cardWidth-4, s.Card...) }

func (s *Scene) drawCard(f *widget.Frame, area image.Rectangle) {
	lines := s.cardLines()
	if s.CardScroll == nil {
		f.Lines(f.Tooltip(area), theme.Panel, lines)
		return
	}
	var buttons []widget.Button
	if len(lines)+2 > area.Dy() {
		buttons = []widget.Button{{Key: keys.Space, Label: "more"}}
	}
	s.CardScroll.Draw(f, f.Panel(area, "", buttons...), theme.Panel, lines)
}
