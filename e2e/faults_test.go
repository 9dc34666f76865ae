//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

// faults are laid over the source as it compiles, so the real program has no hook for them. Each follows the first line
// that holds its place, and panics when its condition holds and the variable FAULT names it.
var faults = map[string]struct{ file, place, condition string }{
	"drawing":  {"ui/term/display.go", "image.Point) error {", "size.X == 99"},
	"keys":     {"ui/term/input.go", "func (in *input) deliver(", `len(tokens) > 0 && tokens[0] == "~"`},
	"sound":    {"sound/device/service.go", "func (s *Service) play(", `request.ID == "thud"`},
	"snapshot": {"internal/profile/checkpoint.go", "func (r *Run) write(", "p.Turn > 0"},
	"rules":    {"game/game.go", "w.Turn++", "command.Verb == view.Knock"},
}

var (
	faultyKnell  ptytest.Binary
	layFaultsNow sync.Once
)

// faulty returns the path of a game with all the faults, which is built beside the sound one.
func faulty(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(filepath.Dir(knell.Path(t)), "faulty")
	layFaultsNow.Do(func() {
		require.NoError(t, os.Mkdir(folder, 0o700))
		replace := map[string]string{}
		for name, fault := range faults {
			original, err := filepath.Abs(filepath.Join("..", fault.file))
			require.NoError(t, err)
			source, err := os.ReadFile(original)
			require.NoError(t, err)
			line := regexp.MustCompile(regexp.QuoteMeta(fault.place) + ".*\n").Find(source)
			require.NotNil(t, line, "%s has no %q", fault.file, fault.place)
			code := fmt.Sprintf("if %s && faultOS.Getenv(`FAULT`) == %q { panic(`the bell cracked`) }\n", fault.condition, name)
			changed := strings.Replace(string(source), string(line), string(line)+code, 1)
			changed = strings.Replace(changed, "import (", `import (faultOS "os"`, 1)
			replace[original] = filepath.Join(folder, name+".go")
			require.NoError(t, os.WriteFile(replace[original], []byte(changed), 0o600))
		}
		overlay, err := json.Marshal(map[string]map[string]string{"Replace": replace})
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(folder, "overlay.json"), overlay, 0o600))
		faultyKnell = ptytest.NewBinary("..", folder, "-overlay", filepath.Join(folder, "overlay.json"))
	})
	return faultyKnell.Path(t)
}

// startFaulty starts a run with a fault, and plays two turns of it.
func startFaulty(t *testing.T, fault string) *ptytest.Session {
	t.Helper()
	s := ptytest.Start(t, faulty(t), ptytest.Options{
		Args: []string{"--seed", "1", "--no-animation", "--data-dir", "data", "--debug-log", "debug.log"}, Env: []string{"FAULT=" + fault},
	})
	awaitPlay(s)
	waitTo(s, 2)
	return s
}

func TestAPanicOnAnyGoroutineLeavesTheSameWayAndLosesNothing(t *testing.T) {
	t.Parallel()
	for fault, c := range map[string]struct {
		provoke func(*ptytest.Session)
		stack   string
		turn    int
	}{
		"drawing": {func(s *ptytest.Session) { s.Resize(99, 100) }, "repaint", 2},
		"keys":    {func(s *ptytest.Session) { s.Type("~") }, "deliver", 2},
		"sound":   {func(s *ptytest.Session) { s.Type(knock) }, "consume", 3},
		"rules":   {func(s *ptytest.Session) { s.Type(knock) }, "(*Game).Step", 2},
	} {
		t.Run(fault, func(t *testing.T) {
			s := startFaulty(t, fault)
			c.provoke(s)
			assert.Equal(t, 1, s.Wait())
			s.AssertRestored()
			assert.Contains(t, string(s.Raw()), "knell: panic: the bell cracked")
			assert.Contains(t, string(s.Raw()), c.stack)
			assertStoppedInReverse(t, filepath.Join(s.Home, "debug.log"), startOrder)
			assert.Equal(t, c.turn, shownTurn(continueRun(t, s.Home)))
		})
	}
}

func TestTheReportOfAPanicInTheRulesReproducesIt(t *testing.T) {
	t.Parallel()
	s := startFaulty(t, "rules")
	s.Type(knock)
	s.Wait()
	named := regexp.MustCompile(`a report is in (\S+)`).FindSubmatch(s.Raw())
	require.NotNil(t, named, s.Text())

	verify := ptytest.Options{Home: string(named[1]), Args: []string{"replay", "--verify", "crash.replay"}, Env: []string{"FAULT=rules"}}
	assert.Contains(t, ptytest.Run(t, faulty(t), verify).Stderr, "panic: the bell cracked")
	assert.Zero(t, ptytest.Run(t, knell.Path(t), verify).Code, "with the fault mended")
}

func TestAPanicInTheSnapshotWriterIsShownAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	s := startFaulty(t, "snapshot")
	s.Type(ptytest.CtrlC)
	assert.Equal(t, 1, s.Wait())
	s.AssertRestored()
	s.WaitFor("saving crashed: the bell cracked")

	// A resume after that has a tail to save, and does so on the timer's goroutine.
	s = ptytest.Start(t, faulty(t), ptytest.Options{Home: s.Home, Args: dataArgs, Env: []string{"FAULT=snapshot"}})
	pressContinue(s)
	s.WaitUntil("the fault is shown", func() bool {
		tap(s, "g") // A refused command costs no turn.
		return s.Shows("NOT SAVED: saving crashed")
	})
	waitTo(s, 4)
	kill(s)
	assert.Equal(t, 4, shownTurn(continueRun(t, s.Home)))
}
