//go:build !linux && !darwin

package backup

import "math"

// freeSpace does not know, so a full disk is found only by writing to it.
func freeSpace(string) (uint64, error) { return math.MaxUint64, nil }
