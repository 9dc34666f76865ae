package lifecycle

import (
	"context"
	"fmt"
	"runtime/debug"
)

// WithRescue returns a context for Run, and a function for the subsystems' own goroutines to defer. A panic on one of
// those then ends the context instead of the process, and Run returns it once everything has stopped.
func WithRescue(parent context.Context) (ctx context.Context, rescue func()) {
	ctx, cancel := context.WithCancelCause(parent)
	return ctx, func() {
		if value := recover(); value != nil {
			cancel(newPanicError(value))
		}
	}
}

func newPanicError(value any) *PanicError {
	return &PanicError{Value: fmt.Sprint(value), Stack: debug.Stack()}
}
