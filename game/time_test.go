package game

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

const room = `
	.......
	.......
	..@P...
	.......
	.......`

func TestTheHeroWinsTies(t *testing.T) {
	s := stage(t, `@r`, "r crypt-rat tough")
	s.world.Timer.Reschedule(s.world.NextAct(s.id('r')).Handle, view.StepTicks)
	s.walk(".")
	assert.Zero(t, s.job(view.TurnJob).In)
	assert.Zero(t, s.lost('@'))
	assert.Positive(t, s.walk(".").lost('@'))
}

func TestEachActionTakesItsOwnTime(t *testing.T) {
	for _, weapon := range []string{"dagger", "sword", "maul"} {
		s := stage(t, `@x`).give(weapon)
		assert.Equal(t, s.held(weapon).Kind.Moves[0].Time, s.hit('x').View().Now, weapon)
	}
	s := stage(t, `@x`).walk("l.")
	assert.Equal(t, 2*view.StepTicks, s.View().Now)
	assert.Equal(t, 2, s.View().Turn)
}

func TestListeningStopsAtTheNextJob(t *testing.T) {
	s := stage(t, `@`).tollIn(7)
	assert.Equal(t, 7, s.Preview(listen).Ticks)
	assert.Equal(t, 7, s.do(listen).View().Now)
	assert.Equal(t, 1, s.count(view.Tolled))
}

func TestAWindUpMarksItsTilesAndLandsLater(t *testing.T) {
	s := stage(t, room, "P pallbearer").until(view.WoundUp)
	slam := s.job(view.WindupJob)
	assert.Equal(t, []grid.Point{s.at('@')}, slam.Tiles)
	assert.True(t, slam.Threat)
	assert.Zero(t, s.lost('@'))
	due := s.due(view.WindupJob)
	assert.Equal(t, due, s.until(view.Harmed).View().Now)
	assert.GreaterOrEqual(t, s.lost('@'), slam.Damage.Min)
	assert.LessOrEqual(t, s.lost('@'), slam.Damage.Max)
}

func TestAMissedWindUpMovesTheAttackerUp(t *testing.T) {
	s := stage(t, room, "P pallbearer").until(view.WoundUp).walk("h").until(view.Missed)
	assert.Zero(t, s.lost('@'))
	assert.Equal(t, s.places['@'], s.at('P'))
}

func TestAWindUpLandsOnWhoeverStandsThere(t *testing.T) {
	s := stage(t, `G.@P`, "P pallbearer", "G gargoyle asleep tough").until(view.WoundUp)
	s.use("mirror-chime", 'G').until(view.Landed)
	assert.Zero(t, s.lost('@'))
	assert.Positive(t, s.lost('G'))
}

func TestAnAttackOnOneCreatureFollowsIt(t *testing.T) {
	s := stage(t, `
		....
		@..c`, "c chorister").until(view.WoundUp)
	assert.Empty(t, s.job(view.WindupJob).Tiles)
	assert.True(t, s.walk("k").job(view.WindupJob).Threat)
	assert.Positive(t, s.until(view.Landed).lost('@'))
}

func TestAStalledCrusherCatchesAPursuer(t *testing.T) {
	s := stage(t, `@..^..G`, "^ crusher", "G pallbearer tough").afflict('G', view.Rooted)
	s.pass(view.BeatTicks + 1)
	due := s.due(view.FuseJob)
	s.edit(view.DelayEdit, view.FuseJob).edit(view.RestEdit, view.StatusJob).until(view.Landed)
	assert.Greater(t, s.View().Now, due)
	assert.Positive(t, s.lost('G'))
}
