//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

func TestEachCue(t *testing.T) {
	cues := slices.DeleteFunc(inMoves(func(m *view.Move) view.Cue { return m.On }), func(cue view.Cue) bool { return cue == "" })
	table := map[view.Cue]scenario{
		view.OnDeath: func(t T) { assert.Positive(t, stage(t, `@R...`, "R reliquary").slay('R').census("overtone")) },
		view.OnHurt: func(t T) {
			assert.True(t, stage(t, `@G`, "G glass-saint tough").hit('G').saw("splinters"))
			assert.Positive(t, stage(t, `@r`, "r crypt-rat tough").give("nailed-coat").until(view.Harmed).lost('r'))
		},
		view.OnKill: func(t T) {
			assert.True(t, stage(t, `@r`, "r crypt-rat").give("war-drum").slay('r').is('@', view.Hasted))
		},
		view.OnStep: func(t T) { assert.Equal(t, grid.Oil, stage(t, `@.xu`, "u oil-slug").pass(40).tile('x').Terrain) },
		view.OnWait: func(t T) {
			s := stage(t, `@.`).give("hermit-cowl")
			assert.False(t, s.walk("l").is('@', view.Hidden))
			assert.True(t, s.walk(".").is('@', view.Hidden))
		},
		view.OnToll: func(t T) { assert.False(t, stage(t, `@#o`, "o overtone").until(view.Tolled).alive('o')) },
		view.OnMiss: func(t T) {
			assert.True(t, stage(t, `.@C`, "C bell-crab").sidestep().is('C', view.Exposed))
			assert.False(t, stage(t, `.@C`, "C bell-crab").until(view.Harmed).is('C', view.Exposed))
		},
		view.OnDodge: func(t T) {
			assert.True(t, stage(t, `.@P`, "P pallbearer").give("dancing-shoe").sidestep().is('@', view.Mighty))
		},
		view.OnTrapped: func(t T) {
			assert.True(t, stage(t, `@.^V`, "V overwound tough", "^ jaw-trap").until(view.Harmed).is('V', view.Slowed))
		},
		view.OnSoaked: func(t T) {
			assert.False(t, stage(t, `@~.c`, "c cinder").pass(30).alive('c'))
			assert.False(t, stage(t, `@x.c`, "c cinder").cloud('x', grid.Steam).pass(30).alive('c'))
		},
		view.OnEdited: func(t T) {
			assert.False(t, stage(t, `@..V`, "V overwound").edit(view.HastenEdit, view.TurnJob).alive('V'))
		},
		view.OnInterrupted: func(t T) {
			assert.True(t, stage(t, `@P`, "P precentor").until(view.WoundUp).edit(view.RestEdit, view.WindupJob).is('P', view.Exposed))
		},
		view.OnAllyDeath: func(t T) { assert.True(t, stage(t, `@rm`, "r crypt-rat", "m mourner").slay('r').is('m', view.Mighty)) },
		view.OnArrival: func(t T) {
			s := stage(t, `@>`).give("plumb-line")
			s.world.Authored = false
			_, charted := s.walk("l").do(view.Command{Verb: view.Descend}).View().Map.Find(grid.Stairs)
			assert.True(t, charted)
		},
	}
	maps.Copy(table, heroCues())
	scenarios(t, cues, table)
}

// onlyWhen fails unless a move is used in the first scene and not in the second.
func onlyWhen(t *testing.T, move string, met, unmet *scene) {
	t.Helper()
	assert.True(t, met.pass(150).saw(move), "%s is not used when it should be", move)
	assert.False(t, unmet.pass(150).saw(move), "%s is used when it should not be", move)
}

func TestEachNeed(t *testing.T) {
	scenarios(t, inMoves(func(m *view.Move) view.Need { return m.When }), map[view.Need]scenario{
		view.OnTheHunt: func(t T) {
			onlyWhen(t, "sling", stage(t, `@..|s`, "s bone-slinger"), stage(t, `@.......|s`, "s bone-slinger"))
		},
		view.KeptAtBay: func(t T) {
			const hall = `r.@..............`
			onlyWhen(t, "lunge", stage(t, hall, "r crypt-rat").walk("llllllllllll"), stage(t, hall, "r crypt-rat"))
		},
		view.Wounded: func(t T) {
			sexton := func(health int) *scene {
				return stage(t, `@|X`, "X sexton").afflict('X', view.Rooted).setHealth('X', health, 90)
			}
			onlyWhen(t, "grave", sexton(59), sexton(60))
		},
		view.Desperate: func(t T) {
			listener := func(health int) *scene { return stage(t, `@L`, "L listener").setHealth('L', health, 90) }
			onlyWhen(t, "wallow", listener(29), listener(30))
		},
		view.AllyHurt: func(t T) {
			ward := func() *scene { return stage(t, `@|hG`, "h leech-wife", "G gargoyle asleep") }
			onlyWhen(t, "lay", ward().setHealth('G', 1, 20), ward())
		},
		view.AllyUnaware: func(t T) {
			onlyWhen(t, "shout", stage(t, watch, "w night-watchman", "P pallbearer asleep"), stage(t, `@wP`, "w night-watchman", "P pallbearer"))
		},
		view.AllyWindsUp: func(t T) {
			onlyWhen(t, "repeat", stage(t, `@P|w`, "P pallbearer", "w well-echo"), stage(t, `@r|w`, "r crypt-rat", "w well-echo"))
		},
		view.FewAllies: func(t T) {
			onlyWhen(t, "pour", stage(t, `@|M.`, "M brood-mould"), stage(t, `@|M.GGG`, "M brood-mould", "G gargoyle asleep"))
		},
		view.TrapSpent: func(t T) {
			shop := func() *scene { return stage(t, `@..^|t`, "t tinker wandering", "^ jaw-trap").afflict('@', view.Hidden) }
			s := shop().throw("stone", '^')
			onlyWhen(t, "repair", s, shop())
			assert.True(t, s.trap('^').Armed)
		},
		view.TrapNear: func(t T) {
			lane := func(facing string) *scene { return stage(t, `^.@.|p`, "p pointsman", "^ dart-plate "+facing) }
			onlyWhen(t, "lever", lane("east"), lane("north"))
		},
		view.HeardNoise: func(t T) {
			nave := func() *scene { return stage(t, `@....O`, "O organ wandering") }
			onlyWhen(t, "chord", nave().knock(), nave())
		},
		view.Unseen: func(t T) {
			lies := func(drawing string) bool {
				return slices.ContainsFunc(stage(t, drawing, "m mockwalker").pass(50).told(view.Sounded), func(e view.Event) bool { return e.Sound == "tread-heavy" })
			}
			assert.True(t, lies(`.....\.@#m`))
			assert.False(t, lies(`.....\.@|m`))
		},
	})
}
