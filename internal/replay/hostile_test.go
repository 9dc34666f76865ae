package replay

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/save"
	"knell/game/view"
	"knell/internal/store"
	"knell/internal/testsize"
	"knell/ui/canvas"
	"knell/ui/control"
	"knell/ui/scene"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// draw shows a frame as the replay screen would, with a sidebar, and describes its pack.
func draw(f *Frame) string {
	frame := widget.Frame{Canvas: canvas.New(120, 30), Theme: theme.New(theme.Dark, canvas.NoColour, false)}
	var log control.Log
	if !f.Worded {
		log.Narrate(f.View, f.Events)
	}
	var animator scene.Animator
	animator.Play(0, f.Events)
	frame.Begin()
	(&scene.Scene{View: f.View, Log: &log, Flash: animator.Flash(), Banner: words.Plain.Text(words.Fate(f.View))}).Draw(&frame)
	for _, item := range &f.View.Hero.Pack {
		if item.Count > 0 {
			widget.Describe(40, words.DescribeItem(item))
			words.ItemState(item)
		}
	}
	for _, relic := range f.View.Hero.Relics {
		widget.Describe(40, words.DescribeItem(view.Item{Kind: relic, Known: true, Count: 1}))
	}
	return frame.String()
}

func expandFirst(tb testing.TB, r *Replay) Chunk {
	tb.Helper()
	chunk, err := r.chunks[0].expand()
	require.NoError(tb, err)
	return chunk
}

func recordChunk(tb testing.TB, turns int) Chunk {
	tb.Helper()
	return expandFirst(tb, open(tb, record(tb, game.Setup{Seed: 2}, turns, nil)))
}

func format1Chunk(tb testing.TB) Chunk {
	tb.Helper()
	r, err := Open("testdata/format1.replay")
	require.NoError(tb, err)
	return expandFirst(tb, r)
}

// watch reads a chunk that has passed its checksum, words all of it, draws some, and returns how many frames it had.
func watch(chunk Chunk, drawEvery int) (frames int) {
	var narrator words.Narrator
	for f := range Frames(nil, []Chunk{chunk}) {
		if !f.Worded {
			narrator.Tell(f.View, f.Events)
		}
		if frames++; frames%drawEvery == 1 {
			draw(f)
		}
	}
	return frames
}

func TestEveryCutAndFlipIsRefused(t *testing.T) {
	data := record(t, game.Setup{Seed: 1}, 30, nil)
	for i := range data {
		_, err := Decode(data[:i])
		require.ErrorIs(t, err, store.ErrDamaged, "cut at %d", i)
		data[i] ^= 0x10
		_, err = Decode(data)
		require.ErrorIs(t, err, store.ErrDamaged, "flip at %d", i)
		data[i] ^= 0x10
	}
}

func TestAForgedChunkIsRefusedOrDrawn(t *testing.T) {
	for _, chunk := range []Chunk{recordChunk(t, 120), format1Chunk(t)} {
		rng, refused, tries := rand.New(rand.NewPCG(1, 1)), 0, testsize.Pick(150, 20_000)
		for try := range tries {
			forged := chunk
			forged.Data = slices.Clone(chunk.Data)
			forged.Data[rng.IntN(len(chunk.Data))] = byte(rng.IntN(256) >> rng.IntN(8))
			require.NotPanics(t, func() {
				if watch(forged, 37) < chunk.Frames {
					refused++
				}
			}, "format %d, try %d", chunk.Format, try)
		}
		assert.Positive(t, refused)
		assert.Less(t, refused, tries)
	}
}

func TestAnEventThatLacksItsFieldsIsRefusedOrDrawn(t *testing.T) {
	g, err := game.New(game.Setup{Seed: 1})
	require.NoError(t, err)
	for kind := range view.EventKinds {
		for _, who := range []view.Who{{}, {Hero: true}, {Kind: &game.Codex().Monsters[0].Kind}} {
			var recorder Recorder
			recorder.Record(Frame{View: g.View(), Events: []view.Event{{Kind: kind, Who: who, Whom: who}}})
			assert.NotPanics(t, func() { watch(recorder.Chunks()[0], 2) }, kind.String())
		}
	}
}

