package scene

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// chip is an entry of the timeline row: one job, or a run of like ones.
type chip struct {
	jobs      []view.Job
	when      string
	number    rune // of a wind-up that has a twin
	label     string
	damage    string
	important bool
	shown     bool
}

const (
	chipGap      = 1
	overflowRoom = len(" +99! ")
	maxGroup     = 6
)

func (c *chip) width() int {
	width := len(c.when) + 2 + chipGap
	if hasGlyph(&c.jobs[0]) {
		width += 1 + len(c.jobs)
	}
	for _, text := range [...]string{c.label, c.damage} {
		if text != "" {
			width += 1 + canvas.Width(text)
		}
	}
	if c.number != 0 {
		width++
	}
	if c.jobs[0].Threat {
		width++
	}
	return width
}

func hasGlyph(job *view.Job) bool { return !job.Who.Hero && job.Who != view.Who{} }

func routine(job *view.Job) bool {
	return job.Kind == view.TurnJob && !job.Threat && !job.Fixed && job.Who.Kind != nil
}

// alike reports whether two jobs can share a chip: routine turns, or the fuses
// of a row of machines. A threat always has its own.
func alike(a, b *view.Job) bool {
	if routine(a) && routine(b) {
		return true
	}
	return a.Kind != view.TurnJob && a.Kind == b.Kind && a.In == b.In && !a.Threat && !b.Threat && a.Fixed == b.Fixed &&
		a.Who.Follower == b.Who.Follower &&
		hasGlyph(a) && hasGlyph(b) && words.JobLabel(a) == words.JobLabel(b)
}

// chips groups the timeline's jobs, keeping apart those before and after the hero's turn.
func (s *Scene) chips(chips []chip) []chip {
	jobs := s.View.Timeline
	for len(jobs) > 0 {
		job, n := &jobs[0], 1
		for n < min(len(jobs), maxGroup) && s.number(job) == 0 && s.number(&jobs[n]) == 0 && alike(job, &jobs[n]) && job.In < s.turnTicks() == (jobs[n].In < s.turnTicks()) {
			n++
		}
		c := chip{jobs: jobs[:n], number: s.number(job), when: strconv.Itoa(job.In), important: job.Kind == view.TollJob}
		if last := jobs[n-1].In; last != job.In {
			c.when += "-" + strconv.Itoa(last)
		}
		if c.label = words.JobLabel(job); n > 1 && routine(job) {
			c.label = "act"
		}
		switch {
		case job.Follows():
			c.label += "→@"
		case (job.Who.Hero || job.Who.Follower) && job.Kind == view.WindupJob:
			c.label = "your " + c.label
		}
		if job.Fixed && s.present == nil {
			c.label += " (fixed)"
		}
		if job.Threat && job.Damage.Max > 0 {
			c.damage = words.Span(job.Damage)
		}
		for i := range c.jobs {
			c.important = c.important || s.Focus.holds(&c.jobs[i])
		}
		chips, jobs = append(chips, c), jobs[n:]
	}
	return chips
}

// fit chooses the chips to show in some room: threats first, shortened if they
// must be; then the toll and the focus; then marks; then the rest, soonest first.
func fit(chips []chip, room int) {
	threats := 0
	for i := range chips {
		if chips[i].jobs[0].Threat {
			threats += chips[i].width()
		}
	}
	for _, terse := range [...]bool{false, true} { // The harm matters more than its name, so it goes last.
		for i := range slices.Backward(chips) {
			if c := &chips[i]; c.jobs[0].Threat && threats > room {
				threats -= c.width()
				if c.label = ""; terse {
					c.damage = ""
				}
				threats += c.width()
			}
		}
	}
	for _, wanted := range [...]func(chip) bool{ // By value, so that the chips can stay on the stack.
		func(c chip) bool { return c.jobs[0].Threat },
		func(c chip) bool { return c.important },
		func(c chip) bool { return len(c.jobs[0].Tiles)+len(c.jobs[0].Covers) > 0 },
		func(chip) bool { return true },
	} {
		for i := range chips {
			if c := &chips[i]; !c.shown && wanted(*c) {
				if c.width() > room {
					break
				}
				c.shown, room = true, room-c.width()
			}
		}
	}
}

