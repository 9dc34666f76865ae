package game

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/levels/grid"
)

// overheard says what the hero has made out of each monster that is out of sight.
func (s *scene) overheard() (names []string) {
	for _, heard := range s.View().Heard {
		if heard.Kind != nil {
			names = append(names, heard.Kind.ID+map[bool]string{true: " asleep"}[heard.Asleep])
		}
	}
	return names
}

func TestHarkingNamesWhatIsOutOfSight(t *testing.T) {
	s := stage(t, `G.@+.P.Qi#r`, "G gargoyle asleep", "P pallbearer asleep", "Q orrery wandering", "i bottle-imp asleep", "r crypt-rat asleep")
	assert.Empty(t, s.View().Heard)
	assert.ElementsMatch(t, []string{"pallbearer asleep", "orrery"}, s.do(hark).overheard(), "not what is seen, disguised or walled off")
	assert.Equal(t, 2, s.told(view.Harked)[0].Amount)
	assert.Equal(t, []string{"pallbearer asleep"}, s.pass(100).overheard(), "a sleeper stays marked")
	assert.Empty(t, s.walk("l").overheard(), "until it is seen")

	assert.Equal(t, []string{"pallbearer asleep"}, stage(t, `@....P`, "P pallbearer asleep dark").do(hark).overheard())
}

func TestADoorMufflesNothingToAnEarThatIsAtIt(t *testing.T) {
	s := stage(t, `@.+..........P`, "P pallbearer asleep")
	assert.Empty(t, s.do(hark).overheard())
	assert.Len(t, s.walk("l").do(hark).overheard(), 1)
}

func TestNothingCanBeHeardByTheDeafOrUnderTheToll(t *testing.T) {
	assert.Equal(t, view.CannotHear, stage(t, `@`).give("ringer-hood").try(hark))
	assert.Equal(t, view.CannotHear, stage(t, `@`).cloud('@', grid.Hush).try(hark))
	assert.Equal(t, view.Drowned, stage(t, `@`).until(view.Tolled).try(hark))

	deaf := stage(t, `@.%u`, "u whetstone hidden").give("ringer-hood").knock()
	assert.Zero(t, deaf.count(view.Hummed)+deaf.count(view.Uncovered))
}

func TestASleeperThatWakesOutOfEarshotIsNotOnTheTimeline(t *testing.T) {
	s := stage(t, `@+.........S`, "S pallbearer asleep").do(hark).afflict('S', view.Rooted)
	s.nearMark(view.WakeMark, 1).tollIn(1).until(view.Clamoured)
	require.NotEqual(t, view.Asleep, s.mind('S'))
	assert.Empty(t, s.jobs(view.TurnJob))
}

func TestThePrizeHumsUntilItIsSeenOrSealed(t *testing.T) {
	const way = 24
	humming := func() *scene {
		s := stage(t, "@"+strings.Repeat(".", way)+"+.u", "u upgrade").walk("l")
		require.Empty(t, s.View().Heard)
		return s.walk(strings.Repeat("l", way-1))
	}
	s := humming().pass(100)
	require.Len(t, s.View().Heard, 1)
	assert.Equal(t, view.Hum, s.View().Heard[0].Sound)
	assert.Equal(t, s.at('u'), s.View().Heard[0].At)
	assert.Equal(t, 1, s.count(view.Hummed))
	assert.Empty(t, s.walk("l").View().Heard)
	assert.Empty(t, humming().nearMark(view.SealMark, 1).knock().View().Heard)
}

func TestACacheHumsInItsWallAndAKnockNearbyUncoversIt(t *testing.T) {
	s := stage(t, `@..%u`, "u whetstone hidden").walk(".")
	assert.Equal(t, view.WalledHum, s.told(view.Hummed)[0].Sound)
	assert.Zero(t, s.knock().count(view.Uncovered), "it is too far off")
	assert.Equal(t, s.at('%'), s.walk("l").knock().told(view.Uncovered)[0].At)
	assert.Equal(t, grid.Door, s.View().Map.Terrain(s.at('%')))
	assert.Equal(t, 1, s.walk("llllg").count(view.PickedUp))
}

func TestAHiddenDoorIsInEveryWayAWallUntilThen(t *testing.T) {
	for seed := range uint64(6) {
		room := func(wall string) *scene {
			return stageWith(t, Setup{Seed: seed}, "...#\n.@P"+wall+"\n...#", "P pallbearer tough").give("maul", "bellows", "stone", "echo-score", "tuning-fork")
		}
		secret, plain, m := room("%"), room("#"), newMonkey(seed)
		for step := range 80 {
			command := m.command(plain.View())
			require.Equal(t, plain.Preview(command), secret.Preview(command), "seed %d, step %d", seed, step)
			if command.Verb != view.Knock {
				require.Equal(t, plain.Step(command), secret.Step(command), "seed %d, step %d", seed, step)
				require.True(t, assert.ObjectsAreEqual(plain.View(), secret.View()), "seed %d, step %d", seed, step)
			}
		}
	}
}

func TestTheHorrorPassesAQuietHeroAndBuriesALoudOne(t *testing.T) {
	const hall = `@|..Z`
	assert.Zero(t, stage(t, hall, "Z dead-cart wandering").pass(200).suffered())
	assert.Zero(t, stage(t, `.@|Z`, "Z dead-cart wandering").walk("hlhlhl").suffered(), "it heeds no plain step")
	assert.Positive(t, stage(t, hall, "Z dead-cart wandering").knock().pass(60).suffered())
	assert.Greater(t, stage(t, hall, "Z dead-cart").kind('Z').Pace, view.StepTicks, "it can be outwalked")
}
