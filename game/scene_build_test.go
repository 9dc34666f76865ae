package game

import (
	"slices"

	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

var down = view.Command{Verb: view.Descend}

// inscribe cuts inscriptions into the hero's gear, and into instruments once that is full.
// They are named as "cue/effect" for a first cut, or by their IDs.
func (s *scene) inscribe(names ...string) *scene {
	s.t.Helper()
	for _, name := range names {
		if _, ok := content.FindInscription(name); !ok {
			name += "/1"
		}
		if pack := s.world.Pack(); !slices.ContainsFunc(pack.Slots[:], func(item world.Item) bool { return item.CanBear() }) {
			pack.Stow(world.NewItem(content.ItemsOf(view.Instrument)[pack.Instruments()], 1))
		}
		require.NoError(s.t, s.world.Give(name))
	}
	return s.refresh()
}

// answers lists the names of those that have acted, in order.
func (s *scene) answers() (names []string) {
	for _, event := range s.told(view.Answered) {
		names = append(names, event.Move.Name)
	}
	return names
}

// answered counts the answers that a cue has had.
func (s *scene) answered(cue view.Cue) int {
	return len(slices.DeleteFunc(s.told(view.Answered), func(e view.Event) bool { return e.Move.On != cue }))
}

// descend puts the hero on the stairs, and goes down them to the dungeon's own next floor.
func (s *scene) descend() *scene {
	s.t.Helper()
	s.world.Authored = false
	s.world.SetTerrain(s.at('@'), grid.Stairs)
	return s.do(down)
}

func (s *scene) follows(symbol byte) bool { return s.world.Follows(s.id(symbol)) }

// sidestep leaves the next wind-up westwards, and waits until it has missed.
func (s *scene) sidestep() *scene {
	s.t.Helper()
	return s.until(view.WoundUp).walk("h").until(view.Missed)
}

// dealt is all the harm that monsters have been seen to take.
func (s *scene) dealt() (harm int) {
	for _, event := range slices.Concat(s.told(view.Harmed), s.told(view.Ambushed)) {
		if !event.Whom.Hero && !event.Whom.Follower {
			harm += event.Amount
		}
	}
	return harm
}
