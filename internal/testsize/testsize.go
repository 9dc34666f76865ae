// Package testsize lets a test run a quick sample by default, and its full
// count when KNELL_LONG is set.
package testsize

import "os"

// Pick returns full if KNELL_LONG is set, and sample otherwise.
func Pick(sample, full int) int {
	if os.Getenv("KNELL_LONG") != "" {
		return full
	}
	return sample
}
