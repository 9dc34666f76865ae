package game

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

// These are combinations that no one relic or inscription speaks of. They are for players to find, and are in no manual.

func TestDelayingTheTollSetsAFarOffHunterAlightAndHoldsItFast(t *testing.T) {
	s := stage(t, `@......P`, "P pallbearer tough").give("tinderbox").inscribe("ignite/noose").edit(view.DelayEdit, view.TollJob)
	assert.True(t, s.is('P', view.Burning) && s.is('P', view.Rooted))
}

func TestBeingSeenStartsTheRainAndTheRainShocksTheSleepersToo(t *testing.T) {
	s := stage(t, "###G\n@|.P\n###H", "P pallbearer posted tough", "G gargoyle asleep tough", "H gargoyle asleep tough")
	s.give("rain-stick").inscribe("hinder/spark").until(view.Noticed)
	assert.Positive(t, s.lost('G'))
	assert.Positive(t, s.lost('H'))
	assert.Zero(t, s.suffered())
}

func TestWhateverFindsTheHeroIsTangledAndThrownDownAChasm(t *testing.T) {
	s := stage(t, "@|P`", "P pallbearer posted tough").give("moth-wing").inscribe("hinder/buffet").until(view.Noticed)
	assert.False(t, s.alive('P'))
}

func TestAPebbleReelsAMonsterIntoTheChasmBetween(t *testing.T) {
	s := stage(t, "@.`P", "P pallbearer tough").inscribe("throw/drag", "hinder/hook").throw("stone", 'P')
	assert.False(t, s.alive('P'))
}

func TestASidestepStrewsCaltropsThatPinAndExposeTheAttacker(t *testing.T) {
	s := stage(t, `..@K`, "K pallbearer tough").give("full-pockets", "ratchet-key").sidestep().until(view.Harmed)
	assert.True(t, s.is('K', view.Exposed) && s.is('K', view.Rooted))
	assert.Equal(t, []view.Feat{view.Dodged, view.Misled}, s.feats(), "one step earns two beats")
}

func TestABossBreaksItsOwnWardByRaisingItsHand(t *testing.T) {
	for _, build := range []func(*scene) *scene{
		func(s *scene) *scene { return s.inscribe("threat/stall").give("eraser") },
		func(s *scene) *scene { return s.give("engine-of-ruin") },
	} {
		s := build(stage(t, room, "P sexton")).until(view.Afflicted)
		assert.Greater(t, s.takes('P'), 1)
		assert.Equal(t, s.View().Hero.MaxBeats, s.beats())
	}
}

func TestOneEditIsHeardRoundTheWholeBuild(t *testing.T) {
	s := stage(t, `@P....`, "P pallbearer tough").give("tinderbox").inscribe("ignite/buffet", "shove/noose", "hinder/caltrops", "snare/spark")
	s.until(view.WoundUp).setBeats(1).edit(view.DelayEdit, view.WindupJob).walk(".")
	assert.Equal(t, []string{"friction", "buffet", "noose", "caltrops", "spark"}, s.answers())
	assert.Equal(t, []view.Feat{view.CutShort, view.Misled}, s.feats(), "and the one beat comes back as two")
}

func TestADodgeBlowsGasThatTheNextEditExplodes(t *testing.T) {
	s := stage(t, `...@P`, "P pallbearer tough").give("marsh-lily", "tinderbox").sidestep().edit(view.DelayEdit, view.TollJob)
	assert.Equal(t, 1, s.pass(view.StepTicks+1).count(view.Exploded))
}

func TestAKnockLightsAMonsterAndThatSetsOffTheKegBesideIt(t *testing.T) {
	s := stage(t, `@.......^P`, "^ powder-keg", "P pallbearer tough").afflict('P', view.Rooted)
	s.walk("lll").inscribe("loud/brand", "ignite/tripwire").knock()
	assert.Equal(t, []string{"brand", "tripwire"}, s.answers())
	assert.Equal(t, 1, s.count(view.Triggered))
}

func TestADodgeLeavesTheAttackerToBeStabbedInTheBackAndPutToFlight(t *testing.T) {
	s := stage(t, room, "P pallbearer tough").give("dagger").inscribe("dodge/lapse", "ambush/dread").sidestep().hit('P')
	assert.Equal(t, 1, s.count(view.Ambushed))
	assert.True(t, s.gained('P', view.Afraid))
	assert.Zero(t, s.suffered())
}

func TestStabbingASleeperRecruitsItAndTheStairsMakeThatLast(t *testing.T) {
	s := stage(t, `@K`, "K tomb-knight asleep tough").give("slipping-away").inscribe("ambush/conversion").hit('K')
	assert.True(t, s.descend().follows('K'))
	assert.False(t, s.is('K', view.Turned))
}

func TestAMaddenedMonsterBeatsItsFriendOverToTheHerosSide(t *testing.T) {
	s := stage(t, `@|ab`, "a risen-skeleton tough", "b risen-skeleton tough").give("siren-comb").inscribe("toll/discord").tollIn(1)
	assert.True(t, s.until(view.Harmed).follows('b'))
}

func TestAHeroWhoOnlyWaitsSetsMonstersAlightThroughAnAcolyte(t *testing.T) {
	s := stage(t, `@aP`, "a acolyte follower tough", "P pallbearer tough").give("full-choir", "furnace-lore").inscribe("blow/brand", "ignite/descant").pass(50)
	assert.True(t, s.gained('P', view.Burning))
	assert.True(t, s.gained('a', view.Mighty), "and the flames cheer the acolyte on")
}

func TestKillingARatBurnsDownTheOilAndEveryoneOnIt(t *testing.T) {
	s := stage(t, `r@a,,,b`, "r crypt-rat", "a pallbearer tough oil", "b gargoyle asleep tough oil").afflict('a', view.Rooted)
	assert.True(t, s.give("heart-of-the-furnace").inscribe("ignite/swell").slay('r').gained('@', view.Mighty))
	assert.Equal(t, grid.Floor, s.pass(80).tile('b').Terrain)
	assert.True(t, s.gained('b', view.Burning))
}

// outdoesASword fails unless a weapon does more harm than a sword does in the same build.
func outdoesASword(t *testing.T, weapon string, build func(*scene)) {
	t.Helper()
	dealt := func(weapon string) int {
		s := stage(t, `@m`, "m risen-skeleton").setHealth('m', 5*sturdy, 5*sturdy).give(weapon)
		build(s)
		return s.play(600, never, hold).dealt()
	}
	with, sword := dealt(weapon), dealt("sword")
	t.Logf("%d against the sword's %d", with, sword)
	assert.Greater(t, with, sword+sword/10)
}

func TestTheLancetPricksSoOftenThatItsAnswersOutdoASword(t *testing.T) {
	outdoesASword(t, "lancet", func(s *scene) { s.inscribe("blow/needle/3", "blow/spark/3", "blow/crack/3") })
}

func TestTheClapperFeedsOnItsOwnNoiseAndOutdoesASword(t *testing.T) {
	outdoesASword(t, "clapper", func(s *scene) { s.give("brass-neck", "thunder-sheet").inscribe("spend/peal") })
}

func TestTheLadleKeepsAFireInThatOutdoesASword(t *testing.T) {
	outdoesASword(t, "ladle", func(s *scene) { s.give("furnace-lore", "fat-wood", "heart-of-the-furnace") })
}
