package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
	"knell/levels"
)

// A lesson is the scene in which a monster's description proves true. It is
// played twice with the same gear: by bumping, and by the tactics.
type lesson struct {
	drawing string   // the monster is m; if there are stairs, the aim is to reach them
	as      string   // more words for m's line in the cast
	cast    []string // the other symbols
	gear    []string
	blows   int          // that m lasts, where five would not do
	prepare func(*scene) // for both players
	opening func(*scene) // for the tactician alone
	tactics []tactic
	heard   bool // clamour is part of it
}

// bell keeps clamour out of a lesson that is not about it.
func (l lesson) bell() tactic {
	if l.heard {
		return func(*scene) (view.Command, bool) { return wait, false }
	}
	return unheard
}

func cast(lines ...string) []string { return lines }
func gear(ids ...string) []string   { return ids }
func by(list ...tactic) []tactic    { return list }

const (
	// escorted is an arena in which m has two friends, drawn as a.
	escorted = `
		...........
		...........
		......a....
		...@....m..
		......a....
		...........
		...........`
	// bypass is a mossy way to the stairs that keeps clear of m.
	bypass = `
		@""""""">
		"""""""""
		"""""""""
		"""""""""
		""""m""""`
)

// dodging is the lesson of a monster whose question is its marks.
var dodging = lesson{drawing: arena, tactics: by(dodge, fight)}

// behindAFriend is the lesson of a helper whose song a spear can cut short.
var behindAFriend = lesson{
	drawing: `@am`, cast: cast("a overwound"), gear: gear("spear"), tactics: by(heckle, fight),
}

// season gives the hero plain strength for each floor above a kind's first, and against a boss a whetstone too, in place of
// a build. Unless the kind is fodder or a boss, it then lasts five blows, whatever its health in the tables.
func (s *scene) season(kind *content.Monster, blows int) {
	gain := func(item content.ItemID) {
		effect.Begin(s.world, s.world.ItemCast(world.NewItem(item, 1), 0, s.at('@')))
	}
	strengths := content.ItemsOf(view.Upgrade)
	whetstone, _ := content.FindItem("whetstone")
	for above := range kind.Depths.Min - 1 {
		if gain(strengths[above%len(strengths)]); slices.Contains(kind.Tags, levels.Boss) {
			gain(whetstone)
		}
	}
	blow := effect.Expected(s.world, s.world.Blow(s.at('@')), ecs.None).Min
	if blows > 0 || kind.Health > 2*blow && !slices.Contains(kind.Tags, levels.Boss) {
		health := blow * cmp.Or(blows, 5)
		for id := range s.world.Species.All() {
			if s.world.Monster(id) == kind {
				*s.world.Health.Get(id) = world.Health{Now: health, Max: health}
			}
		}
	}
	s.refresh()
}

// cost plays a lesson out, and returns the harm done to the hero. A theft counts
// as a heavy blow.
func (l lesson) cost(t *testing.T, kind *content.Monster, seed uint64, wisely bool) int {
	t.Helper()
	const theft, limit = 10, 6000
	setup := Setup{Seed: seed, Depth: kind.Depths.Min}
	s := stageWith(t, setup, l.drawing, append(cast("m "+kind.ID+" "+l.as), l.cast...)...).give(l.gear...)
	s.season(kind, l.blows)
	if l.prepare != nil {
		l.prepare(s)
	}
	done := func() bool {
		if stairs, drawn := s.places['>']; drawn {
			return s.at('@') == stairs && (wisely || s.quarry() == ecs.None)
		}
		return s.quarry() == ecs.None && !s.perilous(s.at('@')) && !effect.Pulsing(s.world, s.id('@'))
	}
	if !wisely {
		return s.play(limit, done, l.bell(), bump, leave).suffered() + theft*s.count(view.Stole)
	}
	if l.opening != nil {
		l.opening(s)
	}
	s.play(limit, done, append(by(l.bell()), l.tactics...)...)
	require.True(t, done() || s.View().Outcome == view.Won, "the tactic does not finish the job, with seed %d", seed)
	return s.suffered() + theft*s.count(view.Stole)
}

func TestEachMonstersTacticBeatsBumping(t *testing.T) {
	lessons, enemies := map[string]lesson{}, 0
	for _, region := range []map[string]lesson{undercroftLessons, cisternLessons, foundryLessons, clockworkLessons, choirLessons, bellLessons} {
		maps.Copy(lessons, region)
	}
	for _, kind := range content.Monsters {
		if kind == content.GhostKind.Kind() || kind.Traits.Has(view.Loyal) { // A ghost is whatever it carries.
			continue
		}
		enemies++
		t.Run(kind.ID, func(t *testing.T) {
			require.NotZero(t, lessons[kind.ID], "%s needs a lesson, in game/lesson_upper_test.go or lesson_lower_test.go", kind.ID)
			bumping, wisely := 0, 0
			for seed := range uint64(testsize.Pick(4, 40)) {
				bumping += lessons[kind.ID].cost(t, kind, seed, false)
				wisely += lessons[kind.ID].cost(t, kind, seed, true)
			}
			t.Logf("harm: %d by bumping, %d by the tactic", bumping, wisely)
			share := 75
			if slices.Contains(kind.Tags, levels.Boss) {
				share = 50
			}
			assert.Less(t, 100*wisely, share*bumping)
		})
	}
	assert.Len(t, slices.Sorted(maps.Keys(lessons)), enemies, "one for each kind")
}

func TestEveryMonsterUsesEachOfItsMoves(t *testing.T) {
	// These need more than sparring gives, and have scenarios of their own.
	special := []view.Need{view.TrapSpent, view.TrapNear, view.Unseen, view.AllyWindsUp}
	for _, kind := range content.Monsters {
		unused := slices.DeleteFunc(slices.Clone(kind.Moves), func(m view.Move) bool { return m.On != "" || slices.Contains(special, m.When) })
		for bout := 0; bout < 10 && len(unused) > 0; bout++ {
			drawing := "......\n@" + strings.Repeat("~", bout/2) + "m~G\n......"
			s := stage(t, drawing, "m water "+kind.ID, "G gargoyle asleep").setHealth('G', 300, sturdy).afflict('m', view.Rooted)
			if bout%2 == 1 {
				s = stage(t, strings.ReplaceAll(drawing, "~", ".")+"........P", "m "+kind.ID, "G gargoyle asleep", "P pallbearer asleep")
				s.setHealth('m', sturdy/(bout%4*2), sturdy)
			}
			s.knock().pass(100).knock().pass(100)
			unused = slices.DeleteFunc(unused, func(m view.Move) bool { return s.saw(m.Name) })
		}
		for _, move := range unused {
			t.Errorf("the %s never uses its %s", kind.Name, move.Name)
		}
	}
}
