// Package game is the rules of Knell, whole: a Command goes in, and Events and
// a View come out.
//
// It is pure. There is no I/O, clock, goroutine or floating point here or in the
// packages below, so a seed and a list of commands give the same game on every
// machine. A Game is not safe for concurrent use.
package game

import (
	"fmt"
	"slices"

	"knell/game/ai"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels"
)

// Floors is the depth of the dungeon.
const Floors = content.Floors

// Setup is all that decides a run, before any command.
type Setup struct {
	Seed  uint64
	Kit   string // the ID of one of Kits; the first if empty
	Ghost Ghost
	// Gifts are the IDs of relics, weapons and inscriptions that the hero starts with, to measure their worth.
	Gifts []string
	// Floor, if set, is played instead of the dungeon, and its stairs win. Its
	// kinds and the harm of its traps are those of Depth, or else of depth 1.
	Floor *levels.Blueprint
	Depth int
}

// Ghost is a hero who fell in another run, and turns up in this one.
type Ghost = world.Ghost

// Game is a run, stopped at the hero's turn.
type Game struct {
	world   *world.World
	opening []view.Event
	view    view.View
	viewed  bool // view is up to date
	// These are for previews, once there has been one.
	spare, ahead *world.World
}

// New starts a run.
func New(setup Setup) (*Game, error) {
	kit, ok := content.FindKit(setup.Kit)
	if !ok && setup.Kit != "" {
		return nil, fmt.Errorf("there is no kit called %q", setup.Kit)
	}
	w := world.New(setup.Seed, kit)
	w.Haunt(setup.Ghost)
	for _, gift := range setup.Gifts {
		if err := w.Give(gift); err != nil {
			return nil, err
		}
	}
	if w.Authored = setup.Floor != nil; w.Authored {
		place := content.PlacesAt(min(max(setup.Depth, 1), Floors))[0]
		enter(w, place, setup.Floor, world.FloorStream(w.Seed, place))
	} else {
		enterDepth(w, 1)
	}
	if kit.Follower != nil {
		species, _ := content.FindMonster(kit.Follower.ID)
		w.SpawnFollower(species)
	}
	w.Observe()
	g := &Game{world: w, opening: w.Events}
	w.Events = nil
	return g, nil
}

// Opening returns the events of the hero's arrival on the first floor.
func (g *Game) Opening() []view.Event { return g.opening }

// Step carries out the hero's command, and then every job up to the hero's next
// turn. The events that it returns are good until the next Step.
func (g *Game) Step(command view.Command) []view.Event {
	w := g.world
	w.Events = w.Events[:0]
	if refusal := act(w, command).Refusal; refusal != "" {
		return refuse(w, refusal)
	}
	g.viewed = false
	w.Turn++
	if w.Leaving {
		descend(w)
	}
	w.Observe()
	runJobs(w, command, ai.Think)
	if w.Observe(); w.Outcome != view.Playing {
		w.Tell(view.Event{Kind: view.Ended})
	} else {
		effect.HearHums(w)
	}
	return w.Events
}

// Pieces lists the IDs of the set pieces on the floors reached so far.
func (g *Game) Pieces() []string { return slices.Concat(g.world.PastPieces, g.world.Pieces) }

// Check returns what is wrong with the game's state, which should be nothing.
func (g *Game) Check() error { return g.world.Check() }
