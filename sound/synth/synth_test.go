package synth

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/faiface/beep/wav"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/sound"
)

func render(t *testing.T, id sound.ID) Clip {
	t.Helper()
	e, ok := Find(id)
	require.True(t, ok, id)
	return e.Render()
}

func TestCatalogueDescribesEachEffectOnce(t *testing.T) {
	seen := map[string]bool{}
	for _, e := range Catalogue() {
		assert.Regexp(t, `^[a-z]+(-[a-z]+)?$`, string(e.ID))
		assert.Regexp(t, `^.{10,52}$`, e.Description, "%s must fit a line of the listing", e.ID)
		for _, text := range []string{string(e.ID), e.Description} {
			assert.False(t, seen[text], "%q is used twice", text)
			seen[text] = true
		}
	}
	_, ok := Find("kazoo")
	assert.False(t, ok)
}

func TestEffects(t *testing.T) {
	effects := Catalogue()
	clips := make([]Clip, len(effects))
	for i, e := range effects {
		clips[i] = e.Render()
	}

	t.Run("are clean", func(t *testing.T) {
		for i, e := range effects {
			w := widen(clips[i])
			peak, sum := w.peak(), 0.0
			for _, x := range w {
				sum += x
			}
			assert.True(t, peak > 0.02 && peak < headroom+1e-6, "%s peaks at %.3f", e.ID, peak)
			assert.Less(t, math.Abs(sum)/float64(len(w)), peak/200, "%s has an offset", e.ID)
			assert.Less(t, w[:2].peak(), peak/100, "%s starts with a click", e.ID)
			assert.Less(t, w[len(w)-samples(0.001):].peak(), peak/100, "%s ends with a click", e.ID)
			assert.Greater(t, w[:samples(0.03)].peak(), peak/200, "%s starts late", e.ID)
			assert.Greater(t, w.loudness(), float64(e.level)/2, "%s is too spiky to reach its level", e.ID)
		}
	})

	t.Run("are short and quiet underfoot", func(t *testing.T) {
		for i, e := range effects {
			if e.Family == "treads" {
				assert.Less(t, clips[i].Duration(), 350*time.Millisecond, e.ID)
				assert.Less(t, widen(clips[i]).loudness(), 0.6*float64(medium), e.ID)
			}
		}
	})

	t.Run("are distinct", func(t *testing.T) {
		// The bar is set by a near copy: the same recipe with fresh noise, and
		// a semitone higher. Every pair must be much further apart than that.
		puff := func(pitch float64) []float64 { return portrait(master(whoosh(0.3, pitch, 2*pitch), soft)) }
		bar := 1.5 * distance(puff(1000), puff(1060))
		portraits := make([][]float64, len(clips))
		for i, clip := range clips {
			portraits[i] = portrait(clip)
			for j := range i {
				assert.Greater(t, distance(portraits[i], portraits[j]), max(bar, 0.45), "%s is like %s", effects[i].ID, effects[j].ID)
			}
		}
	})
}

func TestRenderingIsRepeatable(t *testing.T) {
	first := render(t, "step-gravel")
	render(t, "fire")
	assert.Equal(t, first, render(t, "step-gravel"))
}

func TestTollHasABellsPartials(t *testing.T) {
	const prime = 220
	toll := render(t, "toll")
	strike, tail := toll[:Rate/2], toll[2*Rate:3*Rate]
	for name, ratio := range map[string]float64{"hum": 0.5, "prime": 1, "tierce": 1.2, "quint": 1.5, "nominal": 2} {
		assert.Greater(t, strength(strike, prime*ratio), 5*strength(strike, prime*ratio*1.1), name)
	}
	assert.Greater(t, strength(strike, 2*prime), strength(strike, prime/2), "the nominal leads the strike")
	assert.Greater(t, strength(tail, prime/2), 5*strength(tail, 2*prime), "the hum outlasts it")
}

func TestFuseHissesForTwoSeconds(t *testing.T) {
	fuse := render(t, "fuse")
	assert.InDelta(t, 2, fuse.Duration().Seconds(), 0.1)
	assert.Greater(t, widen(fuse[3*Rate/2:]).loudness(), float64(soft)/2)
}

func TestWriteWAV(t *testing.T) {
	clip := render(t, "click")
	file, err := os.Create(filepath.Join(t.TempDir(), "click.wav"))
	require.NoError(t, err)
	defer file.Close()
	require.NoError(t, clip.WriteWAV(file))

	_, err = file.Seek(0, 0)
	require.NoError(t, err)
	stream, format, err := wav.Decode(file)
	require.NoError(t, err)
	assert.EqualValues(t, Rate, format.SampleRate)
	require.Equal(t, len(clip), stream.Len())
	got := make([][2]float64, len(clip))
	stream.Stream(got)
	for i, x := range clip {
		require.InDelta(t, x, 2*got[i][0], 1e-4) // The decoder halves 16-bit samples.
	}
}

func BenchmarkRender(b *testing.B) {
	for _, e := range Catalogue() {
		b.Run(string(e.ID), func(b *testing.B) {
			for b.Loop() {
				e.Render()
			}
		})
	}
}
