package device

import (
	"context"
	"encoding/binary"
	"math"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/sound"
	"knell/sound/synth"
)

// handOutput is a speaker that plays only when the test reads the mixer.
type handOutput struct{ running atomic.Bool }

func (h *handOutput) resume() error { h.running.Store(true); return nil }
func (h *handOutput) pause() error  { h.running.Store(false); return nil }
func (h *handOutput) close()        {}

func startByHand(t *testing.T) (*rig, *handOutput) {
	t.Helper()
	d, out := New(Options{}), &handOutput{}
	d.timeout = longWait
	d.open = func(context.Context, link) (output, error) { return out, nil }
	return start(t, d), out
}

// listen lets the consumer catch up, then reads the mix and measures it.
func (r *rig) listen(d time.Duration) (m measure) {
	caughtUp := make(chan struct{})
	r.catchUp <- caughtUp
	<-caughtUp
	raw := make([]byte, framesIn(d)*frameBytes)
	_, _ = r.device.mixer.Read(raw)
	for i := 0; i < len(raw); i += 2 {
		x := float64(int16(binary.LittleEndian.Uint16(raw[i:]))) / math.MaxInt16
		m.energy[i/2%channels] += x * x
		m.peak = max(m.peak, math.Abs(x))
		if math.Abs(x) > ceiling-0.001 {
			m.atCeiling++
		}
	}
	return m
}

type measure struct {
	energy    [channels]float64
	peak      float64
	atCeiling int
}

func TestPanMovesASoundWithoutChangingItsPower(t *testing.T) {
	r, _ := startByHand(t)
	hear := func(volume, pan float64) [channels]float64 {
		r.turn(volume, pan, "click")
		return r.listen(250 * time.Millisecond).energy
	}
	centre, left, right, far := hear(1, 0), hear(1, -1), hear(1, 0.5), hear(0.5, 0)
	assert.InEpsilon(t, centre[0], centre[1], 1e-9)
	assert.Greater(t, left[0], 100*left[1])
	assert.Greater(t, right[1], 4*right[0])
	assert.InEpsilon(t, centre[0]+centre[1], left[0]+left[1], 0.01)
	assert.InEpsilon(t, centre[0]/4, far[0], 0.01)
}

func TestTheLoudestTurnDoesNotClip(t *testing.T) {
	r, _ := startByHand(t)
	r.turn(1, -1, "explosion", "slam", "crush", "door-break", "snap", "drum", "rockfall", "alarm", "shout", "bell-crack")
	heard := r.listen(time.Second)
	assert.InDelta(t, ceiling, heard.peak, 0.001)
	assert.Less(t, heard.atCeiling, 200, "a limiter touches the ceiling, where clipping would sit on it")
}

func TestStopFadesOneSoundAndStopAllTheRest(t *testing.T) {
	r, _ := startByHand(t)
	r.turn(1, -1, "fuse")
	r.turn(1, 1, "gong")
	heard := r.listen(100 * time.Millisecond)
	require.Greater(t, heard.energy[0], heard.energy[1]/100)

	r.Stop("fuse")
	r.listen(25 * time.Millisecond)
	heard = r.listen(100 * time.Millisecond)
	require.Positive(t, heard.energy[1])
	const farEar = (1 - panWidth) / (1 + panWidth)
	assert.InEpsilon(t, farEar*farEar, heard.energy[0]/heard.energy[1], 0.02, "only the gong is left")

	r.StopAll()
	first, last := r.listen(18*time.Millisecond), r.listen(7*time.Millisecond)
	assert.Less(t, last.peak, first.peak/4, "it fades")
	assert.Zero(t, r.listen(100*time.Millisecond).peak)
}

func TestTheLeastImportantVoiceIsStolen(t *testing.T) {
	r, _ := startByHand(t)
	r.turn(1, 0, "step-stone")
	for range maxVoices - 1 {
		r.listen(0)
		r.turn(1, 0, "click")
	}
	r.turn(0.1, 0, "thud")
	r.expect(t, "step-stone stolen: by thud")
	r.turn(1, 0, "drip")
	r.expect(t, "drip dropped: no free voice")

	r.listen(250 * time.Millisecond)
	r.turn(1, 0, "drip")
	r.expect(t, "drip played: ")
}

