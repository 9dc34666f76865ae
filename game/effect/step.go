package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// belledLoudness is that of any step of a Belled creature.
const belledLoudness = 9

// CanStep reports whether a creature can leave its tile by its own power.
func CanStep(w *world.World, id ecs.ID) bool {
	return !w.Is(id, view.Rooted) && !w.Has(id, view.Immobile)
}

// Walk takes a creature one step, with the noise of it.
func Walk(w *world.World, id ecs.ID, to grid.Point) {
	from := w.At(id)
	if relocate(w, id, to); !w.Alive(id) {
		return
	}
	if kind := w.Monster(id); kind == nil {
		makeNoise(w, noise{source: id, at: to, loudness: stepLoudness(w, to), sound: stepSound(w.Map.Terrain(to))})
	} else if w.Is(id, view.Belled) {
		makeNoise(w, noise{source: id, at: to, loudness: belledLoudness, sound: "chime"})
	} else if !kind.Traits.Has(view.Silent) && !w.Follows(id) {
		makeNoise(w, noise{source: id, at: to, loudness: kind.Loudness, sound: kind.Tread, routine: true})
	}
	React(w, id, view.OnStep, from)
}

// stepLoudness is the loudness of the hero's step onto p.
func stepLoudness(w *world.World, p grid.Point) int {
	if w.Is(w.Hero, view.Belled) {
		return belledLoudness
	}
	ground := w.Map.Terrain(p).Loudness()
	if w.Has(w.Hero, view.SureFoot) {
		ground = min(ground, grid.Floor.Loudness())
	}
	return max(ground+w.Worn().StepNoise, 0)
}

func stepSound(t grid.Terrain) view.Sound {
	switch {
	case t == grid.Gravel:
		return "step-gravel"
	case t == grid.Glass:
		return "step-glass"
	case t == grid.Moss || t == grid.Curtain:
		return "step-moss"
	case t == grid.Water || t == grid.Oil:
		return "step-water"
	case t == grid.Bridge:
		return "step-wood"
	case t.Belt():
		return "step-metal"
	}
	return "step-stone"
}

// Barges reports whether a horror would change places with the monster on a tile. Were it to
// wait, as others do, it could be stopped up in a passage for ever, with the hero behind it.
func Barges(w *world.World, id ecs.ID, to grid.Point) bool {
	other := w.CreatureAt(to)
	return w.Species.Has(other) && w.Has(id, view.Dreadful) && CanStep(w, id) && !cannotTrade(w, world.Cast{Owner: id}, nil, other)
}

// Barge takes a step that Barges allows.
func Barge(w *world.World, id ecs.ID, to grid.Point) {
	trade(w, world.Cast{Owner: id}, nil, w.CreatureAt(to))
}
