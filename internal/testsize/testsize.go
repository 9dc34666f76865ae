// Package testsize decides how much of the test suite runs: a quick sample or
// the full count, and whether a test may be skipped.
package testsize

import "os"

// Pick returns full if KNELL_LONG is set, and sample otherwise.
func Pick(sample, full int) int {
	if os.Getenv("KNELL_LONG") != "" {
		return full
	}
	return sample
}
