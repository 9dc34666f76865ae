package testsize

import (
	"os"
	"testing"
)

// Skipf skips a test that the machine is not set up for. Where KNELL_NO_SKIP is
// set, as it is in CI, it fails the test instead.
func Skipf(tb testing.TB, format string, args ...any) {
	tb.Helper()
	if os.Getenv("KNELL_NO_SKIP") != "" {
		tb.Fatalf(format, args...)
	}
	tb.Skipf(format, args...)
}