func TestVolumeChangesWhatIsPlaying(t *testing.T) {
	energy := func(volume float64) float64 {
		r, _ := startByHand(t)
		r.turn(1, 0, "fuse")
		r.listen(100 * time.Millisecond)
		r.device.SetVolume(volume)
		r.listen(150 * time.Millisecond)
		return r.listen(100 * time.Millisecond).energy[0]
	}
	assert.InEpsilon(t, energy(9)/16, energy(0.5), 0.02)
	assert.Zero(t, energy(math.NaN()))
}

func TestTreadsNeverRepeatExactly(t *testing.T) {
	r, _ := startByHand(t)
	hear := func() measure {
		r.turn(1, 0, "step-gravel")
		return r.listen(250 * time.Millisecond)
	}
	first, second := hear(), hear()
	assert.NotEqual(t, first, second)
}

func TestTheSpeakerRunsOnlyWhileThereIsSound(t *testing.T) {
	r, out := startByHand(t)
	require.NoError(t, r.wait(t))
	assert.False(t, out.running.Load())
	for range 2 {
		r.turn(1, 0, "tick")
		require.Eventually(t, out.running.Load, longWait, time.Millisecond)
		assert.Positive(t, r.listen(linger).peak)

		brief, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		require.ErrorIs(t, r.Wait(brief), context.DeadlineExceeded, "its end is still in the buffers")
		cancel()

		r.listen(linger)
		require.NoError(t, r.wait(t))
		require.Eventually(t, func() bool { return !out.running.Load() }, longWait, time.Millisecond)
	}
}

func TestEachUnheardSoundHasAReason(t *testing.T) {
	r, _ := startByHand(t)
	require.NoError(t, r.device.Ready(t.Context()))
	r.turn(0, 0, "kazoo", "drip")
	r.expect(t, "kazoo dropped: no such sound")
	r.expect(t, "drip muted: volume is 0")

	r.listen(0)
	r.patience = -time.Second
	r.turn(1, 0, "tick")
	r.expect(t, "tick dropped: too late")

	r.Play("toll", 1, 0)
	r.Close()
	assert.True(t, r.reported("toll dropped: stopped"))
	assert.ErrorIs(t, r.wait(t), errClosed)
}

func TestTheSpeakerIsLeftAlone(t *testing.T) {
	for _, c := range []struct {
		options          Options
		variable, reason string
	}{
		{Options{Mute: true}, "UNRELATED", "muted"},
		{Options{}, "SSH_CONNECTION", "SSH login"},
		{Options{}, "SSH_TTY", "SSH login"},
	} {
		t.Run(c.variable, func(t *testing.T) {
			t.Setenv(c.variable, "set")
			d := New(c.options)
			d.open = func(context.Context, link) (output, error) {
				t.Error("the speaker was opened")
				return nil, errLost
			}
			r := start(t, d)
			r.turn(1, 0, "toll", "toll")
			require.EqualError(t, r.wait(t), c.reason)
			assert.Equal(t, "off: "+c.reason, d.Status())
			assert.Equal(t, []string{"toll merged: already pending", "toll muted: " + c.reason}, r.outcomes)
			assert.Empty(t, r.rendered())
		})
	}
}

// rendered lists the effects that have a clip, once the renderer has done.
func (r *rig) rendered() (ids []sound.ID) {
	r.ahead.Wait()
	for id, e := range r.library {
		if e.clip != nil {
			ids = append(ids, id)
		}
	}
	return ids
}

func TestWithASpeakerEveryEffectIsRenderedBeforeItIsNeeded(t *testing.T) {
	r, _ := startByHand(t)
	assert.Len(t, r.rendered(), len(synth.Catalogue()))
}

func TestAskingForSoundDoesNotAllocate(t *testing.T) {
	var s sound.Service = NewService(New(Options{}), nil)
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		s.Begin(1)
		s.Play("toll", 1, 0)
		s.Flush()
	}))
}

func BenchmarkMixASecondOfEveryVoice(b *testing.B) {
	m, library := newMixer(), newLibrary()
	m.connect(true)
	raw := make([]byte, synth.Rate*frameBytes)
	for b.Loop() {
		for range maxVoices {
			m.start(newVoice(sound.Request{ID: "toll", Volume: 1, Pan: 0.5}, library.streamer("toll")), library.importance)
		}
		_, _ = m.Read(raw)
	}
}
