package replay

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/internal/fixture"
)

var rerecord = flag.Bool("record", false, "record the games in testdata/games afresh, and add to testdata/fields.txt")

// TestRecordedGames fails at any change to the rules. If the change is meant, raise
// game.RulesVersion and run it with -record.
func TestRecordedGames(t *testing.T) {
	for i, kit := range game.Kits() {
		path := "testdata/games/" + kit.ID + ".replay"
		if *rerecord {
			turns := 300
			if i == 0 { // One goes as far as it can.
				turns = 20_000
			}
			setup := game.Setup{Seed: uint64(i + 1), Kit: kit.ID, Ghost: game.Ghost{Name: "Ada", Depth: i, Weapon: "spear"}}
			require.NoError(t, os.WriteFile(path, record(t, setup, turns, nil), 0o644))
		}
		r, err := Open(path)
		require.NoError(t, err)
		require.NoError(t, r.Verify(t.Context()), "%s; to record it afresh: go test ./internal/replay -record", path)
	}
}

// playThrough draws every frame of a replay, and tells how it went.
func playThrough(t *testing.T, path string) string {
	t.Helper()
	r, err := Open(path)
	require.NoError(t, err)
	cursor, sounds, last := r.Cursor(), 0, ""
	var f *Frame
	for i := range r.Frames() {
		f, err = cursor.Seek(i)
		require.NoError(t, err)
		draw(f)
		for _, e := range f.Events {
			if e.Kind == view.Sounded || e.Kind == view.SoundStopped {
				sounds++
			}
		}
		if len(f.Sentences) > 0 {
			last = fmt.Sprint(f.Sentences)
		}
	}
	return fmt.Sprintf("%v, turn %d, health %d, %d sounds%s", r.Floors(), f.View.Turn, f.View.Hero.Health, sounds, last)
}

func TestEveryFormatStillPlays(t *testing.T) {
	assert.Equal(t, "[{1 0} {2 394}], turn 411, health 51, 495 sounds[{Depth 2: the Undercroft. accent} {  plain} {You heal 1. good}]",
		playThrough(t, "testdata/format1.replay"))
	assert.Equal(t, "[{1 0}], turn 300, health 38, 391 sounds", playThrough(t, "testdata/format2.replay"))
}

func TestAReleasedWinShowsItsTollsAsClamourAndItsInstrumentsAsTools(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(fixture.Format1(t, "win"), "runs", "*.replay"))
	require.NoError(t, err)
	r, err := Open(paths[0])
	require.NoError(t, err)
	cursor, tolls, charged := r.Cursor(), 0, false
	for i := range r.Frames() {
		f, err := cursor.Seek(i)
		require.NoError(t, err)
		meter := f.View.Clamour
		require.Equal(t, meter.Level >= meter.Marks[view.WardenMark], meter.Past(view.WardenMark), "frame %d", i)
		tolls = max(tolls, meter.Level)
		for _, item := range f.View.Hero.Pack {
			charged = charged || item.Count > 0 && item.Kind.ID == "tuning-fork" && item.Kind.Class == view.Tool && item.Charges > 0
		}
	}
	assert.Positive(t, tolls)
	assert.True(t, charged)
}
