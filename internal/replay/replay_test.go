package replay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/save"
	"knell/game/view"
	"knell/internal/testsize"
)

// record lets a bot play for at most so many turns. Each frame goes to edit, if that is set, before it is recorded.
func record(tb testing.TB, setup game.Setup, turns int, edit func(*Frame)) []byte {
	tb.Helper()
	g, err := game.New(setup)
	require.NoError(tb, err)
	var (
		recorder Recorder
		player   = bot.Careful()
	)
	for f, last := (Frame{Events: g.Opening()}), -1; ; f.Events = g.Step(f.Command) {
		v := g.View()
		if v.Turn != last {
			last, f.View, f.Hash = v.Turn, v.Clone(), g.Hash()
			if edit != nil {
				edit(&f)
			}
			recorder.Record(f)
		}
		if v.Turn == turns || v.Outcome != view.Playing {
			break
		}
		f.Command = player.Next(g)
	}
	data, err := Encode(Header{Rules: game.RulesVersion, Seed: setup.Seed, Kit: setup.Kit, Ghost: save.Ghost(setup.Ghost)}, Compress(recorder.Chunks()))
	require.NoError(tb, err)
	return data
}

func open(tb testing.TB, data []byte) *Replay {
	tb.Helper()
	r, err := Decode(data)
	require.NoError(tb, err)
	return r
}

// spell writes out a value to its depths, so that an empty list equals none.
func spell(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(bytes.ReplaceAll(data, []byte("[]"), []byte("null")))
}

func spellView(t *testing.T, v *view.View) string {
	t.Helper()
	rest := *v
	clear(rest.Map[:])
	return fmt.Sprint(spell(t, struct {
		view.View
		Map bool
	}{View: rest}), "\n", hashOfMap(v))
}

func hashOfMap(v *view.View) (sum int) {
	for _, tile := range &v.Map {
		sum = sum*31 + int(tile.Terrain) + int(tile.Cloud)<<8 + int(tile.Life)<<16
		if tile.Dark {
			sum++
		}
	}
	return sum
}

func TestEveryFrameComesBackAsItWasSeenAndHeard(t *testing.T) {
	for seed := range uint64(testsize.Pick(1, 12)) {
		var want []string
		tell := func(f *Frame) string {
			return fmt.Sprintln(spellView(t, f.View), f.Command, f.Hash, spell(t, append([]view.Event{}, f.Events...)))
		}
		setup := game.Setup{Seed: seed, Kit: game.Kits()[int(seed+5)%len(game.Kits())].ID, Ghost: game.Ghost{Name: "Ada", Depth: 1, Weapon: "spear"}}
		r := open(t, record(t, setup, testsize.Pick(700, 10_000), func(f *Frame) { want = append(want, tell(f)) }))
		require.Len(t, want, r.Frames())

		cursor := r.Cursor()
		for i := range r.Frames() + 40 {
			number := i
			if i >= r.Frames() {
				number = i * 7919 % r.Frames()
			}
			f, err := cursor.Seek(number)
			require.NoError(t, err)
			require.Equal(t, want[number], tell(f), "seed %d, frame %d", seed, number)
		}
	}
}

func TestFloorsAreIndexed(t *testing.T) {
	var floors []Floor
	r := open(t, record(t, game.Setup{Seed: 3}, 100, func(f *Frame) {
		f.View.Depth = 1 + f.View.Turn/20 // whatever becomes of the bot
		if f.View.Turn%20 == 0 {
			floors = append(floors, Floor{f.View.Depth, f.View.Turn})
		}
	}))
	require.Equal(t, floors, r.Floors())
}

func TestVerifyStopsAtTheFirstTurnThatDiffers(t *testing.T) {
	for what, forge := range map[string]func(*Frame){
		"the state is not the same":     func(f *Frame) { f.Hash++ },
		"the hero is not the same":      func(f *Frame) { f.View.Hero.Health++ },
		"the monsters are not the same": func(f *Frame) { f.View.Followers = []view.Monster{{Kind: game.Codex().Monsters[0], Max: 1}} },
		"the map is not the same":       func(f *Frame) { f.View.Map[0].Terrain++ },
		"the rules refuse its command":  func(f *Frame) { f.Command.Verb = view.NoVerb },
	} {
		r := open(t, record(t, game.Setup{Seed: 1}, 20, func(f *Frame) {
			if f.View.Turn >= 7 {
				forge(f)
			}
		}))
		assert.Equal(t, &Difference{7, what}, r.Verify(t.Context()))
	}
}

func TestOtherRulesPlayButCannotBeChecked(t *testing.T) {
	r := open(t, record(t, game.Setup{Seed: 1}, 5, nil))
	require.NoError(t, r.Verify(t.Context()))
	for _, r.Rules = range []int{0, game.RulesVersion + 1} {
		require.ErrorIs(t, r.Verify(t.Context()), ErrOtherRules)
	}
}

func BenchmarkReplay(b *testing.B) {
	var frames []Frame
	data := record(b, game.Setup{Seed: 1}, 3000, func(f *Frame) {
		frames = append(frames, Frame{Command: f.Command, Hash: f.Hash, View: f.View, Events: slices.Clone(f.Events)})
	})
	b.Run("record", func(b *testing.B) {
		var recorder Recorder
		for i := 0; b.Loop(); i++ {
			recorder.Record(frames[i%len(frames)])
			recorder.Forget(len(recorder.chunks) - 1)
		}
		b.ReportMetric(float64(len(data))/float64(len(frames)), "file-B/op")
	})
	b.Run("seek", func(b *testing.B) {
		cursor := open(b, data).Cursor()
		for i := 0; b.Loop(); i++ {
			_, err := cursor.Seek(i * 7919 % len(frames))
			require.NoError(b, err)
		}
	})
}
