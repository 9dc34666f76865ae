package sound

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

// stopwatch notes when each sound is played.
type stopwatch struct {
	Null
	began time.Time
	heard []string
}

func (s *stopwatch) Play(id ID, _, _ float64) {
	s.heard = append(s.heard, fmt.Sprint(id, " ", time.Since(s.began)))
}

func lineAt(seconds float64, player, id string) string {
	return fmt.Sprintf("time=2027-03-01T12:00:%06.3fZ level=INFO msg=play player=%s sound=%s turn=1 volume=1 pan=0\n", seconds, player, id)
}

func TestAStoredLogIsPlayedAtItsOwnPaceWithoutLongSilences(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := lineAt(1, "alice", "a") + lineAt(1.2, "bob", "other") + lineAt(1.5, "alice", "b") + lineAt(50, "alice", "c")
		s := &stopwatch{began: time.Now()}
		require.NoError(t, Follow(t.Context(), strings.NewReader(log), "Alice", s))
		assert.Equal(t, []string{"a 0s", "b 500ms", "c 2.5s"}, s.heard)
	})
}

func TestALiveLogIsPlayedAsItComesAndNeverFallsBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, network := io.Pipe()
		go func() {
			defer network.Close()
			// The first was held up on its way, and so were the third and fourth, which come together.
			for _, lines := range []string{lineAt(0, "", "a"), lineAt(1.5, "", "b"), lineAt(1.7, "", "c") + lineAt(1.9, "", "d")} {
				time.Sleep(time.Second)
				_, _ = io.WriteString(network, lines)
			}
		}()
		s := &stopwatch{began: time.Now()}
		require.NoError(t, Follow(t.Context(), log, "", s))
		assert.Equal(t, []string{"a 1s", "b 2s", "c 3s", "d 3s"}, s.heard)
	})
}

func TestFollowNamesABadLineAndEndsWithItsContext(t *testing.T) {
	for bad, want := range map[string]string{"not a log": "line 2: ", strings.Repeat("x", 1<<20): "line 2 is too long"} {
		require.ErrorContains(t, Follow(t.Context(), strings.NewReader(lineAt(0, "", "a")+bad), "", Null{}), want)
	}
	silent, network := io.Pipe()
	defer network.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, Follow(ctx, silent, "", Null{}), context.Canceled)
}

func TestALogOfWhichNothingIsPlayedIsAnErrorThatSaysWhy(t *testing.T) {
	for _, c := range []struct{ log, player, want string }{
		{"", "", "the input was empty"},
		{"time=2027-03-01T12:00:00Z level=INFO msg=start subsystem=logs\n", "", "the input has no sounds"},
		{lineAt(0, "alice", "a") + lineAt(0, "bob", "b") + lineAt(0, "alice", "c"), "alise", `no sounds of "alise"; its players include alice, bob`},
		{lineAt(0, "", "a"), "alice", "it names no players"},
		{"not a log\n", "alice", "line 1: not a line of a sound log"},
		{`{"msg":"play","sound":"a=b"}`, "", "the input has no sounds"},
	} {
		require.ErrorContains(t, Follow(t.Context(), strings.NewReader(c.log), c.player, Null{}), c.want)
	}
	assert.EqualError(t, Follow(t.Context(), iotest.ErrReader(io.ErrClosedPipe), "", Null{}), "cannot read the sound log: "+io.ErrClosedPipe.Error())
}

func TestALogThatPowerShellSavedIsPlayed(t *testing.T) {
	log, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(lineAt(0, "", "a"), "\n", "\r\n"))
	require.NoError(t, err)
	s := &stopwatch{}
	require.NoError(t, Follow(t.Context(), strings.NewReader(log), "", s))
	assert.Len(t, s.heard, 1)
}
