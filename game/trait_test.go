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

func TestEachTrait(t *testing.T) {
	table := maps.Clone(senseTraits)
	maps.Copy(table, bodyTraits)
	maps.Copy(table, mindTraits)
	maps.Copy(table, heroTraits)
	maps.Copy(table, relicTraits)
	var traits view.Traits
	for _, kind := range allKinds() {
		traits = append(traits, kind.Traits...)
	}
	scenarios(t, traits, table)
}

var senseTraits = map[view.Trait]scenario{
	view.Blind: func(t T) {
		assert.Zero(t, stage(t, `@|g`, "g eyeless-ghoul wandering").pass(100).count(view.Noticed))
		assert.Equal(t, 1, stage(t, `@|P`, "P pallbearer wandering").pass(100).count(view.Noticed))
	},
	view.Deaf: func(t T) {
		s := stage(t, `@u....`, "u mute asleep").knock().use("fanfare", '@')
		assert.Equal(t, view.Asleep, s.mind('u'))
		assert.Zero(t, s.lost('u'))
	},
	view.KeenEared: func(t T) {
		s := stage(t, "@....b\n.....P", "b belfry-bat asleep", "P pallbearer asleep").walk("l")
		assert.Equal(t, view.Investigating, s.mind('b'))
		assert.Equal(t, view.Asleep, s.mind('P'))
	},
	view.NightEyed: func(t T) {
		s := stage(t, "@ddd|S\nddddP", "d dark", "S shroud-spider wandering", "P dark")
		s.world.Map[grid.Index(s.at('@'))].Dark = true
		assert.False(t, s.View().Visible.Has(s.at('P')))
		assert.True(t, s.give("bat-skull").View().Visible.Has(s.at('P')))
		assert.Equal(t, view.Hunting, s.pass(20).mind('S'))
	},
	view.Silent: func(t T) {
		s := stage(t, `@.\....S`, "S stalker").pass(35)
		assert.True(t, s.moved('S'))
		assert.Zero(t, s.count(view.Sounded))
		assert.Empty(t, s.jobs(view.TurnJob))
	},
	view.Sleepless: func(t T) {
		assert.Equal(t, view.Wandering, stage(t, `@#w`, "w night-watchman asleep").mind('w'))
		assert.Equal(t, view.Hunting, stage(t, `@.w`, "w night-watchman").use("lullaby", '@').mind('w'))
	},
	view.Disguised: func(t T) {
		s := stage(t, `@..i`, "i bottle-imp asleep").knock()
		assert.NotNil(t, s.View().LootAt(s.at('i')))
		assert.False(t, s.sees('i'))
		assert.True(t, s.walk("ll").sees('i'))
		assert.Empty(t, s.View().Items)
		assert.True(t, s.job(view.WindupJob).Threat, "it has begun its blow already")
	},
	view.Shadowy: func(t T) {
		assert.False(t, stage(t, `@..S`, "S stalker").sees('S'))
		assert.True(t, stage(t, `@.S`, "S stalker").sees('S'))
	},
	view.Tollbound: func(t T) {
		s := stage(t, `@+G`, "G gargoyle asleep").knock()
		s.world.SetTerrain(s.at('+'), grid.Wall)
		assert.Equal(t, view.Asleep, s.mind('G'))
		assert.NotEqual(t, view.Asleep, s.until(view.Tolled).mind('G'))
		assert.Equal(t, view.Asleep, s.pass(200).mind('G'))
	},
	view.Relentless: func(t T) {
		s := stage(t, `@#W`, "W warden wandering").pass(50)
		assert.Equal(t, view.Wandering, s.mind('W'))
		assert.Equal(t, view.Hunting, s.until(view.Tolled).mind('W'))
	},
}

// crosses reports whether a hunter gets to the hero over a terrain.
func crosses(t T, monster, terrain string) bool {
	return stage(t, `@xxm`, "m "+monster, "x "+terrain).pass(120).lost('@') > 0
}

