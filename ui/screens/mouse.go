package screens

import (
	"slices"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// point does what the mouse asks for on the map and the timeline.
func (p *playScreen) point(in widget.Input) {
	focus := p.focusOn(in.Target)
	switch {
	case in.Gesture == widget.WheelUp:
		p.openLog()
	case in.Gesture == widget.WheelDown:
	case in.Gesture == widget.RightClick && (!focus.OnMap || focus.At == p.v.Hero.At):
		p.openActions()
	case in.Gesture == widget.RightClick:
		p.look(focus)
	case focus.Job != 0:
		p.openTimeline(nil).choose(focus.Job)
	case focus.OnMap:
		p.goTo(focus.At)
	}
}

// goTo does the obvious thing about a tile.
func (p *playScreen) goTo(at grid.Point) {
	p.u.popAll()
	v, strike := p.v, view.Command{Verb: view.Attack, At: at}
	switch ground := v.Map.Terrain(at); {
	case at == v.Hero.At && (v.LootAt(at) != nil || ground == grid.Shrine):
		p.do(keys.PickUp)
	case at == v.Hero.At && ground == grid.Stairs:
		p.do(keys.Descend)
	case at == v.Hero.At:
		p.do(keys.Wait)
	case grid.Distance(at, v.Hero.At) == 1:
		p.attempt(view.Command{Verb: view.Step, At: at})
	case v.MonsterAt(at) != nil && len(p.game.Preview(strike).Hits) > 0:
		p.attempt(strike)
	default:
		p.startErrand(keys.Travel, auto.Travel(at))
	}
}

// focusOn returns the job or the tile that the mouse is on.
func (p *playScreen) focusOn(target widget.Target) scene.Focus {
	if job := p.job(target.Job); job != nil {
		return scene.JobFocus(job)
	}
	return scene.Focus{OnMap: target.OnMap, At: grid.Point(target.Tile)}
}

func (p *playScreen) describe(focus scene.Focus) []words.Entry {
	if job := p.job(focus.Job); job != nil {
		return []words.Entry{{Title: words.JobLabel(job), Render: scene.JobIcon(job), Body: []words.Text{{words.Job(p.v, job)}}}}
	}
	return words.Look(p.v, focus.At)
}

func (p *playScreen) job(id view.JobID) *view.Job {
	if i := slices.IndexFunc(p.v.Timeline, func(j view.Job) bool { return j.ID == id }); i >= 0 && id != 0 {
		return &p.v.Timeline[i]
	}
	return nil
}

// notable reports whether the mouse rests on more than bare stone.
func (p *playScreen) notable(focus scene.Focus) bool {
	if !focus.OnMap || focus.Job != 0 {
		return focus.Job != 0
	}
	at, tile := focus.At, p.v.Map.At(focus.At)
	return tile.Terrain > grid.Floor || tile.Cloud != grid.Clear || p.v.MarkAt(at) != nil || slices.Contains(p.sights(), at)
}
