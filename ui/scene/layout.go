package scene

import (
	"image"

	"knell/levels/grid"
	"knell/ui/widget"
)

const (
	narrowSidebar = 20
	widestSidebar = 44
	tallest       = 44
)

type layout struct{ timeline, floor, status, messages, toolbar, sidebar image.Rectangle }

// layOut centres the scene in a window that is larger than it can use.
func layOut(window image.Rectangle) layout {
	width := MinWidth
	if window.Dx() >= MinWidth+narrowSidebar {
		width += widestSidebar
	}
	all := widget.Centred(window, width, tallest)
	rows := func(from, count, right int) image.Rectangle {
		return image.Rect(all.Min.X, all.Min.Y+from, right, all.Min.Y+from+count)
	}
	mapEdge := all.Min.X + grid.Width
	l := layout{timeline: rows(0, 1, all.Max.X), floor: rows(1, grid.Height, mapEdge), status: rows(1+grid.Height, 1, mapEdge)}
	l.messages = image.Rect(all.Min.X+1, l.status.Max.Y, mapEdge-1, all.Max.Y)
	if all.Dy() >= MinHeight+2 {
		l.toolbar = rows(all.Dy()-1, 1, mapEdge)
		l.messages.Max.Y--
	}
	if all.Max.X > mapEdge {
		l.sidebar = image.Rect(mapEdge, l.floor.Min.Y, all.Max.X, all.Max.Y)
	}
	return l
}

// Corner returns where a panel of the given size hides the least: in the
// sidebar if that is wide enough, or else in a corner of the map.
func (s *Scene) Corner(f *widget.Frame, size image.Point) image.Rectangle {
	l := layOut(f.Bounds())
	if l.sidebar.Dx() < size.X {
		return s.corner(l.floor, size)
	}
	l.sidebar.Max.Y = min(l.sidebar.Max.Y, l.sidebar.Min.Y+size.Y)
	return l.sidebar
}

// corner returns the corner of the map in which a box of the given size hides
// the least that matters.
func (s *Scene) corner(floor image.Rectangle, size image.Point) image.Rectangle {
	size.Y = min(size.Y, floor.Dy())
	var best image.Rectangle
	least := -1
	far := floor.Size().Sub(size)
	for _, at := range [...]image.Point{{X: far.X}, {}, far, {Y: far.Y}} {
		box := image.Rectangle{Min: at, Max: at.Add(size)}
		if cost := s.hidden(box); least < 0 || cost < least {
			best, least = box.Add(floor.Min), cost
		}
	}
	return best
}

// hidden weighs what a box over some tiles would hide.
func (s *Scene) hidden(box image.Rectangle) (cost int) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			switch p := grid.Pt(x, y); {
			case s.Focus.OnMap && p == s.Focus.At:
				cost += 1_000_000
			case p == s.View.Hero.At:
				cost += 100_000
			case s.View.Visible.Has(p):
				cost += 100
			case s.View.Map.Terrain(p) != grid.Unknown:
				cost++
			}
		}
	}
	return cost
}
