// Package lifecycle starts a list of subsystems in order and stops them in reverse.
//
// Whatever ends a run, be it a return, an error, a signal or a panic, every subsystem that started is stopped, once.
package lifecycle

import (
	"context"
	"errors"
	"log/slog"
)

// Subsystem is one entry in the start order. Any of its functions may be nil.
type Subsystem struct {
	Name string
	// Start must leave nothing running if it fails: Stop is then not called.
	Start func() error
	// Run is the program's work, and belongs to the last entry. It returns soon after its context is done.
	Run  func(context.Context) error
	Stop func() error
}

// PanicError is a panic in a subsystem, held until the terminal is fit to show it.
type PanicError struct {
	Value string
	Stack []byte
}

func (e *PanicError) Error() string { return "panic: " + e.Value }

// Run starts the subsystems, runs them, stops them, and returns every error met on the way. It logs a start after it
// happens and a stop before, so the log's own file can be the first subsystem.
func Run(ctx context.Context, log *slog.Logger, order []Subsystem) error {
	err := run(ctx, log, order)
	if rescued, ok := errors.AsType[*PanicError](context.Cause(ctx)); ok {
		return errors.Join(rescued, err)
	}
	return err
}

func run(ctx context.Context, log *slog.Logger, order []Subsystem) (err error) {
	if len(order) == 0 {
		return nil
	}
	s := order[0]
	if err := guard(s.Start); err != nil {
		log.Error("failed", "subsystem", s.Name, "error", err)
		return err
	}
	log.Info("start", "subsystem", s.Name)
	defer func() {
		log.Info("stop", "subsystem", s.Name)
		err = errors.Join(err, guard(s.Stop))
	}()

	if s.Run != nil {
		if err := guard(func() error { return s.Run(ctx) }); err != nil && !errors.Is(err, context.Canceled) {
			log.Error("failed", "subsystem", s.Name, "error", err)
			return err
		}
	}
	return run(ctx, log, order[1:])
}

// NoError adapts a Start or Stop that cannot fail.
func NoError(step func()) func() error {
	return func() error {
		step()
		return nil
	}
}

func guard(step func() error) (err error) {
	if step == nil {
		return nil
	}
	defer func() {
		if value := recover(); value != nil {
			err = newPanicError(value)
		}
	}()
	return step()
}
