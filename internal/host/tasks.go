package host

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
)

// Tasks is a group of goroutines whose panics go no further than a log. The zero value has none.
type Tasks struct{ group sync.WaitGroup }

// Go starts a goroutine.
func (t *Tasks) Go(log *slog.Logger, task func()) {
	t.group.Go(func() {
		defer func() {
			if value := recover(); value != nil {
				logPanic(log, value)
			}
		}()
		task()
	})
}

// Wait waits until all have returned.
func (t *Tasks) Wait() { t.group.Wait() }

func logPanic(log *slog.Logger, value any) {
	log.Error("panic", "value", fmt.Sprint(value), "stack", string(debug.Stack()))
}

// Wake signals whoever reads a channel with room for one, and never waits.
func Wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// whenever does a chore at each signal until the host closes.
func whenever[T any](h *Host, signal <-chan T, chore func()) {
	h.chores.Go(h.Log, func() {
		for {
			select {
			case <-signal:
				chore()
			case <-h.stop:
				return
			}
		}
	})
}
