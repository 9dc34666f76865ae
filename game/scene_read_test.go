package game

import (
	"slices"

	"github.com/stretchr/testify/require"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

func (s *scene) id(symbol byte) ecs.ID {
	if symbol == '@' {
		return s.world.Hero
	}
	return s.ids[symbol]
}

func (s *scene) alive(symbol byte) bool { return s.world.Alive(s.id(symbol)) }

// at is where a creature is now, or where anything else was drawn.
func (s *scene) at(symbol byte) grid.Point {
	s.t.Helper()
	if s.alive(symbol) {
		return s.world.At(s.id(symbol))
	}
	require.Contains(s.t, s.places, symbol, "%c is not in the drawing", symbol)
	return s.places[symbol]
}

func (s *scene) moved(symbol byte) bool { return s.at(symbol) != s.places[symbol] }

// gap is the distance from the hero.
func (s *scene) gap(symbol byte) int { return grid.Distance(s.at('@'), s.at(symbol)) }

// tile is the tile on which a symbol was drawn.
func (s *scene) tile(symbol byte) grid.Tile { return s.world.Map.At(s.places[symbol]) }

// lost is how far a living creature is from full health.
func (s *scene) lost(symbol byte) int {
	s.t.Helper()
	require.True(s.t, s.alive(symbol), "%c is dead", symbol)
	health := s.world.Health.Get(s.id(symbol))
	return health.Max - health.Now
}

func (s *scene) is(symbol byte, status view.Status) bool { return s.world.Is(s.id(symbol), status) }

func (s *scene) mind(symbol byte) view.Mind { return s.world.Minds.Get(s.id(symbol)).State }

func (s *scene) sees(symbol byte) bool { return s.View().MonsterAt(s.at(symbol)) != nil }

// takes is the most that the hero's blow would do to a monster in sight.
func (s *scene) takes(symbol byte) int {
	s.t.Helper()
	require.True(s.t, s.sees(symbol), "%c is out of sight", symbol)
	return s.View().MonsterAt(s.at(symbol)).Takes.Max
}

func (s *scene) held(item string) view.Item {
	slot := s.slot(item)
	return s.View().Hero.Pack[slot]
}

// census counts the monsters of a kind on the floor.
func (s *scene) census(kind string) (n int) {
	for _, species := range s.world.Species.Values() {
		if species.Kind().ID == kind {
			n++
		}
	}
	return n
}

func (s *scene) jobs(kind view.JobKind) []view.Job {
	return slices.DeleteFunc(slices.Clone(s.View().Timeline), func(j view.Job) bool { return j.Kind != kind })
}

// job is the next job of a kind on the timeline.
func (s *scene) job(kind view.JobKind) view.Job {
	s.t.Helper()
	require.NotEmpty(s.t, s.jobs(kind), "no %s is on the timeline", kind)
	return s.jobs(kind)[0]
}

// due is the tick of the next job of a kind.
func (s *scene) due(kind view.JobKind) int {
	s.t.Helper()
	return s.View().Now + s.job(kind).In
}

func (s *scene) told(kind view.EventKind) []view.Event {
	return slices.DeleteFunc(slices.Clone(s.events), func(e view.Event) bool { return e.Kind != kind })
}

func (s *scene) count(kind view.EventKind) int { return len(s.told(kind)) }

// saw reports whether a move of this name has been seen to start or to land.
func (s *scene) saw(move string) bool {
	return slices.ContainsFunc(s.events, func(e view.Event) bool { return e.Move != nil && e.Move.Name == move })
}

// gained reports whether a creature has been seen to gain a status.
func (s *scene) gained(symbol byte, status view.Status) bool {
	return slices.ContainsFunc(s.told(view.Afflicted), func(e view.Event) bool {
		return e.Whom.ID == view.ID(s.id(symbol)) && e.Status == status
	})
}

// suffered is all the harm that the hero has taken, whatever has healed since.
func (s *scene) suffered() (harm int) {
	for _, event := range s.told(view.Harmed) {
		if event.Whom.Hero {
			harm += event.Amount
		}
	}
	return harm
}

func (s *scene) beats() int { return s.View().Hero.Beats }

func (s *scene) clamour() int { return s.View().Clamour.Level }

// feats lists those that have earned a beat, or would have if there had been room.
func (s *scene) feats() (feats []view.Feat) {
	for _, event := range s.told(view.Earned) {
		feats = append(feats, view.Feat(event.Cause))
	}
	return feats
}

func (s *scene) trap(symbol byte) *world.Trap { return s.world.Traps.Get(s.id(symbol)) }

func (s *scene) kind(symbol byte) *content.Monster { return s.world.Monster(s.id(symbol)) }
