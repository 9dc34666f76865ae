package scene

import (
	"time"

	"knell/game/view"
	"knell/levels/grid"
	"knell/sched"
	"knell/ui/canvas"
)

const (
	flightFrame = 16 * time.Millisecond
	blastFrame  = 55 * time.Millisecond
	tollFrame   = 35 * time.Millisecond
	tollReach   = 14
	// longestShow bounds one turn's animation: what would start later is left out.
	longestShow = 600 * time.Millisecond
)

// Flash is one frame of an animation, drawn over a map that is already up to
// date. The zero Flash shows nothing.
type Flash struct {
	tiles []grid.Point
	look  view.Render // with no glyph, the tiles are only tinted
	ring  int         // the radius of a toll's wave about the hero
}

func (fl Flash) draw(m floor, v *view.View) {
	glyph, colour := m.f.Theme.Sprite(fl.look)
	for i, p := range fl.tiles {
		switch {
		case !v.Visible.Has(p):
		case glyph == 0 || p == v.Hero.At:
			m.wash(fl.tiles[i:i+1], colour)
		default:
			m.put(p, glyph, colour, canvas.Bold)
		}
	}
	if fl.ring == 0 {
		return
	}
	for p := range grid.Disc(v.Hero.At, 2*fl.ring) {
		d := p.Sub(v.Hero.At)
		if squared := d.X*d.X + 4*d.Y*d.Y; v.Map.Terrain(p) != grid.Unknown && squared <= 4*fl.ring*fl.ring && squared > 4*(fl.ring-1)*(fl.ring-1) {
			m.wash([]grid.Point{p}, colour)
		}
	}
}

// Animator turns a step's events into Flashes, and times them on the job
// timer. Times are measured from any fixed moment. The zero value is idle.
type Animator struct {
	timer sched.Timer[time.Duration, Flash]
	flash Flash
}

// Play queues the missiles, blasts and tolls among events, to start now.
func (a *Animator) Play(now time.Duration, events []view.Event) {
	a.Advance(now)
	var delay time.Duration
	show := func(flash Flash, length time.Duration) {
		if delay == 0 {
			a.Skip()
		}
		a.timer.Push(delay, 0, flash)
		delay += length
	}
	for i := 0; i < len(events) && delay < longestShow; i++ {
		switch e := &events[i]; {
		case e.Kind == view.Flew:
			for j := range e.Tiles {
				show(Flash{tiles: e.Tiles[j : j+1], look: missile(e)}, flightFrame)
			}
		case e.Kind == view.Exploded || e.Kind == view.Smashed || e.Kind == view.Landed && heavy(e):
			show(Flash{tiles: e.Tiles, look: view.Render{Glyph: '*', Hue: view.Yellow}}, blastFrame)
			show(Flash{tiles: e.Tiles, look: view.Render{Hue: view.Orange}}, blastFrame)
		case e.Kind == view.Tolled:
			for ring := 1; ring <= tollReach; ring += 1 + ring/6 {
				show(Flash{ring: ring, look: view.Render{Hue: view.Violet}}, tollFrame)
			}
		}
	}
	if delay > 0 {
		show(Flash{}, 0)
		a.Advance(now)
	}
}

func heavy(e *view.Event) bool { return len(e.Tiles) > 1 || e.Move != nil && e.Move.Windup > 0 }

func missile(e *view.Event) view.Render {
	if e.Item.Kind != nil && e.Item.Kind.Class != view.Launcher && e.Item.Kind.Class != view.Instrument {
		return e.Item.Kind.Render
	}
	return view.Render{Glyph: '•', ASCII: '*', Hue: view.Yellow}
}

// Advance moves on to the frame that is due by now.
func (a *Animator) Advance(now time.Duration) {
	for entry := range a.timer.Flush(now) {
		a.flash = entry.Job
	}
}

// Due returns when the next frame is due, if there is one.
func (a *Animator) Due() (time.Duration, bool) {
	next, ok := a.timer.Peek()
	return next.At, ok
}

// Skip ends the animation at once.
func (a *Animator) Skip() {
	a.timer.CancelFunc(func(Flash) bool { return true })
	a.flash = Flash{}
}

// Flash returns the frame to draw.
func (a *Animator) Flash() Flash { return a.flash }