func (s *Scene) drawTimeline(f *widget.Frame, area image.Rectangle) {
	f.Fill(area, ' ', f.Theme.Text(words.Plain, theme.Panel))
	f.Spot(area, widget.Target{Action: keys.Timeline})
	pen := f.Pen(area, 0, theme.Panel)
	pen.Say(words.Faint, " NOW ► ")
	ticks := strconv.Itoa(s.turnTicks())
	chips := s.chips(make([]chip, 0, 12))
	fit(chips, pen.Room()-len("| 10 YOU |")-1-overflowRoom)

	hidden, tone, heroDrawn := 0, words.Faint, false
	drawHero := func() {
		if !heroDrawn {
			pen.Styled("│", f.Theme.Rule(theme.Panel))
			pen.Say(words.Strong, " ", ticks, " YOU ")
			pen.Styled("│", f.Theme.Rule(theme.Panel))
		}
		heroDrawn = true
	}
	for i := range chips {
		c := &chips[i]
		if c.jobs[0].In >= s.turnTicks() {
			drawHero()
		}
		if c.shown {
			s.drawChip(&pen, c)
		} else if hidden += len(c.jobs); c.jobs[0].Threat {
			tone = words.Bad
		}
	}
	drawHero()
	if hidden > 0 {
		pen.Say(tone, " +", strconv.Itoa(hidden))
	}
	if tone == words.Bad {
		pen.Say(tone, "!")
	}
}

func (s *Scene) drawChip(pen *widget.Pen, c *chip) {
	job, start := &c.jobs[0], pen.X
	tone := words.JobTone(job)
	switch {
	case len(c.jobs) == 1 && s.Focus.holds(job):
		pen.Surface = theme.Selected
	case job.Threat && job.Kind != view.TurnJob:
		pen.Surface = theme.Alarm
	}
	surface := pen.Surface
	if job.Threat {
		pen.Say(tone, " ", c.when, " ")
	} else { // In the tone of the turn count, so that a quiet step needs one colour fewer.
		pen.Say(words.Plain, " ", c.when, " ")
	}
	if hasGlyph(job) {
		for i := range c.jobs {
			if s.Focus.holds(&c.jobs[i]) {
				pen.Surface = theme.Selected
			}
			pen.Sprite(JobIcon(s.View, &c.jobs[i]))
			pen.Surface = surface
		}
		if c.number != 0 {
			pen.Say(words.Accent, string(c.number))
		}
		pen.Say(tone, " ")
	}
	text := strings.TrimSpace(c.label + " " + c.damage)
	if text == "" {
		pen.X--
	}
	if pen.Say(tone, text); job.Threat {
		pen.Say(tone, "!")
	}
	pen.Say(tone, " ")
	pen.SpotFrom(start, widget.Target{Job: job.ID})
	for i := 1; i < len(c.jobs); i++ {
		glyph := *pen
		glyph.X = start + len(c.when) + 3 + i
		glyph.SpotFrom(glyph.X-1, widget.Target{Job: c.jobs[i].ID})
	}
	pen.Surface = theme.Panel
	pen.X += chipGap
}

// JobIcon is the glyph of a job's doer, or zero if it is the hero's or the floor's.
func JobIcon(v *view.View, job *view.Job) view.Render {
	switch {
	case !hasGlyph(job):
		return view.Render{}
	case job.Who.Kind == nil:
		return heardIcon(v.HeardOf(job.Who.ID))
	case job.Who.Follower:
		return FollowerIcon(job.Who.Kind)
	default:
		return job.Who.Kind.Render
	}
}
