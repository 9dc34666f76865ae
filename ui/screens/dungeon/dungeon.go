// Package dungeon is the screen of a run in play, and the screens that show its prompts.
// It turns keys and clicks into orders; what comes of those is for ui/control to say.
package dungeon

import (
	"time"

	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/manual"
	"knell/ui/scene"
	"knell/ui/screens"
	"knell/ui/widget"
	"knell/ui/words"
)

// stride is how long each step of a walk is shown for, with animation on.
const stride = 14 * time.Millisecond

// mapScreen is the map, with the timeline above it and the messages below.
type mapScreen struct {
	u   *screens.UI
	run *control.Run

	logPane  scene.LogPane
	animator scene.Animator
	hover    scene.Focus
	began    keys.Action   // the walk, if there is one
	nextStep time.Duration // of that walk
}

// Open returns the screen of a run that has just been begun or taken up.
func Open(u *screens.UI, run *control.Run) screens.RunScreen {
	if run.View().Turn == 0 && !run.Standing().Tutorial {
		run.Remark(manual.Markup("{explore} explores, {fight} fights, {edit} edits time, {look} looks, and {help} is help.", u.Keys()))
	}
	return &mapScreen{u: u, run: run}
}

func (d *mapScreen) submit(order control.Order) {
	d.u.CloseAll()
	d.u.Show(d.run.Submit(order))
}

func (d *mapScreen) Observe(reply control.Reply) {
	if d.nextStep = d.u.Now(); reply.Turn != nil && d.u.Animated() {
		d.animator.Play(d.nextStep, reply.Turn.Events)
		d.nextStep += stride
	}
	switch {
	case reply.Prompt != nil:
		d.ask(reply.Prompt)
	case !d.run.Playing() && (reply.Turn != nil || reply.Began != nil):
		d.u.Push(&ending{d: d})
	}
}

func (d *mapScreen) Due() (time.Duration, bool) {
	frame, animating := d.animator.Due()
	if d.run.Walking() && (!animating || d.nextStep < frame) {
		return d.nextStep, true
	}
	return frame, animating
}

func (d *mapScreen) Advance() {
	now := d.u.Now()
	switch d.animator.Advance(now); {
	case !d.run.Walking():
	case d.u.Cramped() || !d.onTop(): // Nobody walks unseen.
		d.u.Show(d.run.Interrupt())
	case d.nextStep <= now:
		d.u.Show(d.run.WalkOn())
	}
}

func (d *mapScreen) onTop() bool { return d.u.Top() == screens.Screen(d) }

func (d *mapScreen) scene() scene.Scene {
	s := scene.Scene{View: d.run.View(), Log: &d.run.Log, LogPane: &d.logPane, Keys: d.u.Keys(), Flash: d.animator.Flash(), NoRoster: !d.u.Settings.Roster}
	if alert := d.run.Standing().Alert; alert != "" {
		s.Banner = words.Bad.Text(" " + alert + " ")
	}
	if d.u.Lobby.Spectators != nil {
		s.Spectators = d.u.Lobby.Spectators()
	}
	s.Hint = manual.Markup(d.run.Lesson(), d.u.Keys())
	return s
}

func (d *mapScreen) Draw(f *widget.Frame) {
	s := d.scene()
	if d.onTop() && d.notable(d.hover) {
		s.Focus, s.Card = d.hover, d.describe(d.hover)
	}
	s.Draw(f)
}

func (d *mapScreen) Handle(in widget.Input) {
	if in.Gesture == widget.Hover {
		d.hover = d.focusOn(in.Target)
		return
	}
	d.hover = scene.Focus{}
	d.animator.Skip()
	if d.run.Walking() {
		if in.Action == "" || in.Action != d.began { // Its own key may still be held down.
			d.u.Show(d.run.Interrupt())
		}
		return
	}
	switch d.began = in.Action; {
	case in.Key == keys.Esc:
		d.openMenu()
	case in.Gesture != widget.NoGesture:
		d.point(in)
	case in.Action != "":
		d.do(in.Action)
	default:
		d.run.Remark(append(words.Text{words.Faint.Sayf("%s does nothing. ", in.Key)}, manual.Markup("{help} lists the keys.", d.u.Keys())...))
	}
}
