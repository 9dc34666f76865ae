package lifecycle

import (
	"context"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPanicOnAnotherGoroutineStopsEverythingAndIsReturned(t *testing.T) {
	ctx, rescue := WithRescue(t.Context())
	stopped := false
	crack := func() {
		defer rescue()
		panic("the bell cracked")
	}
	err := Run(ctx, slog.New(slog.DiscardHandler), []Subsystem{
		{Name: "worker", Start: NoError(func() { go crack() }), Stop: NoError(func() { stopped = true })},
		{Name: "game", Run: func(ctx context.Context) error {
			<-ctx.Done()
			return ctx.Err()
		}},
	})
	require.EqualError(t, err, "panic: the bell cracked")
	assert.True(t, stopped)
}
