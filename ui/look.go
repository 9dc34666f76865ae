package ui

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// leap is how many tiles a run key moves a cursor.
const leap = 6

// cursor is a tile that keys and the mouse move about the map, with some
// likely tiles that Tab goes round.
type cursor struct {
	at    grid.Point
	stops []grid.Point
}

func (c *cursor) handle(in widget.Input) {
	step, run := in.Action.Direction()
	if run {
		step = step.Mul(leap)
	}
	switch i, n := slices.Index(c.stops, c.at), len(c.stops); {
	case in.Target.OnMap && (in.Gesture == widget.Hover || in.Gesture == widget.Click):
		c.at = grid.Point(in.Target.Tile)
	case n > 0 && (in.Key == keys.Tab || in.Key == "+" || in.Gesture == widget.WheelDown):
		c.at = c.stops[(i+1)%n]
	case n > 0 && (in.Key == keys.Backtab || in.Key == "-" || in.Gesture == widget.WheelUp):
		c.at = c.stops[(max(i, 0)+n-1)%n]
	default:
		c.at = grid.Pt(min(max(c.at.X+step.X, 0), grid.Width-1), min(max(c.at.Y+step.Y, 0), grid.Height-1))
	}
}

func (p *playScreen) foes() []grid.Point {
	var tiles []grid.Point
	for i := range p.v.Monsters {
		tiles = append(tiles, p.v.Monsters[i].At)
	}
	return tiles
}

// sights lists the tiles worth a look: monsters, then the rest by distance, then the hero.
func (p *playScreen) sights() []grid.Point {
	var others []grid.Point
	for _, sprite := range p.v.Sprites {
		others = append(others, sprite.At)
	}
	for _, heard := range p.v.Heard {
		others = append(others, heard.At)
	}
	tiles := p.foes()
	for _, at := range grid.NearestFirst(p.v.Hero.At, append(others, p.landmarks()...)) {
		if at != p.v.Hero.At && !slices.Contains(tiles, at) {
			tiles = append(tiles, at)
		}
	}
	return append(tiles, p.v.Hero.At)
}

func (p *playScreen) landmarks() []grid.Point {
	return p.v.Map.FindAll(grid.Stairs, grid.SealedStairs, grid.Shrine, grid.LockedDoor)
}

// firstSight is the nearest monster, or else the nearest thing in view.
func (p *playScreen) firstSight() scene.Focus {
	tiles := p.sights()
	if i := slices.IndexFunc(tiles, p.v.Visible.Has); i >= 0 {
		return scene.Focus{OnMap: true, At: tiles[i]}
	}
	return scene.Focus{OnMap: true, At: p.v.Hero.At}
}

func (p *playScreen) job(id view.JobID) *view.Job {
	if i := slices.IndexFunc(p.v.Timeline, func(j view.Job) bool { return j.ID == id }); i >= 0 && id != 0 {
		return &p.v.Timeline[i]
	}
	return nil
}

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

// lookScreen describes whatever a cursor is on.
type lookScreen struct {
	p *playScreen
	cursor
	scroll widget.Scroll
}

func (p *playScreen) look(focus scene.Focus) {
	p.u.Push(&lookScreen{p: p, cursor: cursor{focus.At, p.sights()}})
}

func (l *lookScreen) Draw(f *widget.Frame) {
	s, v := l.p.scene(), l.p.v
	s.Focus, s.Card, s.CardScroll = scene.Focus{OnMap: true, At: l.at}, words.Look(v, l.at), &l.scroll
	s.NoRoster = true
	s.Prompt = []words.Text{{
		words.Accent.Say("Look: "), words.Strong.Say(s.Card[0].Title), words.Plain.Say(", " + words.Bearing(v.Hero.At, l.at) + "."),
		words.Faint.Say(" Direction keys move the cursor."),
	}}
	s.Buttons = []widget.Button{{Key: keys.Tab, Label: "next thing"}, {Key: keys.Enter, Label: "go there"}, back}
	if v.Outcome != view.Playing {
		s.Buttons = slices.Delete(s.Buttons, 1, 2)
	}
	s.Draw(f)
}

func (l *lookScreen) Handle(in widget.Input) {
	before, v := l.at, l.p.v
	l.handle(in)
	if job := l.p.focusOn(in.Target); job.Job != 0 && job.OnMap {
		l.at = job.At
	}
	switch goes := in.Key == keys.Enter || in.Gesture == widget.Click && in.Target.OnMap; {
	case goes && v.Outcome == view.Playing && l.at != v.Hero.At:
		l.p.goTo(l.at)
	case goes || in.Cancels() || in.Action == keys.Look:
		l.p.u.Pop()
	case in.Key == keys.Space:
		l.scroll.Page()
	case l.at != before:
		l.scroll = widget.Scroll{}
	}
}
