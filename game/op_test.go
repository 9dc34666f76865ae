//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/effect"
	"knell/game/view"
	"knell/levels/grid"
)

func TestEachOp(t *testing.T) {
	table := maps.Clone(creatureOps)
	maps.Copy(table, tileOps)
	maps.Copy(table, timeOps)
	maps.Copy(table, placeOps)
	maps.Copy(table, heroOps)
	scenarios(t, effect.Ops(), table)
}

// blunted is how much of a weapon's blow a monster's armour takes off.
func blunted(t T, weapon, monster string) int {
	s := stage(t, `@m`, "m "+monster).give(weapon)
	return s.View().Hero.Damage.Max - s.takes('m')
}

var creatureOps = map[view.Op]scenario{
	view.Harm: func(t T) {
		assert.Zero(t, blunted(t, "sword", "pallbearer"))
		assert.Positive(t, blunted(t, "sword", "bell-crab"))
		assert.Positive(t, stage(t, `@C`, "C bell-crab").give("dagger").hit('C').lost('C'), "some always gets through")
	},
	view.Pierce: func(t T) { assert.Zero(t, blunted(t, "rapier", "bell-crab")) },
	view.Peal: func(t T) {
		pealed := func(monster string) view.Range {
			return stage(t, `@m`, "m "+monster).pastMark(view.SealMark).Preview(resound).Hits[0].Damage
		}
		assert.Equal(t, pealed("pallbearer"), pealed("bell-crab"))
		assert.Zero(t, stage(t, `@c`, "c chorister").give("ringer-hood").until(view.Landed).lost('@'))
	},
	view.Shock: func(t T) {
		pool := func() *scene { return stage(t, `@~P~e`, "e spark-eel water", "P gargoyle water asleep tough") }
		assert.Positive(t, pool().walk("l").until(view.Landed).lost('@'))
		dry := pool().until(view.Landed)
		assert.Zero(t, dry.lost('@'))
		assert.Positive(t, dry.lost('P'))
	},
	view.Chorus: func(t T) {
		sung := func(singers string) int {
			return stage(t, singers+`@|P`, "a bell-hound follower", "P pallbearer tough").inscribe("wait/refrain").walk(".").lost('P')
		}
		assert.Positive(t, sung(""))
		assert.Equal(t, 3*sung(""), sung("aa"))
	},
	view.Drain: func(t T) {
		assert.Less(t, stage(t, `@P`, "P pallbearer asleep tough").give("lancet").setHealth('@', 50, 100).hit('P').lost('@'), 50)
		drawn := func(health int) (harm, healed int) {
			s := stage(t, `@l`, "l lamprey water").give("last-breath").setHealth('l', sturdy/2, sturdy).setHealth('@', health, sturdy).until(view.Harmed)
			return s.suffered(), s.told(view.Healed)[0].Amount
		}
		harm, healed := drawn(sturdy)
		assert.Equal(t, (harm+1)/2, healed)
		_, healed = drawn(1)
		assert.Equal(t, 1, healed, "no more is drawn than there was")
	},
	view.Maul: func(t T) {
		s := stage(t, `............@r`, "r mockwalker").walk("hhhhhhhhhh")
		assert.True(t, s.saw("lunge"))
		assert.Equal(t, &s.kind('r').Moves[0], s.told(view.Harmed)[0].Move)
	},
	view.Plunge: func(t T) {
		walksOn := func(monster string) *scene { return stage(t, `@^m`, "^ trapdoor", "m "+monster).pass(60) }
		assert.False(t, walksOn("pallbearer tough").alive('m'))
		assert.Positive(t, walksOn("gargoyle tough").lost('m'))
		assert.Equal(t, 1, stage(t, `@^`, "^ trapdoor").walk("l...").count(view.Teetered))
	},
	view.Heal: func(t T) {
		s := stage(t, `@`).setHealth('@', 1, 100)
		heal, _ := s.held("mending-tonic").Kind.Moves[0].Find(view.Heal)
		assert.Equal(t, min(1+heal.Amount.Min, 100), s.use("mending-tonic", '@').View().Hero.Health)
	},
	view.Afflict: func(t T) {
		s := stage(t, `@`).use("might-tonic", '@')
		end := s.due(view.StatusJob)
		assert.Greater(t, s.use("might-tonic", '@').due(view.StatusJob), end, "a second dose makes it last")
		end = s.due(view.StatusJob)
		assert.Equal(t, end, s.until(view.Recovered).View().Now)
	},
	view.Cure: func(t T) {
		s := stage(t, `@`).afflict('@', view.Slowed).afflict('@', view.Mighty).use("mending-tonic", '@')
		assert.Equal(t, view.StatusSet(0).With(view.Mighty), s.View().Hero.Statuses)
	},
	view.Push: func(t T) { assert.Equal(t, 4, stage(t, `@P....`, "P pallbearer asleep").use("bellows", 'P').gap('P')) },
	view.Pull: func(t T) { assert.Equal(t, 1, stage(t, `@....T`, "T well-toad").until(view.Moved).gap('T')) },
	view.Trade: func(t T) {
		s := stage(t, `@..P`, "P pallbearer asleep").use("mirror-chime", 'P')
		assert.Equal(t, s.places['P'], s.at('@'))
		assert.Equal(t, s.places['@'], s.at('P'))
		s = stage(t, `@.|P`, "P pallbearer asleep")
		assert.Equal(t, view.NoWayBack, s.try(s.using("mirror-chime", 'P')), "never into a cage")
	},
	view.Blink: func(t T) {
		assert.Greater(t, stage(t, `......P@..............`, "P pallbearer").use("fugue", '@').gap('P'), view.MonsterSight)
	},
	view.Lull: func(t T) {
		s := stage(t, `@P`, "P pallbearer").until(view.WoundUp).use("lullaby", '@').pass(50)
		assert.Equal(t, view.Asleep, s.mind('P'))
		assert.Zero(t, s.lost('@'))
	},
	view.Baffle: func(t T) {
		s := stage(t, room, "P pallbearer tough").inscribe("dodge/lapse").sidestep()
		assert.Equal(t, view.Investigating, s.mind('P'))
		assert.Equal(t, 1, s.hit('P').count(view.Ambushed))
		assert.Empty(t, stage(t, `@|X`, "X sexton").inscribe("toll/lapse").tollIn(1).until(view.Tolled).answers(), "a boss is not fooled")
	},
	view.Steal: func(t T) {
		s := stage(t, `@t`, "t grave-robber").give("fire-tonic").until(view.Stole)
		assert.Zero(t, s.View().Hero.Pack[1].Count)
		assert.Equal(t, "fire-tonic", s.slay('t').View().Items[0].Kind.ID)
	},
	view.Sap: func(t T) {
		assert.Equal(t, view.MaxBeats-1, stage(t, `@m`, "m hour-moth").until(view.Stole).beats())
		assert.Zero(t, stage(t, `@m`, "m hour-moth").setBeats(0).pass(100).count(view.Stole))
	},
	view.Perish: func(t T) { assert.False(t, stage(t, `@b`, "b deathwatch").until(view.Harmed).alive('b')) },
	view.Dash: func(t T) {
		s := stage(t, "......\nx.@..B", "B barrow-boar").until(view.WoundUp).walk("k").until(view.Landed)
		assert.Equal(t, s.at('x'), s.at('B'))
	},
	view.Leap: func(t T) {
		assert.Equal(t, grid.Pt(4, 1), stage(t, "@``x\n....").use("grapnel", 'x').at('@'))
		s := stage(t, "@``x")
		assert.Equal(t, view.NoWayBack, s.try(s.using("grapnel", 'x')), "never where there is no way back")
	},
	view.Retreat: func(t T) { assert.Equal(t, 3, stage(t, `@b...`, "b belfry-bat").until(view.Harmed).gap('b')) },
}
