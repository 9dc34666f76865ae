package game

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
)

// These are the cheap tactics that a build might open, with each inscription at its deepest.

func idle(*scene) (view.Command, bool) { return wait, true }

func TestRootingAMonsterOutOfReachForEverFails(t *testing.T) {
	fails(t, stage(t, `@....m`, "m risen-skeleton tough").inscribe("wait/noose/3"), idle)
	fails(t, stage(t, `@.m`, "m risen-skeleton tough").give("spear").inscribe("blow/noose/3"), hold)
}

func TestStallingAMonsterForEverFails(t *testing.T) {
	s := stage(t, `@m`, "m risen-skeleton").setHealth('m', 5*sturdy, 5*sturdy).give("dagger", "eraser")
	fails(t, s.inscribe("blow/stall/3", "blow/stall/3"), hold)
}

func TestBuffetingAMonsterAwayForEverFails(t *testing.T) {
	s := stage(t, `@.m`+strings.Repeat(".", 70), "m risen-skeleton tough").give("lodestone").inscribe("throw/buffet/3")
	fails(t, s, func(s *scene) (view.Command, bool) { return s.throwing("stone", 'm'), true })
}

func TestHidingBehindBlessingsAndEchoesFails(t *testing.T) {
	s := stage(t, arena, "m risen-skeleton tough").give("antiphonary", "sanctus-bell", "shepherd-crook", "hermit-cowl").inscribe("toll/blessing/3", "hurt/lapse")
	fails(t, s, idle)
}

func TestEditsThatPayForThemselvesFail(t *testing.T) {
	s := stage(t, `@|m`, "m pallbearer tough").give("perpetual-motion").inscribe("last-beat/upbeat/3")
	s.play(1000, never, func(s *scene) (view.Command, bool) { return s.editing(view.DelayEdit, view.TollJob), s.beats() > 0 })
	assert.Zero(t, s.beats())
	assert.Equal(t, view.RareAnswers, s.count(view.Granted))
}

func TestFarmingAnswersForHealthFails(t *testing.T) {
	healer := func(s *scene) *scene {
		return s.give("mourning-ring", "tocsin").inscribe("toll/balm/3", "spend/balm/3", "ambush/balm/3").setHealth('@', sturdy/2, sturdy)
	}
	s := healer(stage(t, `@|m`, "m pallbearer tough")).play(3000, never, unheard)
	assert.Equal(t, view.RareAnswers, s.count(view.Healed), "from a monster in a cage")

	s = healer(stage(t, `@..M`, "M brood-mould")).play(2000, never, unheard, hold)
	assert.Greater(t, s.count(view.Killed), view.RareAnswers)
	assert.LessOrEqual(t, s.count(view.Healed), view.RareAnswers, "from its brood")

	s = healer(stage(t, `@`)).nearMark(view.SealMark, 1).knock().use("penance", '@')
	s.world.Clamour = s.View().Clamour.Marks[view.SealMark] - 1
	assert.Equal(t, 1, s.knock().answered(view.OnMark), "from a mark that is reached twice")
}

func TestFarmingAFollowerFails(t *testing.T) {
	s := stage(t, `@a`, "a acolyte follower").give("lancet", "mourning-ring").inscribe("blow/needle").setHealth('@', 1, sturdy).setBeats(0)
	s.play(200, never, func(s *scene) (view.Command, bool) { return s.hitting('a'), true })
	assert.Zero(t, s.count(view.Healed)+s.beats()+s.lost('a'))
}
