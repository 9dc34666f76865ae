//go:build unix

package e2e

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

// These tests play on the tutorial's floor, which no change to the dungeon moves.

// startTutorial opens the tutorial from the title screen.
func startTutorial(t *testing.T, options ptytest.Options) *ptytest.Session {
	t.Helper()
	t.Parallel()
	return openTutorial(t, options)
}

func openTutorial(t *testing.T, options ptytest.Options) *ptytest.Session {
	t.Helper()
	s := launch(t, options)
	s.WaitFor("Tutorial")
	s.Type("t")
	s.WaitFor("Walk onto the tonic")
	awaitPlay(s)
	return s
}

// tap types keys after a pause, so that they are not taken for a key being held down.
func tap(s *ptytest.Session, keys string) {
	s.WaitQuiet(150 * time.Millisecond)
	s.Type(keys)
}

// waitTurnsUntil waits, with two keys by turns so that neither is held, until the screen shows some text.
// If that is not the warning of a lethal wait, it waits all the same.
func waitTurnsUntil(s *ptytest.Session, text string) {
	const warning = "could kill you"
	for i := 0; i < 5000 && !s.Shows(text); i++ {
		if i == 0 || s.Shows("notices you") {
			s.WaitQuiet(150 * time.Millisecond) // A key that comes hard upon an alarm may be taken for a held one.
		}
		turn, key := shownTurn(s), ".5"[i%2:][:1]
		if s.Shows(warning) {
			key = "!"
		}
		s.Type(key)
		s.WaitUntil("the key is answered", func() bool {
			return shownTurn(s) != turn && shownTurn(s) >= 0 || key != "!" && s.Shows(warning) || s.Shows(text)
		})
	}
	s.WaitFor(text)
}

// meetThePallbearer explores until the first monster stops it.
func meetThePallbearer(s *ptytest.Session) {
	s.Type("o")
	s.WaitFor("You stop")
	for i := 0; i < 5 && !s.Shows("you see a pallbearer"); i++ {
		tap(s, "o")
		s.WaitQuiet(150 * time.Millisecond)
	}
	s.WaitFor("you see a pallbearer")
}

func locate(t *testing.T, s *ptytest.Session, text string) image.Point {
	t.Helper()
	s.WaitFor(text)
	at, found := s.Find(text)
	require.True(t, found)
	return at
}

func clickOn(t *testing.T, s *ptytest.Session, text string) {
	t.Helper()
	at := locate(t, s, text)
	s.Type(ptytest.Click(at.X, at.Y))
}

func TestExploreStopsAndRefusesAndTabFights(t *testing.T) {
	s := startTutorial(t, ptytest.Options{})
	meetThePallbearer(s)
	turn := shownTurn(s)
	tap(s, "o")
	s.WaitFor("Not with a pallbearer")
	assert.Equal(t, turn, shownTurn(s))
	for i := 0; i < 10 && !s.Shows("You cut"); i++ {
		s.WaitQuiet(150 * time.Millisecond)
		takeTurn(s, ptytest.Tab)
		s.WaitQuiet(20 * time.Millisecond)
	}
	s.WaitFor("You cut")
}

func TestRunAndTravel(t *testing.T) {
	s := startTutorial(t, ptytest.Options{Args: []string{"--no-animation"}})
	s.Type(">")
	s.WaitFor("not found the stairs")
	s.Type("G")
	s.WaitFor("tonic of mending")
	s.Type("a")
	s.WaitFor("You pick up")
	tap(s, "H")
	s.WaitUntil("the hero is at the west wall", func() bool { return s.Cell(1, 7).Content == "@" })
}

func TestKeysTypedAheadStopAtANewMonster(t *testing.T) {
	s := startTutorial(t, ptytest.Options{Args: []string{"--no-animation"}})
	s.Type(strings.Repeat("l", 40))
	s.WaitFor("pallbearer")
	s.WaitQuiet(300 * time.Millisecond)
	assert.Less(t, shownTurn(s), 14)
	assert.False(t, s.Shows("you for"), "the hero was hit")
}

func TestLookAimAndTheCodexExplain(t *testing.T) {
	s := startTutorial(t, ptytest.Options{})
	meetThePallbearer(s)
	turn := shownTurn(s)
	tap(s, "x")
	for _, text := range []string{"Health", "usual blow", "Elbow:", "your steps", "Next:"} {
		s.WaitFor(text)
	}
	s.WaitUntil("the cursor is on the monster", func() bool {
		at, _ := s.Cursor()
		return s.Cell(at.X, at.Y).Content == "P"
	})
	s.Type(ptytest.Esc + "f")
	s.WaitFor("Throw the stone: pallbearer")
	s.Type(ptytest.Esc + "T")
	s.WaitFor("to you")
	s.Type(ptytest.Esc + "C")
	s.WaitFor("Verbs of editing")
	clickOn(t, s, "P pallbearer")
	s.WaitFor("coffin")
	s.Type(ptytest.Esc + "m")
	s.WaitFor("You pick up a tonic of mending")
	s.Type(ptytest.Esc)
	awaitPlay(s)
	assert.Equal(t, turn, shownTurn(s))
}

func TestALethalWaitAsksAndDeathIsExplained(t *testing.T) {
	s := startTutorial(t, ptytest.Options{Args: []string{"--no-animation"}})
	meetThePallbearer(s)
	tap(s, "r")
	waitTurnsUntil(s, "winding up")
	s.WaitFor("slam")
	waitTurnsUntil(s, "could kill you")
	waitTurnsUntil(s, "You died")
	s.WaitFor("Killed by a pallbearer")
	s.WaitFor("The last turns")
}

func TestTheMouse(t *testing.T) {
	s := startTutorial(t, ptytest.Options{Args: []string{"--no-animation"}})
	tonic := locate(t, s, "!")
	s.Type(ptytest.Hover(tonic.X, tonic.Y))
	s.WaitFor("Tonic of mending")
	s.Type(ptytest.Click(tonic.X, tonic.Y))
	s.WaitFor("You pick up")
	clickOn(t, s, "≡")
	clickOn(t, s, "Help")
	clickOn(t, s, "Traps")
	s.WaitFor("Every trap has a fuse")
	clickOn(t, s, "Esc back")
	awaitPlay(s)
}

func TestResizingLosesNothing(t *testing.T) {
	s := startTutorial(t, ptytest.Options{})
	s.Type("i")
	s.WaitFor("Pack 5/16")
	s.Resize(50, 12)
	s.WaitFor("Knell needs 80x24")
	s.Resize(120, 40)
	s.WaitFor("Pack 5/16")
	s.Type(ptytest.Esc)
	s.WaitFor("The Undercroft")
	s.WaitFor("o explore")
}

func TestAMissileIsAnimatedUnlessTurnedOffAndThenNothingIsSent(t *testing.T) {
	for name, args := range map[string][]string{"on": nil, "off": {"--no-animation"}} {
		t.Run(name, func(t *testing.T) {
			s := startTutorial(t, ptytest.Options{Args: args})
			s.Type("flllll")
			s.WaitFor("5 east")
			s.WaitQuiet(50 * time.Millisecond)
			aimed := len(s.Raw())
			takeTurn(s, ptytest.Enter)
			s.WaitQuiet(time.Second)
			landed := len(s.Raw())
			// The stone is drawn once where it lands, and in flight on the way there.
			assert.Equal(t, args == nil, strings.Count(string(s.Raw()[aimed:]), "(") > 1)
			s.WaitQuiet(500 * time.Millisecond)
			assert.Len(t, s.Raw(), landed)
		})
	}
}
