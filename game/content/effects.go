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

// quick is a monster's blow at an adjacent target, which cannot be sidestepped.
func quick(id, verb string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, Verb: verb, Shape: view.Single, Range: 1, Time: 10, Noise: 4, Sound: sound, Effects: effects}
}

// reaction is a move that a cue sets off, on the doer itself.
func reaction(cue view.Cue, id string, sound view.Sound, effects ...view.Effect) view.Move {
	return view.Move{ID: id, On: cue, Sound: sound, Effects: effects}
}
