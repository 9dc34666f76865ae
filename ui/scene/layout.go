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
