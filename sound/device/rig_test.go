package device

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"knell/sound"
)

const longWait = 30 * time.Second

func TestMain(m *testing.M) {
	os.Unsetenv("SSH_CONNECTION")
	os.Unsetenv("SSH_TTY")
	goleak.VerifyTestMain(m)
}

// rig is a started Device and Service, and the outcomes that they report.
type rig struct {
	*Service

	mu       sync.Mutex
	outcomes []string
}

func start(tb testing.TB, d *Device) *rig {
	tb.Helper()
	r := &rig{}
	r.Service = NewService(d, func(report sound.Report) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.outcomes = append(r.outcomes, fmt.Sprintf("%s %s: %s", report.ID, report.Outcome, report.Reason))
	})
	r.patience = longWait
	d.Start()
	tb.Cleanup(d.Close)
	r.Start()
	tb.Cleanup(r.Close)
	return r
}

func (r *rig) turn(volume, pan float64, ids ...sound.ID) {
	for _, id := range ids {
		r.Play(id, volume, pan)
	}
	r.Flush()
}

func (r *rig) wait(tb testing.TB) error {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), longWait)
	defer cancel()
	return r.Wait(ctx)
}

func (r *rig) reported(outcome string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Contains(r.outcomes, outcome)
}

func (r *rig) expect(tb testing.TB, outcome string) {
	tb.Helper()
	require.Eventually(tb, func() bool { return r.reported(outcome) }, longWait, time.Millisecond, outcome)
}
