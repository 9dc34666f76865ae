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
func draw(f *Frame, messages []Message) string {
	frame := widget.Frame{Canvas: canvas.New(120, 30), Theme: theme.New(theme.Dark, canvas.NoColour, false)}
	var log control.Log
	for _, m := range messages[max(len(messages)-3, 0):] {
		log.Add(m.Turn, m.Text)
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

func firstTake(tb testing.TB, turns int) Take {
	tb.Helper()
	p := open(tb, record(tb, game.Setup{Seed: 2}, turns, nil)).takes[0]
	data, err := p.expand()
	require.NoError(tb, err)
	return Take{p.depth, p.frames, data}
}

// watch reads a take that has passed its checksum, draws some of it, and returns how many frames it had.
func watch(take Take, drawEvery int) int {
	var c Cursor
	c.enter(take.Data)
	for i := range take.Frames {
		if c.next() != nil {
			return i
		}
		if i%drawEvery == 0 {
			draw(&c.frame, c.messages)
		}
	}
	return take.Frames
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

func TestAForgedTakeIsRefusedOrDrawn(t *testing.T) {
	take, rng, refused := firstTake(t, 120), rand.New(rand.NewPCG(1, 1)), 0
	tries := testsize.Pick(300, 20_000)
	for try := range tries {
		forged := take
		forged.Data = slices.Clone(take.Data)
		forged.Data[rng.IntN(len(take.Data))] = byte(rng.IntN(256) >> rng.IntN(8))
		require.NotPanics(t, func() {
			if watch(forged, 17) < take.Frames {
				refused++
			}
		}, "try %d", try)
	}
	assert.Positive(t, refused)
	assert.Less(t, refused, tries)
}

func TestTextCannotCommandTheTerminal(t *testing.T) {
	const hostile = "\x1b]0;title\a\u009b2J\u202e\xff"
	r := open(t, record(t, game.Setup{Seed: 1}, 0, func(f *Frame) {
		f.Message, f.View.Region.Name, f.View.Sprites[0].Glyph = words.Plain.Text(hostile), hostile, '\x1b'
	}))
	f, err := r.Cursor().Seek(0)
	require.NoError(t, err)
	assert.Equal(t, "?]0;title??2J?\ufffd", f.Message.String())
	assert.Equal(t, f.Message.String(), f.View.Region.Name)
	assert.Equal(t, '?', f.View.Sprites[0].Glyph)
}

func TestWhatExpandsTooFarIsRefused(t *testing.T) {
	decode := func(reel []byte) error {
		data, err := Encode(Header{}, reel)
		require.NoError(t, err)
		_, err = Decode(data)
		return err
	}
	require.ErrorIs(t, decode(Compress([]Take{{1, 1, make([]byte, largestTake+1)}})), store.ErrDamaged)
	require.ErrorContains(t, decode(bytes.Repeat(Compress([]Take{{1, 1, make([]byte, largestTake)}}), 200)), "expands beyond")
	require.ErrorContains(t, decode(bytes.Repeat(Compress([]Take{{1, takeFrames, nil}}), 2000)), "expands beyond")
	require.ErrorContains(t, decode(nil), "no turns")
}

func TestALaterFormatIsRefused(t *testing.T) {
	_, err := Decode(store.Seal("replay", []byte(`{"format": 2, "seed": []}`+"\n")))
	require.ErrorIs(t, err, save.ErrNewer)
}

func TestDamageToAReelCostsOneTake(t *testing.T) {
	take := Compress([]Take{firstTake(t, 5)})
	for i := range take {
		reel := bytes.Repeat(take, 3)
		reel[len(take)+i] ^= 1
		require.Equal(t, bytes.Repeat(take, 2), Salvage(reel), "flip at %d", i)
	}
}

func FuzzTake(f *testing.F) {
	f.Add(firstTake(f, 1).Data)
	f.Add(firstTake(f, 60).Data)
	f.Fuzz(func(_ *testing.T, data []byte) { watch(Take{Frames: 64, Data: data}, 9) })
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

func FuzzReel(f *testing.F) {
	f.Add(bytes.Repeat(Compress([]Take{{1, 1, []byte("a take")}}), 2))
	f.Fuzz(func(t *testing.T, reel []byte) {
		sound := Salvage(bytes.Clone(reel))
		require.True(t, bytes.Equal(sound, Salvage(bytes.Clone(sound))))
		_, _ = packed{size: 4096, whole: append(make([]byte, labelSize), reel...)}.expand() // It need only return.
	})
}
