package scene

import (
	"image"
	"slices"
	"strconv"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

const rosterRows = 7

// drawRoster lists the monsters in sight in a spare corner of the map, for want
// of a sidebar. Rather than hide what matters it lists fewer, or none.
func (s *Scene) drawRoster(f *widget.Frame, origin image.Point, open image.Rectangle) {
	all, border := bossFirst(s.View.Monsters), 0
	if !f.Theme.Shaded() { // Nothing else would set it off from the map.
		border = 1
	}
	open.Max.Y-- // the hero's conditions
	for count := min(len(all), rosterRows); count > 0; count-- {
		names, intents := 0, len("wandering")
		for i := range all[:count] {
			names, intents = max(names, len(all[i].Kind.Name)), max(intents, len(s.intent(&all[i]).Text))
		}
		size := image.Pt(min(names+foeBar+intents+6, grid.Width*3/5), min(len(all), count+1))
		area, harmless := s.corner(origin, open, size.Add(image.Pt(2*border, 2*border)))
		if !harmless {
			continue
		}
		if border > 0 {
			f.Tooltip(area)
		}
		s.listMonsters(f, area.Inset(border), all[:count], names)
		return
	}
}

// bossFirst keeps a boss on a list that is cut short.
func bossFirst(monsters []view.Monster) []view.Monster {
	i := slices.IndexFunc(monsters, func(m view.Monster) bool { return m.Kind.Traits.Has(view.Sealing) })
	if i <= 0 {
		return monsters
	}
	return slices.Concat(monsters[i:i+1], monsters[:i], monsters[i+1:])
}

func (s *Scene) listMonsters(f *widget.Frame, area image.Rectangle, listed []view.Monster, nameWidth int) {
	f.Fill(area, ' ', f.Theme.Text(words.Plain, theme.Panel))
	for i := range listed {
		m := &listed[i]
		pen := s.foePen(f, area, i, m, theme.Panel)
		pen.PadTo(pen.X + 1)
		pen.Sprite(m.Kind.Render)
		pen.Say(words.Plain, " ", m.Kind.Name)
		pen.PadTo(area.Min.X + nameWidth + 4)
		s.drawCondition(&pen, m)
	}
	if more := len(s.View.Monsters) - len(listed); more > 0 {
		pen := f.Pen(area, len(listed), theme.Panel)
		pen.Say(words.Faint, " and ", strconv.Itoa(more), " more")
	}
}
