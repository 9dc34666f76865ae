package scene

import (
	"image"

	"knell/levels/grid"
	"knell/ui/widget"
)

// What it costs to cover a tile with a panel. Each outweighs a map full of the one before.
const (
	coversMemory = 1
	coversMatter = coversMemory * grid.Width * grid.Height
	coversHero   = coversMatter * grid.Width * grid.Height
	coversFocus  = coversHero * 2
)

// Corner returns where a panel of the given size hides the least: in the
// sidebar if that is wide enough, or else in a corner of the map.
func (s *Scene) Corner(f *widget.Frame, size image.Point) image.Rectangle {
	l := layOut(f.Bounds())
	if l.sidebar.Dx() >= size.X {
		l.sidebar.Max.Y = min(l.sidebar.Max.Y, l.sidebar.Min.Y+size.Y)
		return l.sidebar
	}
	open := l.floor
	if size.Y < open.Dy() { // It need not hide the conditions and clamour.
		open.Max.Y--
	}
	if len(s.Hint) > 0 && len(s.Card) == 0 {
		hint, _ := s.layOutHint(l.floor)
		open.Max.Y = hint.Min.Y
	}
	box, _ := s.corner(l.floor.Min, open, size)
	return box
}

// corner returns the corner of an open part of the map in which a box of the
// given size hides the least, and whether it hides nothing that matters there.
func (s *Scene) corner(origin image.Point, open image.Rectangle, size image.Point) (best image.Rectangle, harmless bool) {
	size.Y = min(size.Y, open.Dy())
	matters, least, far := s.matters(), int64(-1), open.Size().Sub(size)
	for _, at := range [...]image.Point{{X: far.X}, {}, far, {Y: far.Y}} {
		box := image.Rectangle{Min: at, Max: at.Add(size)}.Add(open.Min)
		if cost := s.hidden(box.Sub(origin), &matters); least < 0 || cost < least {
			best, least = box, cost
		}
	}
	return best, least < coversMatter
}

// matters returns the tiles that could bear on the next move: open ground in
// sight or near the hero, every thing, sound and mark, and what is being aimed.
func (s *Scene) matters() (tiles grid.Set) {
	const near = 4
	v := s.View
	for i := range v.Map {
		p := grid.PointAt(i)
		switch terrain := v.Map[i].Terrain; terrain {
		case grid.Unknown, grid.Wall:
		case grid.Stairs, grid.SealedStairs, grid.Shrine:
			tiles.Add(p)
		default:
			if v.Visible.Has(p) || grid.Distance(p, v.Hero.At) <= near {
				tiles.Add(p)
			}
		}
	}
	add := func(points ...grid.Point) {
		for _, p := range points {
			tiles.Add(p)
		}
	}
	for _, sprite := range v.Sprites {
		add(sprite.At)
	}
	for _, heard := range v.Heard {
		add(heard.At)
	}
	for i := range v.Timeline {
		add(v.Timeline[i].Tiles...)
		add(v.Timeline[i].Covers...)
	}
	add(s.preview.Path...)
	add(s.preview.Area...)
	return tiles
}

// hidden weighs what a box over some tiles would hide.
func (s *Scene) hidden(box image.Rectangle, matters *grid.Set) (cost int64) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			switch p := grid.Pt(x, y); {
			case s.Focus.OnMap && p == s.Focus.At:
				cost += coversFocus
			case p == s.View.Hero.At:
				cost += coversHero
			case matters.Has(p):
				cost += coversMatter
			case s.View.Map.Terrain(p) != grid.Unknown:
				cost += coversMemory
			}
		}
	}
	return cost
}
