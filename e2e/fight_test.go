//go:build unix

package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
		if glyph := s.Cell(hero.X+i%3-1, hero.Y+i/3-1).Content; glyph == "·" || glyph == "'" {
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
		if health*2 <= most && strings.Contains(strings.SplitN(s.Text(), "\n", 2)[0], "P slam") {
			key = freeStep(s)
		}
		takeTurn(s, key)
	}
	turn := shownTurn(s)
	tap(s, ptytest.Tab)
	s.WaitFor("too badly hurt")
	assert.Equal(t, turn, shownTurn(s))
}

func TestAnEditIsShownAndThenPaidFor(t *testing.T) {
	s := startTutorial(t, ptytest.Options{Args: []string{"--no-animation"}})
	meetThePallbearer(s)
	for i := 0; !s.Shows("winding up"); i++ {
		require.Less(t, i, 40)
		takeTurn(s, "r.5"[i%3:][:1])
		s.WaitQuiet(20 * time.Millisecond)
	}
	turn := shownTurn(s)
	tap(s, "e")
	s.WaitFor("d delay")
	tap(s, "d")
	s.WaitFor("Delay the pallbearer's")
	assert.Equal(t, turn, shownTurn(s))
	takeTurn(s, "\r")
	s.WaitFor("(fixed)")
	s.WaitFor("Beats ♦♦◊")
}
