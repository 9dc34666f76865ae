package dungeon

import (
	"slices"

	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// point does what the mouse asks for on the map and the timeline.
func (d *mapScreen) point(in widget.Input) {
	focus := d.focusOn(in.Target)
	switch {
	case in.Gesture == widget.WheelUp:
		d.do(keys.Log)
	case in.Gesture == widget.WheelDown:
	case in.Gesture == widget.RightClick && (!focus.OnMap || focus.At == d.run.View().Hero.At):
		d.openActions()
	case in.Gesture == widget.RightClick:
		d.look(focus)
	case focus.Job != 0:
		order, _ := d.run.Order(keys.Edit)
		d.edit(order.Prompt, focus.Job)
	case focus.OnMap:
		d.submit(d.run.Visit(focus.At))
	}
}

// focusOn returns the job or the tile that the mouse is on.
func (d *mapScreen) focusOn(target widget.Target) scene.Focus {
	if job := d.run.View().Job(target.Job); job != nil {
		return scene.JobFocus(job)
	}
	return scene.Focus{OnMap: target.OnMap, At: grid.Point(target.Tile)}
}

func (d *mapScreen) describe(focus scene.Focus) []words.Entry {
	if job := d.run.View().Job(focus.Job); job != nil {
		return []words.Entry{{Title: words.JobLabel(job), Render: scene.JobIcon(d.run.View(), job), Body: []words.Text{{words.Job(d.run.View(), job)}}}}
	}
	return words.Look(d.run.View(), focus.At)
}

// notable reports whether the mouse rests on more than bare stone.
func (d *mapScreen) notable(focus scene.Focus) bool {
	if !focus.OnMap || focus.Job != 0 {
		return focus.Job != 0
	}
	at, tile := focus.At, d.run.View().Map.At(focus.At)
	return tile.Terrain > grid.Floor || tile.Cloud != grid.Clear || d.run.View().MarkAt(at) != nil || slices.Contains(d.run.Sights(), at)
}
