//go:build unix

package e2e

import (
	"image"
	"log"
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

var knell ptytest.Binary

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "knell-e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	knell = ptytest.NewBinary("..", folder)
	m.Run()
}

// launch starts the game on a terminal.
func launch(tb testing.TB, options ptytest.Options) *ptytest.Session {
	tb.Helper()
	return ptytest.Start(tb, knell.Path(tb), options)
}

// startRun starts the game in the dungeon of seed 1, unless options give another, and waits until it can be played.
func startRun(t *testing.T, options ptytest.Options) *ptytest.Session {
	t.Helper()
	options.Args = append([]string{"--seed", "1", "--no-animation"}, options.Args...)
	s := launch(t, options)
	awaitPlay(s)
	return s
}

// runKnell runs the game to its end without a terminal.
func runKnell(t *testing.T, args ...string) ptytest.Result {
	t.Helper()
	return ptytest.Run(t, knell.Path(t), ptytest.Options{Args: args})
}

// awaitPlay waits for a whole frame of play, which ends with the cursor on the hero, and returns where that is.
func awaitPlay(s *ptytest.Session) (hero image.Point) {
	s.WaitUntil("the cursor rests on the hero", func() bool {
		hero, _ = s.Cursor()
		return s.Cell(hero.X, hero.Y).Content == "@" && shownTurn(s) >= 0
	})
	return hero
}

var turnPattern = regexp.MustCompile(`HP .*Turn (\d+)`)

// shownTurn reads the status row, or returns -1 if there is none.
func shownTurn(s *ptytest.Session) int {
	if match := turnPattern.FindStringSubmatch(s.Text()); match != nil {
		turn, _ := strconv.Atoi(match[1])
		return turn
	}
	return -1
}

// takeTurn types keys and waits until they have cost one turn.
func takeTurn(s *ptytest.Session, keys string) {
	want := shownTurn(s) + 1
	s.Type(keys)
	s.WaitUntil("it is turn "+strconv.Itoa(want), func() bool { return shownTurn(s) == want })
}

// awaitFile waits until the file at path matches a pattern, and returns its text.
func awaitFile(t *testing.T, path, pattern string) (text string) {
	t.Helper()
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		data, _ := os.ReadFile(path)
		text = string(data)
		assert.Regexp(t, pattern, text)
	}, ptytest.Patience, 10*time.Millisecond)
	return text
}

// outlast keeps a test's folders until a game that a shell or sshd started has saved into them for the last time.
func outlast(t *testing.T, debugLog string) {
	t.Helper()
	t.Cleanup(func() { awaitFile(t, debugLog, "msg=stop subsystem=store") })
}
