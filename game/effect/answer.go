package effect

import (
	"math"
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Raise calls for those of the hero's answers that wait for a cue. It may concern a monster.
func Raise(w *world.World, cue view.Cue, about ecs.ID) {
	chain := &w.Chain
	for i, answer := range w.Build().Answers {
		if answer.On != cue || about != ecs.None && !isEnemy(w, about) || given(w, i) > w.Stacks(view.Encore) {
			continue
		}
		if answer.Ref.Move().Rare && !drawOn(w, targetOf(w, about)) {
			continue
		}
		chain.Given = append(chain.Given, i)
		chain.Due = append(chain.Due, world.Due{Ref: answer.Ref, About: about, After: chain.Landing})
	}
}

func isEnemy(w *world.World, id ecs.ID) bool {
	return w.Species.Has(id) && !w.Follows(id) && w.Seen(id)
}

func given(w *world.World, answer int) (times int) {
	for _, i := range w.Chain.Given {
		if i == answer {
			times++
		}
	}
	return times
}

func drawOn(w *world.World, id ecs.ID) bool {
	if w.RareIn(id) == 0 {
		return false
	}
	w.Minds.Get(id).Drawn++
	return true
}

// targetOf is the monster that a cue concerns, or else the nearest hunter, if there is one. A horror is let be.
func targetOf(w *world.World, about ecs.ID) ecs.ID {
	if isEnemy(w, about) {
		return about
	}
	nearest, least := ecs.None, math.MaxInt
	for id, mind := range w.Minds.All() {
		distance := remoteness(w, id)
		if mind.State == view.Hunting && distance < least && isEnemy(w, id) && !w.Has(id, view.Dreadful) {
			nearest, least = id, distance
		}
	}
	return nearest
}

// remoteness ranks creatures as a View lists them. No two tie, since a preview does not know the order of the store.
func remoteness(w *world.World, id ecs.ID) int {
	return grid.Squared(w.HeroAt(), w.At(id))*grid.Area + grid.Index(w.At(id))
}

// Answer lands the answers that are due, and those that they call for in turn.
func Answer(w *world.World) {
	chain := &w.Chain
	for i := 0; i < len(chain.Due) && w.Outcome == view.Playing; i++ {
		due := chain.Due[i]
		if c, ok := aimAnswer(w, due); ok {
			chain.Landing = c.Move()
			event := view.Event{Kind: view.Answered, Who: w.Who(w.Hero), Move: chain.Landing, After: due.After}
			if c.Target != w.Hero {
				event.Whom = w.Who(c.Target)
			}
			w.Tell(event)
			Begin(w, c)
		}
	}
	chain.Due, chain.Landing = chain.Due[:0], nil
}

// aimAnswer reports false for an answer that would do nothing.
func aimAnswer(w *world.World, due world.Due) (world.Cast, bool) {
	move, target := due.Ref.Move(), w.Hero
	if move.Shape != view.Self {
		if target = targetOf(w, due.About); target == ecs.None {
			return world.Cast{}, false
		}
	}
	if move.Range == 0 {
		target = w.Hero
	}
	c := w.AnswerCast(due.Ref, target)
	if move.Shape == view.Ring && move.Does(view.Spring) {
		return c, slices.ContainsFunc(Tiles(w, c), func(p grid.Point) bool {
			return w.Seen(w.Occupant(p, world.Sunk)) && w.Shown(w.Occupant(p, world.Sunk))
		})
	}
	return c, slices.ContainsFunc(Victims(w, c), func(id ecs.ID) bool { return w.Seen(id) && !Futile(w, c, id) })
}

// heroic reports whether a cast counts as the hero's own.
func heroic(w *world.World, c world.Cast) bool {
	return c.Owner == w.Hero || w.Follows(c.Owner) && w.Has(w.Hero, view.Conducting)
}

// raiseBlow raises the cues of a cast that is about to hurt a victim. A blow ends hiding.
func raiseBlow(w *world.World, c world.Cast, victim ecs.ID, kind view.EventKind) {
	switch {
	case w.Follows(c.Owner):
		if Raise(w, view.OnAssist, victim); heroic(w, c) {
			Raise(w, view.OnBlow, victim)
		}
		return
	case !isBlow(w, c):
		return
	case c.Ref.Index == content.ThrownIndex:
		Raise(w, view.OnThrow, victim)
	default:
		Raise(w, view.OnBlow, victim)
	}
	if relieve(w, w.Hero, view.Hidden); kind == view.Ambushed {
		Raise(w, view.OnAmbush, victim)
	}
}
