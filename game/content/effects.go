package content

import (
	"knell/game/view"
	"knell/levels/grid"
)

// This file is the shorthand in which the tables write moves and effects.

type (
	moves  = []view.Move
	traits = view.Traits
)

func does(effects ...view.Effect) []view.Effect { return effects }

func op(op view.Op) view.Effect { return view.Effect{Op: op} }

func amount(op view.Op, n int) view.Effect { return between(op, n, n) }

func between(op view.Op, least, most int) view.Effect {
	return view.Effect{Op: op, Amount: view.Range{Min: least, Max: most}}
}

func harm(least, most int) view.Effect { return between(view.Harm, least, most) }

func afflict(status view.Status, ticks int) view.Effect {
	e := amount(view.Afflict, ticks)
	e.Status = status
	return e
}

func fill(cloud grid.Cloud, pulses int) view.Effect {
	e := amount(view.Fill, pulses)
	e.Cloud = cloud
	return e
}

func cover(terrain grid.Terrain) view.Effect { return view.Effect{Op: view.Cover, Terrain: terrain} }

func lay(trapID string) view.Effect { return view.Effect{Op: view.Lay, Kind: trapID} }

func summon(monsterID string, count int) view.Effect {
	e := amount(view.Summon, count)
	e.Kind = monsterID
	return e
}

func self(e view.Effect) view.Effect {
	e.OnSelf = true
	return e
}

// jab is a blow at an adjacent target that gives no warning. Only small, quick things and the Bell's own have one.
func jab(id, verb string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, Verb: verb, Shape: view.Single, Range: 1, Time: 10, Noise: 4, Sound: sound, Effects: effects}
}

// form is the shape and timing of a monster's usual blow. Each is escaped in a different way, so two overlap.
type form struct {
	shape                     view.Shape
	size, reach, windup, time int
}

var (
	pound  = form{view.Blast, 0, 1, 11, 4}  // any step escapes it
	swipe  = form{view.Arc, 0, 1, 12, 6}    // a step back does
	thrust = form{view.Line, 3, 2, 12, 7}   // a step aside does
	whirl  = form{view.Ring, 1, 1, 12, 6}   // only a step away does
	seize  = form{view.Single, 3, 1, 14, 7} // it follows for three tiles, so it must be edited, hidden from or killed
)

func (f form) blow(id, verb, tell string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{
		ID: id, Verb: verb, Tell: tell, Shape: f.shape, Size: f.size, Range: f.reach,
		Windup: f.windup, Time: f.time, Noise: 4, Sound: sound, Effects: effects,
	}
}

// reaction is a move that a cue sets off, on the doer itself.
func reaction(cue view.Cue, id string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, On: cue, Sound: sound, Effects: effects}
}

func conjure(monsterID string, ticks int) view.Effect {
	e := amount(view.Conjure, ticks)
	e.Kind = monsterID
	return e
}

func give(itemID string, count int) view.Effect {
	e := amount(view.Give, count)
	e.Kind = itemID
	return e
}
