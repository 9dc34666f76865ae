package scene

import (
	"image"
	"strconv"

	"knell/levels/grid"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

const rosterRows = 7

// drawRoster lists the monsters in sight in a spare corner of the map, for
// want of a sidebar.
func (s *Scene) drawRoster(f *widget.Frame, floor image.Rectangle) {
	all := s.View.Monsters
	if len(all) == 0 {
		return
	}
	listed := all[:min(len(all), rosterRows)]
	names, intents := 0, len("wandering")
	for i := range listed {
		names, intents = max(names, len(listed[i].Kind.Name)), max(intents, len(s.intent(&listed[i]).Text))
	}
	floor.Max.Y-- // the hero's conditions
	size, border := image.Pt(min(names+foeBar+intents+6, grid.Width*3/5), min(len(all), rosterRows+1)), 0
	if !f.Theme.Shaded() { // Nothing else would set it off from the map.
		border = 1
	}
	area := s.corner(floor, size.Add(image.Pt(2*border, 2*border)))
	if border > 0 {
		f.Tooltip(area)
	}
	area = area.Inset(border)
	f.Fill(area, ' ', f.Theme.Text(words.Plain, theme.Panel))
	for i := range listed {
		m := &listed[i]
		pen := s.foePen(f, area, i, m, theme.Panel)
		pen.PadTo(pen.X + 1)
		pen.Sprite(m.Kind.Render)
		pen.Say(words.Plain, " ", m.Kind.Name)
		pen.PadTo(area.Min.X + names + 4)
		s.drawCondition(&pen, m)
	}
	if more := len(all) - len(listed); more > 0 {
		pen := f.Pen(area, len(listed), theme.Panel)
		pen.Say(words.Faint, " and ", strconv.Itoa(more), " more")
	}
}
