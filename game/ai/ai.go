// Package ai is what monsters choose. [Think] fills a monster's Input with a
// Command, as the keyboard does the hero's.
//
// A monster acts only on what it has seen or heard: it goes to where it last
// knew the hero to be, searches there, and in time gives up.
package ai

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// brain is one monster, for the length of one decision.
type brain struct {
	*world.World
	id     ecs.ID
	kind   *content.Monster
	mind   *world.Mind
	at     grid.Point
	target ecs.ID // whom it senses and means to attack, if anyone
}

var wait = view.Command{Verb: view.Wait}

// Think decides what a monster does with its turn.
func Think(w *world.World, id ecs.ID) {
	b := brain{World: w, id: id, kind: w.Monster(id), mind: w.Minds.Get(id), at: w.At(id)}
	command := b.decide()
	b.mind.Heard = false
	w.Input.Get(id).Command = command
}

func (b *brain) is(trait view.Trait) bool { return b.kind.Traits.Has(trait) }

func (b *brain) decide() view.Command {
	if b.Follows(b.id) {
		return b.serve()
	}
	if b.is(view.Tollbound) && b.Now() > b.mind.Wakeful {
		effect.Lull(b.World, b.id)
		return wait
	}
	if b.sensesHero() {
		b.target = b.Hero
		// Finding the hero takes a turn, which is the hero's warning.
		found := b.mind.State != view.Hunting
		if effect.Alert(b.World, b.id, b.HeroAt()); found {
			effect.Cry(b.World, b.id)
			return wait
		}
	}
	b.turnOnNearest()
	if command, ok := b.saveItself(); ok {
		return command
	}
	if b.target != ecs.None && b.mind.Baulked() && b.lunges(b.At(b.target)) {
		return view.Command{Verb: view.Perform, Slot: content.LungeIndex, At: b.At(b.target)}
	}
	if command, ok := b.chooseMove(); ok {
		return command
	}
	if b.target != ecs.None {
		return b.engage()
	}
	if b.mind.State == view.Wandering {
		b.mind.Chase = 0
	}
	return b.roam()
}

// sensesHero reports whether the monster knows where the hero is. One that
// cannot see knows only if it has come right up to where it heard something.
func (b *brain) sensesHero() bool {
	if b.SeesHero(b.id) {
		return true
	}
	hero := b.HeroAt()
	return b.mind.State >= view.Investigating && b.mind.Goal == hero && grid.Distance(b.at, hero) == 1
}

// turnOnNearest has a hunter fight a follower that is nearer than the hero. To the maddened, any monster as near will do.
func (b *brain) turnOnNearest() {
	mad := b.Is(b.id, view.Maddened)
	for other := range b.Near(b.id, b.at, view.MonsterSight) {
		distance := grid.Distance(b.at, b.At(other))
		switch {
		case mad && b.target == b.Hero && distance == grid.Distance(b.at, b.HeroAt()) && effect.Clear(b.World, b.at, b.At(other)):
		case !mad && (!b.Follows(other) || b.mind.State != view.Hunting || b.is(view.Blind) && distance > 1), !b.nearer(other):
			continue
		}
		b.target = other
	}
}

// saveItself steps out of a blow's way, or away from the hero, if the monster
// is of a mind to and there is somewhere to go.
func (b *brain) saveItself() (view.Command, bool) {
	if b.careful() && effect.Marked(b.World, b.at) {
		if to, ok := b.bestStep(func(grid.Point) int { return 1 }); ok {
			return b.step(to), true
		}
	}
	if b.Fleeing(b.id) {
		if command, ok := b.backAway(b.mind.Goal); ok || b.target == ecs.None {
			return command, true
		}
	}
	return wait, false
}

// careful reports whether the monster is minding its step. Most know their own
// floor's dangers, and forget them when they are after something.
func (b *brain) careful() bool {
	return b.is(view.Wary) || b.Follows(b.id) || b.mind.State == view.Wandering
}
