package screens

import (
	"slices"
	"time"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/widget"
	"knell/ui/words"
)

// stride is how long each step of an errand is shown for, with animation on.
const stride = 14 * time.Millisecond

// errand is a chore that the pilot is doing, a step at each Advance.
type errand struct {
	action keys.Action // that began it
	due    time.Duration
}

func (p *playScreen) startErrand(action keys.Action, chore auto.Errand) {
	p.pilot.Start(chore)
	p.errand = &errand{action: action}
	p.stepErrand()
}

func (p *playScreen) stepErrand() {
	command, stop := p.pilot.Next(p.v)
	if stop.Reason != auto.Going {
		p.endErrand(stop)
		return
	}
	p.attempt(command)
}

func (p *playScreen) endErrand(stop auto.Stop) {
	p.errand = nil
	p.log.Add(p.v.Turn, words.Text{}.Then(words.Stop(p.v, stop)))
	if _, seen := p.v.Map.Find(grid.Stairs); stop.Reason == auto.NothingLeft && seen {
		p.say("{descend} goes to the stairs and down; {travel} lists what you have left behind.")
	}
	if boss, ok := p.pilot.Master(); ok && (stop.Reason == auto.NothingLeft || stop.Reason == auto.Sealed) {
		p.say("You last saw *" + words.The(boss.Kind.Name) + "* " + words.Bearing(p.v.Hero.At, boss.At) + " of here. {travel} leads there.")
	}
	p.mentionUnderfoot()
}

// paceErrand times the errand's next step, after one has been taken.
func (p *playScreen) paceErrand(events []view.Event) {
	if p.errand == nil {
		return
	}
	p.errand.due = p.u.now()
	switch {
	case slices.ContainsFunc(events, func(e view.Event) bool { return e.Kind == view.Refused || e.Kind == view.Arrived }):
		p.errand = nil
	case p.u.animated():
		p.errand.due += stride
	}
}

// interrupt ends the errand at any key but its own, which may still be held down.
func (p *playScreen) interrupt(in widget.Input) {
	if in.Action != p.errand.action {
		p.errand = nil
		p.log.Add(p.v.Turn, words.Faint.Text("You stop."))
	}
}

func (p *playScreen) due() (time.Duration, bool) {
	frame, animating := p.animator.Due()
	if p.errand != nil && (!animating || p.errand.due < frame) {
		return p.errand.due, true
	}
	return frame, animating
}

func (p *playScreen) advance() {
	now := p.u.now()
	p.animator.Advance(now)
	if p.errand != nil && p.u.cramped() {
		p.errand = nil
	}
	if p.errand != nil && p.errand.due <= now {
		p.stepErrand()
	}
}

func (p *playScreen) fight() {
	if command, stop := p.pilot.Fight(p.v); stop.Reason == auto.Going {
		p.attempt(command)
	} else {
		p.log.Add(p.v.Turn, words.Text{words.Stop(p.v, stop)})
	}
}

// openPlaces lists the sleeping boss, stairs, shrines and items that the hero knows of, to go to one.
func (p *playScreen) openPlaces() {
	var tiles []grid.Point
	for i := range p.v.Items {
		tiles = append(tiles, p.v.Items[i].At)
	}
	tiles = append(grid.NearestFirst(p.v.Hero.At, p.landmarks()), grid.NearestFirst(p.v.Hero.At, tiles)...)
	boss, bossKnown := p.pilot.Master()
	if bossKnown {
		tiles = slices.Insert(tiles, 0, boss.At)
	}
	var choices []Choice
	for i, at := range tiles {
		choice := Choice{Label: words.Terrain(p.v.Map.Terrain(at)), Note: words.Bearing(p.v.Hero.At, at), Do: func() {
			p.startErrand(keys.Travel, auto.Travel(at))
		}}
		if bossKnown && i == 0 {
			choice.Label = words.The(boss.Kind.Name)
		} else if loot := p.v.LootAt(at); loot != nil {
			choice.Label = words.ItemName(loot.Item)
		}
		if i <= 'z'-'a' {
			choice.Key = letter(i)
		}
		choices = append(choices, choice)
	}
	if len(choices) == 0 {
		p.say("You know of nothing to go to. {look} can send you to any tile.")
		return
	}
	p.u.OpenMenu("Go to", choices)
}
