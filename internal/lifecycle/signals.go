package lifecycle

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long further signals are ignored. A closing window sends several at once.
const grace = 3 * time.Second

// UntilSignal returns a context that ends at an interrupt, SIGTERM or, unless nohup has started the process, a hang-up.
// If the process is still there after a few seconds, another such signal kills it.
func UntilSignal() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, release := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, release) })
	return ctx
}

// OutliveReader makes a write to a closed standard output fail. Otherwise it would kill the process, with nothing stopped.
func OutliveReader() { signal.Ignore(syscall.SIGPIPE) }
