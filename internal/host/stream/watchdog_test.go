package stream

import (
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStalledWriteIsEndedAndSoonerInAHurry(t *testing.T) {
	for hurryAt, want := range map[time.Duration]time.Duration{time.Hour: stallLimit, time.Second: time.Second + hurriedLimit} {
		synctest.Test(t, func(t *testing.T) {
			client, server := io.Pipe()
			w, began := NewWatchdog(new(atomic.Int64), func() { _ = client.Close() }), time.Now()
			time.AfterFunc(hurryAt, w.Hurry)
			_, err := w.Guard(server).Write([]byte("frame"))
			require.ErrorIs(t, err, io.ErrClosedPipe)
			assert.Equal(t, want, time.Since(began))
		})
	}
}

// slowLine takes a second for each 8 KiB.
type slowLine struct{}

func (slowLine) Write(p []byte) (int, error) {
	time.Sleep(time.Duration(len(p)) * time.Second / (8 << 10))
	return len(p), nil
}

func TestASlowLineIsNotAStalledOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sent atomic.Int64
		_, err := NewWatchdog(&sent, func() { t.Error("it stalled") }).Guard(slowLine{}).Write(make([]byte, 1<<20))
		require.NoError(t, err)
		time.Sleep(time.Hour)
		assert.EqualValues(t, 1<<20, sent.Load())
	})
}
