package scene

import (
	"cmp"
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
	"knell/ui/theme"
	"knell/ui/words"
)

// turnTicks is the time until the hero's next turn: after a step, or after what is foreseen.
// An edit is all but instant, so what counts then is the step that follows it.
func (s *Scene) turnTicks() int {
	if s.preview.After != nil {
		return s.preview.Ticks + s.View.Hero.Pace
	}
	return cmp.Or(s.preview.Ticks, s.View.Hero.Pace)
}

// drawMarks shows where wind-ups and fuses will land, the soonest on top.
func (s *Scene) drawMarks(m floor) {
	jobs := s.View.Timeline
	for i := range jobs {
		if jobs[i].Follows() {
			s.drawReach(m, &jobs[i])
		}
	}
	for i := range slices.Backward(jobs) {
		job := &jobs[i]
		if job.Follows() {
			s.mark(m, job, s.View.Hero.At)
		}
		for _, p := range job.Tiles {
			s.mark(m, job, p)
		}
	}
	for i := range jobs {
		s.drawNumber(m, &jobs[i])
	}
}

func (s *Scene) occupied(p grid.Point) bool {
	return slices.ContainsFunc(s.View.Sprites, func(sprite view.Sprite) bool { return sprite.At == p })
}

func (s *Scene) mark(m floor, job *view.Job, p grid.Point) {
	t, soon := m.f.Theme, job.In < s.turnTicks()
	style, glyph := t.Marked(soon), m.at(p).Rune
	if job.Who.Hero {
		style, soon = t.Wash(t.Text(words.Good, theme.Page), t.Hue(view.Green)), false
	}
	switch {
	case !s.occupied(p):
		if glyph = cmp.Or(s.number(job), t.Glyph(theme.MarkGlyph)); t.Shaded() && soon { // or a monster would be lost among the crosses
			style.Fg, style.Attr = style.Fg.Mix(style.Bg, 45), 0
		}
	case soon:
	case t.Shaded():
		style.Fg = t.Text(words.Strong, theme.Page).Fg
	default: // With no glyph to say so, it must stand out.
		style.Attr |= canvas.Reverse
	}
	m.set(p, glyph, style)
}

// drawReach shades the ground within which a blow follows the hero, unless that is most of a room.
func (s *Scene) drawReach(m floor, job *view.Job) {
	const furthest = 3
	v, reach := s.View, job.Move.Reach()
	if reach > furthest || job.Who.Kind == nil {
		return
	}
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			p := job.Who.At.Shift(x, y)
			if grid.Interior(p) && !s.occupied(p) && v.Map.Terrain(p).Walkable() && v.Map.Reaches(job.Who.At, p, reach) {
				m.set(p, m.at(p).Rune, m.f.Theme.Followed())
			}
		}
	}
}

// number is the digit that tells a wind-up, its doer and its marks from those of another monster
// with the same letter, or else zero. It is the job's place on the timeline, as an edit counts them.
func (s *Scene) number(job *view.Job) rune {
	if job.Kind != view.WindupJob || job.Who.Kind == nil || len(job.Tiles) == 0 && !job.Follows() {
		return 0
	}
	twin := func(m view.Monster) bool {
		return m.ID != job.Who.ID && m.Kind.Render.Glyph == job.Who.Kind.Render.Glyph
	}
	place := slices.IndexFunc(cmp.Or(s.present, s.View).Timeline, func(j view.Job) bool { return j.ID == job.ID })
	if place < 0 || place >= 9 || !slices.ContainsFunc(s.View.Monsters, twin) {
		return 0
	}
	return '1' + rune(place)
}

// drawNumber puts a wind-up's number on bare ground beside its doer, as far as it can be from its twins.
func (s *Scene) drawNumber(m floor, job *view.Job) {
	v, digit := s.View, s.number(job)
	if digit == 0 || v.MonsterAt(job.Who.At) == nil {
		return
	}
	best, least := grid.Point{}, len(v.Monsters)+1
	for _, step := range [...]grid.Point{{X: 1}, {X: -1}, {Y: -1}, {Y: 1}} {
		p := job.Who.At.Add(step)
		if ground := v.Map.Terrain(p); s.occupied(p) || v.MarkAt(p) != nil || !ground.Loose() && ground != grid.Wall {
			continue
		}
		beside := 0
		for i := range v.Monsters {
			if grid.Squared(v.Monsters[i].At, p) == 1 {
				beside++
			}
		}
		if beside < least {
			best, least = p, beside
		}
	}
	if least <= len(v.Monsters) {
		m.set(best, digit, m.f.Theme.Text(words.Accent, theme.Page))
	}
}
