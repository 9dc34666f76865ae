//go:build unix

package e2e

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/internal/ptytest"
)

// quietSeed finds a dungeon whose hero starts with floor all round, and nothing else near.
func quietSeed(t *testing.T) string {
	t.Helper()
	for n := range 200 {
		seed := strconv.Itoa(n)
		s := startRun(t, ptytest.Options{Args: []string{"--seed", seed}, Env: []string{"LANG=C"}})
		hero := awaitPlay(s)
		var around string
		for i := range 15 {
			around += s.Cell(hero.X+i%5-2, hero.Y+i/5-1).Content
		}
		s.HangUp()
		if around == ".......@......." {
			return seed
		}
	}
	t.Fatal("no hero starts on open floor")
	return ""
}

func TestEveryNumpadMovesTheHero(t *testing.T) {
	t.Parallel()
	seed := quietSeed(t)
	steps := []image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}, {0, 0}}
	for name, keys := range map[string]string{
		"NumLock":              "8 2 4 6 7 3 9 1 5",
		"application keypad":   "^Ox ^Or ^Ot ^Ov ^Ow ^Os ^Oy ^Oq ^Ou",
		"xterm":                "^[A ^[B ^[D ^[C ^[H ^[6~ ^[5~ ^[F ^[E",
		"application cursors":  "^OA ^OB ^OD ^OC ^OH ^[6~ ^[5~ ^OF ^OE",
		"Linux console, PuTTY": "^[A ^[B ^[D ^[C ^[1~ ^[6~ ^[5~ ^[4~ ^[G",
		"rxvt":                 "^[A ^[B ^[D ^[C ^[7~ ^[6~ ^[5~ ^[8~ ^Ou",
	} {
		t.Run(name, func(t *testing.T) {
			s := startRun(t, ptytest.Options{Args: []string{"--seed", seed}})
			want := awaitPlay(s)
			for i, key := range strings.Fields(strings.ReplaceAll(keys, "^", "\x1b")) {
				takeTurn(s, key)
				want = want.Add(steps[i])
				assert.Equal(t, want, awaitPlay(s), "after %q", key)
			}
		})
	}
}

// assertNothingHappened opens and shuts the menu, which the game does only after all earlier input, at turn 0.
func assertNothingHappened(t *testing.T, s *ptytest.Session) {
	t.Helper()
	s.Type(ptytest.Esc)
	s.WaitFor("Sound: ")
	s.Type(ptytest.Esc)
	s.WaitGone("Sound: ")
	awaitPlay(s)
	assert.Zero(t, shownTurn(s))
}

func TestStrangeInputCostsNoTurn(t *testing.T) {
	t.Parallel()
	for name, input := range map[string]string{
		"unknown":         "^[55;5z^[5A^Oz^[?5;5c^[5;5R",
		"broken":          "^[5;\xff5~^[5;",
		"oversized":       "^[" + strings.Repeat("5", 100_000) + "~",
		"replies":         "^]11;rgb:5/5/5\a^P5.5^\\^X" + strings.Repeat(".", 100_000),
		"repeat count":    "^[190;52;46;1;0;1000000_",
		"Alt":             "^.^5^j^S^^[E",
		"other alphabets": "олдж漢字\xe9\xfc",
		"paste":           ptytest.Paste("...5\rjjS\x03^[E" + strings.Repeat("hjkl.", 20_000)),
	} {
		t.Run(name, func(t *testing.T) {
			s := startRun(t, ptytest.Options{})
			s.Type(strings.ReplaceAll(input, "^", "\x1b"))
			assertNothingHappened(t, s)
			takeTurn(s, ".")
		})
	}
}

func TestAKeyboardsEsc(t *testing.T) {
	t.Parallel()
	s := startRun(t, ptytest.Options{})
	s.Type("\x1b")
	s.WaitFor("Sound: ")
	s.Type("\x1b")
	s.WaitGone("Sound: ")

	sent := len(s.Raw())
	s.Type("\x1b\x1b")
	s.WaitUntil("the menu opens and shuts", func() bool { return len(s.Raw()) > sent && !s.Shows("Sound: ") })
	assertNothingHappened(t, s)
}
