package sound

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// tape is a Service that notes each call, with its turn.
type tape struct {
	turn  int
	calls []string
}

func (t *tape) note(call string) { t.calls = append(t.calls, fmt.Sprint(t.turn, " ", call)) }
func (t *tape) Begin(turn int)   { t.turn = turn }
func (t *tape) Play(id ID, volume, pan float64) {
	t.note(fmt.Sprintf("play %q %v %v", id, volume, pan))
}
func (t *tape) Stop(id ID) { t.note(fmt.Sprintf("stop %q", id)) }
func (t *tape) StopAll()   { t.note("stop all") }
func (t *tape) Flush()     { t.note("flush") }

func TestALogReplaysAsTheCallsThatMadeIt(t *testing.T) {
	// Names and IDs that look like fields must stay text.
	text := rapid.OneOf(rapid.StringN(1, 8, -1), rapid.SampledFrom([]string{"toll", `x" sound=y`, "a\nmsg=stop-all turn=1"}))
	rapid.Check(t, func(t *rapid.T) {
		var file strings.Builder
		var live, replayed tape
		log := slog.New(slog.NewTextHandler(&file, nil)).With("player", text.Draw(t, "player"))
		logged := NewLogged(&live, log)
		for turn := range rapid.IntRange(1, 5).Draw(t, "turns") {
			logged.Begin(turn)
			id := ID(text.Draw(t, "id"))
			logged.Stop(id)
			logged.Play(id, float64(rapid.IntRange(0, 100).Draw(t, "volume"))/100, float64(rapid.IntRange(-100, 100).Draw(t, "pan"))/100)
			LogOutcomes(log).Tell(Request{ID: id}, Muted, "no speaker")
			logged.StopAll()
			logged.Flush()
		}
		for line := range strings.Lines(file.String()) {
			require.NoError(t, Replay(line, &replayed))
		}
		require.Equal(t, live.calls, replayed.calls)
	})
}

func TestASilentTurnLogsNothing(t *testing.T) {
	var file strings.Builder
	var next tape
	logged := NewLogged(&next, slog.New(slog.NewTextHandler(&file, nil)))
	logged.Begin(4)
	logged.Flush()
	assert.Empty(t, file.String())
	assert.Equal(t, []string{"4 flush"}, next.calls)
}

func TestReplayTakesALogThatWasEdited(t *testing.T) {
	var got tape
	for _, line := range []string{"\ufeffmsg=play  sound=toll turn=2 volume=1 pan=0\r\n", "\r\n", "  msg=flush turn=2  "} {
		require.NoError(t, Replay(line, &got))
	}
	assert.Equal(t, []string{`2 play "toll" 1 0`, "2 flush"}, got.calls)
}

func TestReplayNamesWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"Permission denied":                         "not a line of a sound log",
		`msg=play sound="toll`:                      `"sound" is badly quoted`,
		"msg=play sound=toll turn=1 volume=x pan=0": "numbers for volume and pan",
		"msg=play turn=1 volume=1 pan=0":            "needs a sound",
		"msg=stop turn=1":                           "needs a sound",
		"msg=flush turn=soon":                       `turn "soon"`,
	} {
		var got tape
		require.ErrorContains(t, Replay(line, &got), want)
		assert.Empty(t, got.calls)
	}
}
