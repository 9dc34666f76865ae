package scene

import (
	"image"
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// floor is the map's part of a frame, addressed by tile.
type floor struct {
	f      *widget.Frame
	origin image.Point
}

func (m floor) at(p grid.Point) canvas.Cell { return m.f.At(m.origin.X+p.X, m.origin.Y+p.Y) }

func (m floor) set(p grid.Point, r rune, style canvas.Style) {
	m.f.Set(m.origin.X+p.X, m.origin.Y+p.Y, r, style)
}

// put draws a glyph on the ground that is there.
func (m floor) put(p grid.Point, r rune, colour canvas.Colour, attr canvas.Attr) {
	m.set(p, r, canvas.Style{Fg: colour, Bg: m.at(p).Bg, Attr: attr})
}

func (m floor) wash(tiles []grid.Point, colour canvas.Colour) {
	for _, p := range tiles {
		cell := m.at(p)
		m.set(p, cell.Rune, m.f.Theme.Wash(cell.Style, colour))
	}
}

// tint colours the ground under a glyph, where there are colours enough.
func (m floor) tint(p grid.Point, hue view.Hue) {
	if t, cell := m.f.Theme, m.at(p); t.Shaded() {
		m.set(p, cell.Rune, canvas.Style{Fg: cell.Fg, Bg: t.Wash(cell.Style, t.Hue(hue)).Bg, Attr: cell.Attr &^ canvas.Bold})
	}
}

func (s *Scene) drawMap(f *widget.Frame, area image.Rectangle) {
	defer f.Clip(f.Clip(area))
	f.SpotMap(area)
	m := floor{f, area.Min}
	s.drawLand(m)
	s.drawHeard(m)
	s.drawSprites(m)
	s.drawFollowers(m)
	s.drawMarks(m)
	s.drawAim(m)
	s.Flash.draw(m, s.View)
}

func (s *Scene) drawLand(m floor) {
	v, t := s.View, m.f.Theme
	land, lit := t.Land(v.Region.ID), lamplit(v)
	for i, tile := range &v.Map {
		if tile.Terrain == grid.Unknown {
			continue
		}
		p := grid.PointAt(i)
		cell := land[tile.Terrain][theme.Remembered]
		switch {
		case !v.Visible.Has(p):
		case tile.Cloud != grid.Clear:
			cell = t.Cloud(tile.Cloud)
		case lit.Has(p):
			cell = land[tile.Terrain][theme.Bright]
		case tile.Dark:
			cell = land[tile.Terrain][theme.Gloom]
		case t.Lantern():
			cell = land[tile.Terrain][lantern(p.Sub(v.Hero.At))]
		default:
			cell = land[tile.Terrain][theme.Lit]
		}
		m.set(p, cell.Rune, cell.Style)
	}
}

// lamplit returns the tiles beside something that gives light.
func lamplit(v *view.View) (lit grid.Set) {
	for p := range v.Visible.All() {
		if tile := v.Map.At(p); tile.Cloud == grid.Fire || tile.Terrain == grid.Molten || tile.Terrain == grid.Shrine {
			for near := range grid.Disc(p, 2) {
				lit.Add(near)
			}
		}
	}
	return lit
}

// lantern is the light at an offset from the hero. A cell is about twice as
// tall as it is wide, so rows count for more.
func lantern(offset grid.Point) theme.Glow {
	switch squared := offset.X*offset.X + 3*offset.Y*offset.Y; {
	case squared <= 16:
		return theme.Bright
	case squared <= 52:
		return theme.Lit
	case squared <= 120:
		return theme.Dim
	default:
		return theme.Gloom
	}
}

func (s *Scene) drawHeard(m floor) {
	t := m.f.Theme
	for i := range s.View.Heard {
		heard := &s.View.Heard[i]
		glyph, _ := t.Sprite(heardIcon(heard))
		colour := t.Text(words.Heard, theme.Page).Fg
		switch {
		case s.View.Visible.Has(heard.At) && heard.Kind == nil:
		case heard.Sound.Hums():
			m.put(heard.At, glyph, t.Text(words.Loot, theme.Page).Fg, canvas.Bold)
		case heard.Kind != nil && heard.Kind.Traits.Has(view.Dreadful):
			m.put(heard.At, glyph, t.Text(words.Bad, theme.Page).Fg, canvas.Bold|canvas.Underline)
		case heard.Kind != nil:
			m.put(heard.At, glyph, colour, canvas.Underline)
			if heard.Asleep {
				m.tint(heard.At, view.Blue)
			}
		case heard.Age > view.StepTicks:
			m.put(heard.At, glyph, t.Faded(colour), 0)
		default:
			m.put(heard.At, glyph, colour, canvas.Bold)
		}
	}
}

// heardIcon stands for a sound, which may be nil: by its maker's letter, if the hero knows that.
func heardIcon(heard *view.Heard) view.Render {
	switch {
	case heard != nil && heard.Kind != nil:
		return view.Render{Glyph: heard.Kind.Render.Glyph, ASCII: heard.Kind.Render.ASCII, Hue: view.Cyan}
	case heard != nil && heard.Sound.Hums():
		return view.Render{Glyph: theme.HumGlyph, ASCII: theme.HeardGlyph, Hue: view.Yellow}
	default:
		return view.Render{Glyph: theme.HeardGlyph, Hue: view.Cyan}
	}
}

func (s *Scene) drawSprites(m floor) {
	v, t := s.View, m.f.Theme
	for _, sprite := range v.Sprites {
		glyph, colour := t.Sprite(sprite.Render)
		attr := canvas.Bold
		if trap := v.TrapAt(sprite.At); trap != nil && !trap.Armed && sprite.Layer == view.TrapLayer {
			colour, attr = t.Text(words.Faint, theme.Page).Fg, 0
		}
		if sprite.Layer != view.MonsterLayer && t.Shaded() && !t.Lantern() {
			attr = 0 // Ending bold resends both colours.
		}
		if ground := v.Map.Terrain(sprite.At); t.Shaded() && (ground.Wet() || ground == grid.Molten) { // or its hue could drown
			m.set(sprite.At, ' ', t.Text(words.Plain, theme.Panel))
		}
		m.put(sprite.At, glyph, colour, attr)
	}
	for i := range v.Monsters {
		if monster := &v.Monsters[i]; monster.Mind == view.Asleep {
			m.tint(monster.At, view.Blue)
		}
	}
	for i := range v.Items {
		switch loot := &v.Items[i]; {
		case !loot.Prize || loot.At == v.Hero.At || v.MonsterAt(loot.At) != nil || v.FollowerAt(loot.At) != nil:
		case loot.Sealed:
			m.put(loot.At, m.at(loot.At).Rune, t.Faded(t.Hue(view.Grey)), canvas.Dim)
		default:
			m.wash([]grid.Point{loot.At}, t.Hue(view.Yellow))
		}
	}
}

// drawAim shows a path, an area, who would hear, and what is in focus.
func (s *Scene) drawAim(m floor) {
	v, t := s.View, m.f.Theme
	m.wash(s.preview.Path, t.Hue(view.Cyan))
	m.wash(s.preview.Area, t.Hue(view.Orange))
	for i := range v.Monsters {
		if monster := &v.Monsters[i]; slices.Contains(s.preview.Hearers, monster.ID) {
			cell := m.at(monster.At)
			cell.Attr |= canvas.Underline
			m.set(monster.At, cell.Rune, cell.Style)
		}
	}
	for i := range v.Timeline {
		if job := &v.Timeline[i]; s.Focus.holds(job) {
			m.wash(job.Tiles, t.Hue(view.Yellow))
			m.wash(job.Covers, t.Hue(view.Yellow))
		}
	}
	if !s.Focus.OnMap {
		return
	}
	if trap := v.TrapAt(s.Focus.At); trap != nil && trap.Armed && len(s.Card) > 0 {
		m.wash(trap.Tiles, t.Hue(view.Orange))
	}
	style := t.Text(words.Strong, theme.Page)
	style.Attr |= canvas.Reverse
	m.set(s.Focus.At, m.at(s.Focus.At).Rune, style)
}
