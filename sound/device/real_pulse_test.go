//go:build linux && !alsa

package device

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/pulsetest"
)

func startOnNullSink(tb testing.TB) (*rig, *pulsetest.Server) {
	tb.Helper()
	server := pulsetest.Start(tb)
	server.Setenv(tb)
	d := New(Options{})
	d.timeout, d.backoff = longWait, 0
	r := start(tb, d)
	require.NoError(tb, d.Ready(tb.Context()))
	return r, server
}

func TestARecordingHoldsTheSounds(t *testing.T) {
	r, server := startOnNullSink(t)
	recorder := server.Record(t)
	for _, pan := range []float64{-1, 1} {
		r.turn(1, pan, "block")
		require.NoError(t, r.wait(t))
		heard := recorder.Next(t)
		near, far := heard.Levels()
		if pan > 0 {
			near, far = far, near
		}
		assert.Greater(t, near, 5*far, "pan %v", pan)

		// Energy is unchanged by any gaps that a loaded machine leaves.
		var want float64
		for _, x := range r.library["block"].rendered() {
			want += 2 * float64(x*x)
		}
		assert.InEpsilon(t, want, (near*near+far*far)*float64(len(heard.Frames)), 0.1, "all of it arrived")
	}
}

func TestSoundReturnsWhenTheServerDoes(t *testing.T) {
	r, server := startOnNullSink(t)
	r.turn(1, 0, "gong")
	r.expect(t, "gong played: ")
	server.Kill()
	r.expectStatus(t, "off: speaker went away")

	server.Restart(t)
	recorder := server.Record(t)
	require.Eventually(t, func() bool {
		r.turn(0, 0, "drip")
		return r.device.Status() == "on"
	}, longWait, 10*time.Millisecond)
	r.turn(1, 0, "tick")
	assert.Less(t, recorder.Next(t).Duration(), time.Second, "the gong does not play late")
}

// BenchmarkLatency reports the time from a request to its first sample at the
// sink's monitor, with the speaker paused and with it running.
func BenchmarkLatency(b *testing.B) {
	for name, rest := range map[string]time.Duration{"paused": linger, "running": 0} {
		b.Run(name, func(b *testing.B) {
			r, server := startOnNullSink(b)
			recorder := server.Record(b)
			var total, worst time.Duration
			for b.Loop() {
				asked := time.Now()
				r.turn(1, 0, "tick")
				delay := recorder.Next(b).Began.Sub(asked)
				total, worst = total+delay, max(worst, delay)
				time.Sleep(rest)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total.Seconds()*1000/float64(b.N), "mean-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
