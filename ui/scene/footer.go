package scene

import (
	"fmt"
	"image"
	"strconv"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// gaugeCells is the length of clamour's gauge, up to the last mark.
const gaugeCells = 12

// drawFooter fills the map's bottom row, which is only ever wall: what ails or aids the hero, then clamour.
func (s *Scene) drawFooter(f *widget.Frame, floor image.Rectangle) {
	v := s.View
	pen := f.Pen(floor, floor.Dy()-1, theme.Panel)
	if v.Hero.Held != nil {
		s.drawButton(&pen, keys.LetGo, words.Good, words.Holding(&v.Hero))
	}
	s.drawCompany(&pen)
	s.drawConditions(&pen)
	if countsTolls(v) {
		return
	}
	if v.Clamour.Affords(view.PealClamour) && len(v.Monsters) > 0 && s.Keys != nil {
		s.drawButton(&pen, keys.Peal, words.Time, "peal")
	}
	s.drawClamour(pen)
}

func (s *Scene) drawConditions(pen *widget.Pen) {
	v := s.View
	for status := range v.Hero.Statuses.All() {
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

// drawClamour ends a row with the meter. Short of room, it drops the gauge, and then what the next mark does.
func (s *Scene) drawClamour(pen widget.Pen) {
	meter := &s.View.Clamour
	level, next := strconv.Itoa(meter.Level)+" ", words.NextMark(meter)+" "
	if by := s.preview.Clamour; by != 0 && s.present == nil {
		level = fmt.Sprintf("%d%+d ", meter.Level, by)
	}
	label := " Clamour "
	if meter.Brazen && meter.Affords(view.PealClamour) { // No mark on the gauge says so.
		label = " Clamour to spend "
	}
	width, gauge := len(label)+len(level), gaugeCells+len(meter.Marks)+1
	if width+len(next)+gauge > pen.Room() {
		gauge = 0
	}
	if width+len(next) > pen.Room() {
		next = ""
	}
	tone := [...]words.Tone{words.Time, words.Warning, words.Bad}[min(meter.Passed, 2)]
	pen.X = pen.Limit - width - gauge - len(next)
	pen.Say(words.Faint, label)
	pen.Say(words.Strong, level)
	if gauge > 0 {
		drawGauge(&pen, meter, tone)
	}
	pen.Say(words.Faint, next)
}

// drawGauge draws a stretch of bar up to each mark, and then that mark.
func drawGauge(pen *widget.Pen, meter *view.Clamour, tone words.Tone) {
	from, drawn := 0, 0
	for mark, to := range meter.Marks {
		end := min(max(to*gaugeCells/max(meter.Marks[view.WardenMark], 1), drawn), gaugeCells)
		pen.Bar(end-drawn, meter.Level-from, to-from, tone)
		if mark < meter.Passed {
			pen.Say(tone, "×")
		} else {
			pen.Say(words.Plain, "│")
		}
		from, drawn = to, end
	}
	pen.Say(tone, " ")
}
