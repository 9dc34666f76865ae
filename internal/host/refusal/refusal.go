// Package refusal marks the errors that are a server's answer to a player: a limit, a rule or a
// mistake of theirs. Any other error is a failure, which its host must hear of.
package refusal

import (
	"errors"
	"fmt"
)

type refusal struct{ error }

func (r *refusal) Unwrap() error { return r.error }

// New words a refusal as fmt.Errorf does.
func New(format string, args ...any) error { return &refusal{fmt.Errorf(format, args...)} }

// Is reports whether err is, or wraps, a refusal.
func Is(err error) bool { return errors.As(err, new(*refusal)) }
