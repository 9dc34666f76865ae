//go:build unix

package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"knell/internal/ptytest"
)

func shownHealth(s *ptytest.Session) (health, most int) {
	if match := regexp.MustCompile(`HP (\d+)/(\d+)`).FindStringSubmatch(s.Text()); match != nil {
		health, _ = strconv.Atoi(match[1])
		most, _ = strconv.Atoi(match[2])
	}
	return health, most
}

// freeStep is the key of a step onto bare floor.
func freeStep(s *ptytest.Session) string {
	hero := awaitPlay(s)
	for i, key := range "789456123" {
		if s.Cell(hero.X+i%3-1, hero.Y+i/3-1).Content == "·" {
			return string(key)
		}
	}
	return "."
}

func TestTabRefusesAtLowHealth(t *testing.T) {
	s := startTutorial(t, ptytest.Options{Args: []string{"--no-animation"}})
	meetThePallbearer(s)
	tap(s, "r")
	// Slams are taken while there is health to spare, and then dodged, so that only small blows land.
	for i := range 300 {
		s.WaitQuiet(20 * time.Millisecond)
		health, most := shownHealth(s)
		if most > 0 && health*4 <= most {
			break
		}
		key := ".5"[i%2:][:1]
		if health*2 <= most && s.Shows("your tile is") {
			key = freeStep(s)
		}
		s.TypeAndWait(key, 200*time.Millisecond)
	}
	turn := shownTurn(s)
	tap(s, ptytest.Tab)
	s.WaitFor("too badly hurt")
	assert.Equal(t, turn, shownTurn(s))
}

func TestAHeldKeyIsIgnoredFromANewMonsterUntilItIsLetGo(t *testing.T) {
	t.Parallel()
	const sighting = 10 // the turn on which the pallbearer comes into view
	var s *ptytest.Session
	// A stall of either process looks like letting go, so a busy machine may need a few tries.
	for try := 0; try < 8 && (s == nil || shownTurn(s) != sighting); try++ {
		s = openTutorial(t, ptytest.Options{Args: []string{"--no-animation"}})
		for range 40 {
			s.Type("l")
			time.Sleep(15 * time.Millisecond)
		}
		s.WaitFor("pallbearer")
		s.WaitQuiet(300 * time.Millisecond)
	}
	assert.Equal(t, sighting, shownTurn(s))
	takeTurn(s, "l")
}

func TestAnyKeyStopsExploring(t *testing.T) {
	s := startTutorial(t, ptytest.Options{})
	s.Type("oi")
	s.WaitFor("You stop.")
	s.WaitQuiet(300 * time.Millisecond)
	assert.Less(t, shownTurn(s), 10, "left alone, it goes on to turn 10")
	assert.False(t, s.Shows("Pack"), "the key only stops it")
}

func TestAnyKeySkipsAnAnimation(t *testing.T) {
	s := startTutorial(t, ptytest.Options{})
	s.Type("flllll")
	s.WaitFor("5 east")
	s.WaitQuiet(50 * time.Millisecond)
	aimed := len(s.Raw())
	takeTurn(s, ptytest.Enter+"~")
	s.WaitQuiet(time.Second)
	drawn := strings.Count(string(s.Raw()[aimed:]), "(")
	assert.LessOrEqual(t, drawn, 3, "left alone, the stone is drawn on each of five tiles")
}