var bodyTraits = map[view.Trait]scenario{
	view.Flying: func(t T) {
		assert.True(t, crosses(t, "corpse-candle", "chasm"))
		assert.False(t, crosses(t, "pallbearer", "chasm"))
		assert.Zero(t, stage(t, `@.^c`, "c corpse-candle", "^ spike-plate").pass(50).count(view.Triggered))
	},
	view.Aquatic: func(t T) {
		assert.Positive(t, stage(t, `@~~l`, "l lamprey water").pass(100).lost('@'))
		assert.Zero(t, stage(t, `@.~l`, "l lamprey water").pass(100).lost('@'))
	},
	view.Swimming: func(t T) {
		assert.True(t, crosses(t, "drowned-man", "deep-water"))
		assert.False(t, crosses(t, "pallbearer", "deep-water"))
	},
	view.Immobile: func(t T) { assert.False(t, stage(t, `@....Q`, "Q orrery").pass(100).moved('Q')) },
	view.Handless: func(t T) {
		assert.False(t, crosses(t, "crypt-rat", "door"))
		assert.True(t, crosses(t, "pallbearer", "door"))
	},
	view.Heavy: func(t T) {
		assert.False(t, stage(t, "@G`", "G gargoyle tough").give("maul").hit('G').moved('G'))
	},
	view.Fireproof: func(t T) {
		assert.Zero(t, stage(t, `@x`).give("founder-leathers").cloud('@', grid.Fire).pass(30).cloud('@', grid.Steam).pass(30).lost('@'))
		assert.Positive(t, stage(t, `@x`).cloud('@', grid.Fire).pass(30).lost('@'))
	},
	view.Bloodless: func(t T) {
		s := stage(t, "@....GH", "G gargoyle asleep", "H pallbearer asleep tough").throw("marsh-tonic", 'G').pass(30)
		assert.Zero(t, s.lost('G'))
		assert.Positive(t, s.lost('H'))
	},
	view.Parrying: func(t T) {
		s := stage(t, `@K`, "K tomb-knight tough")
		guarded := s.takes('K')
		assert.Greater(t, s.until(view.WoundUp).takes('K'), guarded)
	},
	view.Warded: func(t T) {
		s := stage(t, `@X`, "X sexton").hit('X')
		assert.Equal(t, 1, s.lost('X'))
		assert.Greater(t, s.afflict('X', view.Exposed).takes('X'), 1)
	},
	view.Splitting: func(t T) {
		s := stage(t, `@j..`, "j grave-wax tough")
		assert.Equal(t, 2, s.hit('j').census("grave-wax"))
		assert.Equal(t, 2, s.cloud('j', grid.Fire).pass(30).census("grave-wax"), "fire does not divide it")
	},
	view.Dreadful: func(t T) {
		deals := func(depth int) int {
			return stageWith(t, Setup{Depth: depth}, `@Z`, "Z dead-cart").View().Monsters[0].Deals.Max
		}
		assert.Greater(t, deals(Floors), 2*deals(1))
		s := stage(t, `@.\.......Z`, "Z dead-cart").until(view.Sounded)
		assert.Equal(t, &s.kind('Z').MonsterKind, s.View().Heard[0].Kind, "it is known without listening")
	},
	view.Loyal: func(t T) {
		s := stage(t, `@a`, "a acolyte follower")
		before := s.View().Followers[0]
		after := s.descend().View().Followers[0]
		assert.Greater(t, after.Max, before.Max)
		assert.Greater(t, after.Force, before.Force)
	},
	view.Makeshift: func(t T) {
		s := stage(t, `@.^P`, "^ caltrops", "P pallbearer tough").until(view.Harmed)
		assert.Empty(t, s.View().Traps)
	},
	view.Sealing: func(t T) {
		s := stage(t, "<@X\n...\n...", "X sexton").slay('X')
		assert.Equal(t, grid.Stairs, s.tile('<').Terrain)
		s.do(view.Command{Verb: view.Step, At: s.View().Items[0].At})
		assert.Len(t, s.View().Offers, 3)
		assert.Len(t, s.do(s.View().Offers[0].Ways[0]).View().Hero.Relics, 1)
		assert.Empty(t, s.View().Items)
	},
	view.Final: func(t T) { assert.Equal(t, view.Won, stage(t, `@B`, "B great-bell").slay('B').View().Outcome) },
}

var mindTraits = map[view.Trait]scenario{
	view.Flanking: func(t T) {
		const ring = ".....\n.###.\n.@ab."
		assert.Equal(t, 1, stage(t, ring, "a crypt-rat", "b crypt-rat").pass(200).gap('b'))
		assert.Equal(t, 2, stage(t, "........\n.######.\n.@ab....", "a risen-skeleton", "b risen-skeleton").pass(200).gap('b'))
	},
	view.Skirmisher: func(t T) { assert.Equal(t, 4, stage(t, `@.h.....`, "h leech-wife").pass(100).gap('h')) },
	view.Cowardly: func(t T) {
		assert.Equal(t, 1, stage(t, `@w....`, "w night-watchman").pass(40).gap('w'))
		s := stage(t, `@w....`, "w night-watchman").setHealth('w', 1, 10)
		assert.Greater(t, s.pass(40).gap('w'), 3)
		assert.True(t, s.View().Monsters[0].Fleeing)
	},
	view.Wary: func(t T) {
		const drawing = "......\n@..^.m"
		assert.Zero(t, stage(t, drawing, "m grave-robber", "^ spike-plate").pass(60).count(view.Triggered))
		assert.Positive(t, stage(t, drawing, "m risen-skeleton", "^ spike-plate").pass(60).count(view.Triggered))
	},
	view.Reckless: func(t T) {
		marksFellow := func(monster string) bool {
			s := stage(t, "...\nG@m\n...", "m "+monster, "G gargoyle asleep")
			return slices.Contains(s.windingUp(1)[0].Tiles, s.at('G'))
		}
		assert.True(t, marksFellow("tin-soldier"))
		assert.False(t, marksFellow("mockwalker"), "any other keeps clear of its fellows")
	},
	view.Erratic: func(t T) {
		arrivals := map[int]bool{}
		for seed := range uint64(8) {
			s := stageWith(t, Setup{Seed: seed}, ".......\n@.....b\n.......", "b belfry-bat")
			arrivals[s.until(view.Harmed).View().Now] = true
		}
		assert.Greater(t, len(arrivals), 1)
	},
	view.Bashful: func(t T) {
		assert.False(t, stage(t, `@...A`, "A marble-angel").pass(100).moved('A'))
		assert.True(t, stage(t, `@\..A`, "A marble-angel").pass(100).moved('A'))
	},
	view.Bold: func(t T) {
		assert.Zero(t, stage(t, `@.....h`, "h slag-hound").pass(100).lost('@'))
		assert.Positive(t, stage(t, `@....hh`, "h slag-hound").pass(100).lost('@'))
	},
}
