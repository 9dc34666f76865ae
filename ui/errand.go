package ui

import (
	"time"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/widget"
)

type errand struct{}

func (p *playScreen) due() (time.Duration, bool) { return p.animator.Due() }
func (p *playScreen) advance()                   { p.animator.Advance(p.u.now()) }
func (p *playScreen) followErrand([]view.Event)  {}
func (p *playScreen) interrupt(widget.Input)     { p.errand = nil }
func (p *playScreen) explore()                   { p.say("Explore needs game/auto.") }
func (p *playScreen) fight()                     { p.explore() }
func (p *playScreen) openPlaces()                { p.explore() }
func (p *playScreen) travel(grid.Point)          { p.explore() }
func (p *playScreen) descend()                   { p.attempt(view.Command{Verb: view.Descend}) }
func (p *playScreen) run(_ keys.Action, step grid.Point) {
	p.attempt(view.Command{Verb: view.Step, At: p.v.Hero.At.Add(step)})
}
