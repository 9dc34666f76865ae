package scene

import (
	"image"
	"strconv"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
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
	if x := pen.X; countsTolls(v) {
		figure("Tolls", words.Plain, strconv.Itoa(v.Clamour.Level), "/", strconv.Itoa(v.Clamour.Marks[view.WardenMark]))
	} else {
		figure("Beats", words.Time, strings.Repeat("♦", hero.Beats))
		pen.Say(words.Faint, strings.Repeat("◊", max(hero.MaxBeats-hero.Beats, 0)))
		pen.SpotFrom(x, widget.Target{Action: keys.Edit})
	}
	if tone = words.Heard; hero.Noise > 2*grid.Floor.Loudness() {
		tone = words.Warning
	}
	figure("Noise", tone, strconv.Itoa(hero.Noise))
	if s.Keys != nil {
		s.drawMenuButtons(pen)
	}
}

// countsTolls reports whether a view is from a replay of the rules that had no beats, and counted tolls in place of clamour.
func countsTolls(v *view.View) bool { return v.Clamour.Marks[view.SealMark] == 0 }

// drawMenuButtons fills the end of a row from the right, with as many as fit.
func (s *Scene) drawMenuButtons(pen widget.Pen) {
	left, right := pen.X, pen.Limit-3
	for _, action := range [...]keys.Action{keys.Help, keys.Edit} {
		name := s.Keys.Name(action)
		if right -= canvas.Width(name) + len(action) + 3; right > left {
			pen.X = right
			s.drawButton(&pen, action, words.Faint, string(action))
		}
	}
	pen.X = pen.Limit - 3
	pen.Say(words.Accent, " ≡ ")
	pen.SpotFrom(pen.X-3, widget.Target{Key: keys.Esc})
}

// drawButton writes a label that can be clicked, after its action's key if there is a player to press it.
func (s *Scene) drawButton(pen *widget.Pen, action keys.Action, tone words.Tone, label string) {
	x := pen.X
	if s.Keys != nil {
		pen.Say(words.Accent, " ", s.Keys.Name(action))
	}
	pen.Say(tone, " ", label, " ")
	pen.SpotFrom(x, widget.Target{Action: action})
}

func (s *Scene) drawSpectators(f *widget.Frame, floor image.Rectangle) {
	if s.Spectators > 0 {
		text := " " + strconv.Itoa(s.Spectators) + " watching "
		pen := f.Pen(floor, 0, theme.Panel)
		pen.X = pen.Limit - len(text)
		pen.Say(words.Heard, text)
	}
}
