package scene

import (
	"image"
	"strconv"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

func healthTone(health, most int) words.Tone {
	switch {
	case health*3 <= most:
		return words.Bad
	case health*3 <= most*2:
		return words.Warning
	default:
		return words.Good
	}
}

func (s *Scene) drawStatus(f *widget.Frame, area image.Rectangle) {
	v, hero := s.View, &s.View.Hero
	f.Fill(area, ' ', f.Theme.Text(words.Plain, theme.Panel))
	pen := f.Pen(area, 0, theme.Panel)
	tone := healthTone(hero.Health, hero.Max)
	if tone == words.Bad {
		pen.Surface = theme.Alarm
	}
	pen.Say(words.Faint, " HP ")
	pen.Say(words.Strong, strconv.Itoa(max(hero.Health, 0)), "/", strconv.Itoa(hero.Max), " ")
	pen.Surface = theme.Panel
	pen.Bar(10, hero.Health, hero.Max, tone)
	figure := func(label string, tone words.Tone, value ...string) {
		pen.Say(words.Faint, "  ", label, " ")
		pen.Say(tone, value...)
	}
	figure("Depth", words.Plain, strconv.Itoa(v.Depth))
	figure("Turn", words.Plain, strconv.Itoa(v.Turn))
	figure("Clamour", words.Plain, strconv.Itoa(v.Clamour.Level))
	if tone = words.Heard; hero.Noise > 2*grid.Floor.Loudness() {
		tone = words.Warning
	}
	figure("Noise", tone, strconv.Itoa(hero.Noise))
	if s.Keys != nil {
		s.drawMenuButtons(pen)
	}
}

func (s *Scene) drawMenuButtons(pen widget.Pen) {
	help := s.Keys.Name(keys.Help)
	if width := len(help) + len("  help  = "); width <= pen.Room() {
		pen.X = pen.Limit - width
		x := pen.X
		pen.Say(words.Accent, " ", help)
		pen.Say(words.Faint, " help ")
		pen.SpotFrom(x, widget.Target{Action: keys.Help})
	}
	pen.X = pen.Limit - 3
	pen.Say(words.Accent, " ≡ ")
	pen.SpotFrom(pen.X-3, widget.Target{Key: keys.Esc})
}

func (s *Scene) drawSpectators(f *widget.Frame, floor image.Rectangle) {
	if s.Spectators > 0 {
		text := " " + strconv.Itoa(s.Spectators) + " watching "
		pen := f.Pen(floor, floor.Dy()-1, theme.Panel)
		pen.X = pen.Limit - len(text)
		pen.Say(words.Heard, text)
	}
}

// drawConditions lists what ails or aids the hero along the map's bottom row,
// which is only ever wall.
func (s *Scene) drawConditions(f *widget.Frame, floor image.Rectangle) {
	v := s.View
	pen := f.Pen(floor, floor.Dy()-1, theme.Panel)
	for status := range view.Statuses {
		if !v.Hero.Statuses.Has(status) {
			continue
		}
		pen.Say(words.StatusTone(status), " ", words.Capital(words.Status(status)), " ")
		for i := range v.Timeline {
			if job := &v.Timeline[i]; job.Kind == view.StatusJob && job.Who.Hero && job.Status == status {
				pen.Say(words.Faint, strconv.Itoa(job.In), " ")
			}
		}
	}
	if v.Drowned {
		pen.Say(words.Time, " The toll drowns all noise ")
	}
	if v.Hero.Keys > 0 {
		pen.Say(words.Loot, " ", words.Count(v.Hero.Keys, "key"), " ")
	}
}
