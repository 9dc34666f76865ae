//go:build !linux && !darwin && !windows

package device

import (
	"context"
	"errors"
)

func systemOutput() opener {
	return func(context.Context, link) (output, error) { return nil, errors.New("no driver for this system") }
}