func TestTextCannotCommandTheTerminal(t *testing.T) {
	const hostile = "\x1b]0;title\a\u009b2J\u202e\xff"
	f, err := open(t, record(t, game.Setup{Seed: 1}, 0, func(f *Frame) { f.View.Region.Name = hostile })).Cursor().Seek(0)
	require.NoError(t, err)
	assert.Equal(t, "?]0;title??2J?\ufffd", f.View.Region.Name)

	_, err = open(t, record(t, game.Setup{Seed: 1}, 0, func(f *Frame) { f.View.Sprites[0].Glyph = '\x1b' })).Cursor().Seek(0)
	require.ErrorIs(t, err, store.ErrDamaged)
}

func TestWhatExpandsTooFarIsRefused(t *testing.T) {
	decode := func(stored []byte) error {
		data, err := Encode(Header{}, stored)
		require.NoError(t, err)
		_, err = Decode(data)
		return err
	}
	require.ErrorIs(t, decode(Compress([]Chunk{{Format, 1, 1, make([]byte, largestChunk+1)}})), store.ErrDamaged)
	require.ErrorContains(t, decode(bytes.Repeat(Compress([]Chunk{{Format, 1, 1, make([]byte, largestChunk)}}), 300)), "expands beyond")
	require.ErrorContains(t, decode(bytes.Repeat(Compress([]Chunk{{Format, 1, chunkFrames, nil}}), 2000)), "expands beyond")
	require.ErrorContains(t, decode(nil), "no turns")
}

func TestALaterFormatIsRefused(t *testing.T) {
	_, err := Decode(store.Seal("replay", []byte(`{"format": 1000, "seed": []}`+"\n")))
	require.ErrorIs(t, err, save.ErrNewer)
}

func TestDamageToTheChunkFileCostsOneChunk(t *testing.T) {
	chunk := Compress([]Chunk{recordChunk(t, 5)})
	for i := range chunk {
		stored := bytes.Repeat(chunk, 3)
		stored[len(chunk)+i] ^= 1
		sound, frames := Salvage(stored)
		require.Equal(t, bytes.Repeat(chunk, 2), sound, "flip at %d", i)
		require.Equal(t, 12, frames)
	}
}

func FuzzChunk(f *testing.F) {
	f.Add(recordChunk(f, 1).Data)
	f.Add(recordChunk(f, 60).Data)
	f.Add(format1Chunk(f).Data)
	f.Fuzz(func(_ *testing.T, data []byte) {
		for format := 1; format <= Format; format++ {
			watch(Chunk{Format: format, Frames: 64, Data: data}, 9)
		}
	})
}

func FuzzFile(f *testing.F) {
	contents, err := store.Unseal("replay", record(f, game.Setup{Seed: 1}, 3, nil))
	require.NoError(f, err)
	f.Add(contents)
	f.Fuzz(func(t *testing.T, contents []byte) {
		if r, err := Decode(store.Seal("replay", contents)); err == nil {
			r.Floors()
			_ = r.Verify(t.Context()) // It need only return.
		}
	})
}

func FuzzChunkFile(f *testing.F) {
	f.Add(bytes.Repeat(Compress([]Chunk{{Format, 1, 1, []byte("a chunk")}}), 2))
	f.Fuzz(func(t *testing.T, stored []byte) {
		sound, _ := Salvage(stored)
		again, _ := Salvage(sound)
		require.True(t, bytes.Equal(sound, again))
		_, _ = compressed{size: 4096, whole: append(make([]byte, labelSize), stored...)}.expand() // It need only return.
	})
}
