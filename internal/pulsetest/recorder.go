package pulsetest

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	rate       = 44100
	frameBytes = 4
	gap        = rate / 4 // frames of silence that part one sound from the next
)

// Recorder listens to a server's sink.
type Recorder struct {
	mu      sync.Mutex
	partial []byte
	current Sound
	silence int
	ended   []Sound
	running bool
}

// Sound is a stretch of a recording with silence on either side.
type Sound struct {
	Began  time.Time    // when its first frame reached the recorder
	Frames [][2]float64 // left and right, from -1 to 1
}

// Record starts recording, and waits until the sink is running.
func (s *Server) Record(tb testing.TB) *Recorder {
	tb.Helper()
	r := &Recorder{}
	cmd := s.command("parec", "-d", "null.monitor", "--latency-msec=10", "--format=s16le", "--rate=44100", "--channels=2")
	cmd.Stdout = r
	launch(tb, cmd)
	r.await(tb, "the sink did not start", func() bool { return r.running })
	return r
}

// Next waits for the next sound to end, and returns it.
func (r *Recorder) Next(tb testing.TB) (next Sound) {
	tb.Helper()
	r.await(tb, "no sound was heard", func() bool {
		if len(r.ended) == 0 {
			return false
		}
		next, r.ended = r.ended[0], r.ended[1:]
		return true
	})
	return next
}

// AwaitSilence waits until nothing is playing, and forgets what has been heard.
func (r *Recorder) AwaitSilence(tb testing.TB) {
	tb.Helper()
	r.await(tb, "the sound never ended", func() bool {
		r.ended = nil
		return r.current.Frames == nil
	})
}

func (r *Recorder) await(tb testing.TB, failure string, condition func() bool) {
	tb.Helper()
	require.Eventually(tb, func() bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return condition()
	}, patience, 5*time.Millisecond, failure)
}

// Write takes raw frames from parec, and cuts them into sounds.
func (r *Recorder) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.running = true
	sample := func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) / (1 << 15) }
	for r.partial = append(r.partial, p...); len(r.partial) >= frameBytes; r.partial = r.partial[frameBytes:] {
		r.hear([2]float64{sample(r.partial), sample(r.partial[2:])})
	}
	return len(p), nil
}

func (r *Recorder) hear(frame [2]float64) {
	r.silence++
	if frame != [2]float64{} {
		r.silence = 0
	}
	if r.current.Frames == nil {
		if r.silence > 0 {
			return
		}
		r.current.Began = time.Now()
	}
	r.current.Frames = append(r.current.Frames, frame)
	if r.silence == gap {
		r.current.Frames = slices.Clip(r.current.Frames[:len(r.current.Frames)-gap])
		r.ended, r.current = append(r.ended, r.current), Sound{}
	}
}

// Duration is how long the sound lasted.
func (s Sound) Duration() time.Duration { return time.Duration(len(s.Frames)) * time.Second / rate }

// Levels returns the RMS level of each channel.
func (s Sound) Levels() (left, right float64) {
	for _, frame := range s.Frames {
		left += frame[0] * frame[0]
		right += frame[1] * frame[1]
	}
	n := float64(len(s.Frames))
	return math.Sqrt(left / n), math.Sqrt(right / n)
}
