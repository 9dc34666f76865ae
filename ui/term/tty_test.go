package term

import (
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// macDevice is /dev/tty on macOS. Drain wakes a read after a moment, but not once Stop has restored the line's modes.
type macDevice struct {
	io.Writer
	drained, stopped chan struct{}
	waitedForEnter   bool
}

func (*macDevice) Start() error   { return nil }
func (d *macDevice) Drain() error { close(d.drained); return nil }
func (d *macDevice) Stop() error  { close(d.stopped); return nil }

func (d *macDevice) Read([]byte) (int, error) {
	select {
	case <-d.drained:
		time.Sleep(time.Millisecond)
	case <-d.stopped:
	}
	select {
	case <-d.stopped:
		d.waitedForEnter = true
	default:
	}
	return 0, io.EOF
}

func TestOnMacOSQuittingDoesNotWaitForEnter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		device := &macDevice{Writer: io.Discard, drained: make(chan struct{}), stopped: make(chan struct{})}
		terminal, err := open(device, &profile{}, 80, 24, func() {})
		require.NoError(t, err)
		synctest.Wait()
		terminal.Close()
		assert.False(t, device.waitedForEnter)
	})
}
