package scene

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

const foeBar = 5

// intent is a monster's wind-up, or else its state of mind.
func (s *Scene) intent(m *view.Monster) words.Phrase {
	for i := range s.View.Timeline {
		if job := &s.View.Timeline[i]; job.Kind == view.WindupJob && job.Who.ID == m.ID {
			text := words.JobLabel(job) + " in " + strconv.Itoa(job.In)
			if number := s.number(job); number != 0 {
				text = "[" + string(number) + "] " + text
			}
			return words.JobTone(job).Say(text)
		}
	}
	if s.View.FollowerAt(m.At) != nil {
		return words.Good.Say("follows you")
	}
	return words.Mind(m)
}

func (s *Scene) foePen(f *widget.Frame, area image.Rectangle, row int, m *view.Monster, on theme.Surface) widget.Pen {
	if s.Focus.OnMap && s.Focus.At == m.At {
		on = theme.Selected
	}
	pen := f.Pen(area, row, on)
	f.Spot(image.Rect(area.Min.X, pen.Y, area.Max.X, pen.Y+1), widget.Target{OnMap: true, Tile: image.Point(m.At)})
	return pen
}

func (s *Scene) drawCondition(pen *widget.Pen, m *view.Monster) {
	pen.Bar(foeBar, m.Health, m.Max, healthTone(m.Health, m.Max))
	intent := s.intent(m)
	pen.Say(intent.Tone, " ", intent.Text)
	for status := range view.Statuses {
		if m.Statuses.Has(status) && len(words.Status(status))+2 <= pen.Room() {
			pen.Say(words.Faint, ", ", words.Status(status))
		}
	}
	pen.PadTo(pen.Limit)
}

// drawSidebar keeps the pack at the bottom, so that it does not shift as monsters come and go.
func (s *Scene) drawSidebar(f *widget.Frame, area image.Rectangle) {
	defer f.Clip(f.Clip(area))
	f.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+1, area.Max.Y), f.Theme.Glyph('│'), f.Theme.Rule(theme.Page))
	area.Min.X++
	if area.Dx() > narrowSidebar {
		area.Min.X++
	}
	pen := f.Pen(area, 0, theme.Page)
	pen.Say(words.Accent, words.Capital(s.View.Region.Name))
	area.Min.Y += 2
	carried := 0
	for i := range s.View.Hero.Pack {
		carried += min(s.View.Hero.Pack[i].Count, 1)
	}
	if needed := 2 * (len(s.View.Monsters) + len(s.View.Followers)); area.Dy()-needed > carried+1 {
		pack := area
		pack.Min.Y = area.Max.Y - carried - 1
		area.Max.Y = pack.Min.Y - 1
		s.drawPack(f, pack)
	}
	s.drawSights(f, area)
}

func (s *Scene) drawSights(f *widget.Frame, area image.Rectangle) {
	v, row := s.View, 0
	creatures := slices.Concat(v.Monsters, v.Followers)
	for i := 0; i < len(creatures) && row+2 <= area.Dy()+1; i++ {
		m := &creatures[i]
		pen := s.foePen(f, area, row, m, theme.Page)
		pen.Sprite(s.icon(m))
		pen.Say(words.Plain, " ", m.Kind.Name)
		if health := strconv.Itoa(m.Health) + "/" + strconv.Itoa(m.Max); len(health) < pen.Room() {
			pen.Say(words.Faint, " ", health)
		}
		pen.PadTo(pen.Limit)
		pen = s.foePen(f, area, row+1, m, theme.Page)
		if area.Dx() > narrowSidebar {
			pen.PadTo(pen.X + 2)
		}
		s.drawCondition(&pen, m)
		row += 2
	}
	thing := func(at image.Point, r view.Render, name string) {
		if row < area.Dy() {
			pen := f.Pen(area, row, theme.Page)
			pen.Sprite(r)
			pen.Say(words.Faint, " ", name)
			pen.SpotFrom(area.Min.X, widget.Target{OnMap: true, Tile: at})
			row++
		}
	}
	for i := range v.Traps {
		if trap := &v.Traps[i]; trap.Armed && v.Visible.Has(trap.At) {
			thing(image.Point(trap.At), trap.Kind.Render, trap.Kind.Name)
		}
	}
	for i := range v.Items {
		if loot := &v.Items[i]; v.Visible.Has(loot.At) {
			thing(image.Point(loot.At), loot.Kind.Render, strings.TrimSuffix(words.ItemName(loot.Item)+", "+words.LootNote(loot), ", "))
		}
	}
}

func (s *Scene) drawPack(f *widget.Frame, area image.Rectangle) {
	f.Spot(area, widget.Target{Action: keys.Pack})
	pen := f.Pen(area, 0, theme.Page)
	pen.Say(words.Accent, "Pack")
	row := 1
	for _, item := range &s.View.Hero.Pack {
		if item.Count == 0 {
			continue
		}
		pen = f.Pen(area, row, theme.Page)
		pen.Sprite(item.Kind.Render)
		pen.Pipped(words.Plain.Say(" "+words.ItemName(item)), widget.Pips(item))
		if state := widget.State(item); len(state) < pen.Room() {
			pen.Say(words.Faint, " ", state)
		}
		row++
	}
}
