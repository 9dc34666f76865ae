package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/levels/grid"
)

// hears reports whether the monster P takes notice of what the hero does.
func hears(t *testing.T, drawing string, act func(*scene)) bool {
	t.Helper()
	s := stage(t, drawing, "P pallbearer asleep")
	act(s)
	return s.mind('P') != view.Asleep
}

func TestNoiseSpreadsAlongOpenTiles(t *testing.T) {
	for drawing, heard := range map[string]bool{
		`@......P`:        true,
		`@..........P`:    false,
		`@~~~~~~~~~~P`:    true,
		`@...|..P`:        true,
		`@...+..P`:        false,
		`@+P`:             true,
		`@""""""P`:        false,
		`@#P`:             false,
		"@#P\n.#.\n...\n": true,
	} {
		assert.Equal(t, heard, hears(t, drawing, func(s *scene) { s.knock() }), drawing)
	}
}

func TestSomeGroundIsLoud(t *testing.T) {
	for drawing, heard := range map[string]bool{`@"..P`: false, `@...P`: false, `@:..P`: true, `@;..P`: true, `@~..P`: true} {
		assert.Equal(t, heard, hears(t, drawing, func(s *scene) { s.walk("l") }), drawing)
	}
}

func TestTheViewSaysWhoWouldHearAStep(t *testing.T) {
	s := stage(t, `@.P`, "P pallbearer asleep")
	assert.False(t, s.View().Monsters[0].HearsSteps)
	assert.True(t, s.give("plate").View().Monsters[0].HearsSteps)
}

func TestAMonsterGoesToTheNoiseAndNotToTheHero(t *testing.T) {
	s := stage(t, `@.......x...P`, "P pallbearer asleep").throw("stone", 'x')
	assert.Equal(t, view.Investigating, s.mind('P'))
	for s.at('P') != s.at('x') {
		require.Less(t, s.walk(".").View().Now, 200)
	}
	assert.Equal(t, view.Investigating, s.mind('P'))
}

func TestAMonsterWakesFindsSearchesAndGivesUp(t *testing.T) {
	s := stage(t, `@....P`, "P pallbearer asleep")
	states := []view.Mind{s.pass(50).mind('P'), s.knock().mind('P'), s.until(view.Noticed).mind('P')}
	lastSeen := s.at('@')
	s.world.SetTerrain(grid.Pt(40, 10), grid.Floor)
	s.world.Put(s.id('@'), grid.Pt(40, 10))
	for s.refresh().mind('P') == view.Hunting {
		require.Less(t, s.walk(".").View().Now, 500)
	}
	assert.Equal(t, lastSeen, s.at('P'))
	states = append(states, s.mind('P'), s.pass(600).mind('P'))
	assert.Equal(t, []view.Mind{view.Asleep, view.Investigating, view.Hunting, view.Investigating, view.Wandering}, states)
}

func TestFindingTheHeroTakesATurn(t *testing.T) {
	s := stage(t, `@r`, "r crypt-rat wandering").until(view.Noticed)
	assert.Zero(t, s.lost('@'))
	assert.True(t, s.job(view.TurnJob).Threat)
}

func TestASentryGoesBackToItsPost(t *testing.T) {
	s := stage(t, `@|....x....P`, "P pallbearer posted").afflict('@', view.Hidden).throw("stone", 'x')
	require.True(t, s.pass(50).moved('P'))
	s.world.SetTerrain(s.places['|'], grid.Wall)
	assert.False(t, s.refresh().pass(800).moved('P'))
}

func TestTheUnawareTakeDoubleHarm(t *testing.T) {
	s := stage(t, `@P`, "P pallbearer asleep tough")
	asleep := s.takes('P')
	assert.Equal(t, asleep, 2*s.hit('P').takes('P'))
	assert.Equal(t, 1, s.count(view.Ambushed))
}

const watch = `@w.........P`

func TestAShoutBringsHelpUnlessItIsCutShort(t *testing.T) {
	shouting := func() *scene {
		return stage(t, watch, "w night-watchman tough", "P pallbearer asleep").until(view.WoundUp)
	}
	assert.Equal(t, view.Hunting, shouting().until(view.Alarmed).mind('P'))
	s := shouting().hit('w').pass(30)
	assert.Equal(t, 1, s.count(view.Interrupted))
	assert.Equal(t, view.Asleep, s.mind('P'))
	assert.Equal(t, view.Asleep, shouting().tollIn(15).pass(40).mind('P'), "a toll drowns it")
}

func TestTheHeroHearsWhatIsOutOfSight(t *testing.T) {
	s := stage(t, `P.....\.@`, "P pallbearer")
	require.Empty(t, s.jobs(view.TurnJob), "it has made no sound yet")
	step := s.until(view.Sounded).told(view.Sounded)[0]
	assert.Equal(t, s.kind('P').Tread, step.Sound)
	assert.True(t, step.Unseen)
	assert.Negative(t, step.Pan)
	assert.Equal(t, []view.Heard{{At: s.at('P'), Sound: step.Sound, ID: view.ID(s.id('P'))}}, s.View().Heard)
	assert.Equal(t, view.Who{ID: view.ID(s.id('P')), At: s.at('P'), Sound: step.Sound}, s.job(view.TurnJob).Who)
	assert.Greater(t, s.until(view.Sounded).told(view.Sounded)[1].Volume, step.Volume, "it is nearer")
}

func TestASoundIsMarkedOnlyForAWhile(t *testing.T) {
	s := stage(t, `@.\.x`).throw("stone", 'x')
	assert.Len(t, s.View().Heard, 1)
	assert.Empty(t, s.pass(50).View().Heard)
}

func TestHushStopsSongsAtEitherEnd(t *testing.T) {
	singing := func() *scene { return stage(t, `@....c`, "c chorister").until(view.WoundUp) }
	assert.Zero(t, singing().use("rest-score", '@').until(view.Landed).lost('@'))

	s := stage(t, "@....c\n####.t", "c chorister", "t thurifer").pass(45)
	assert.Equal(t, 1, s.count(view.Interrupted), "the thurifer's trail stops its own chorister")
}
