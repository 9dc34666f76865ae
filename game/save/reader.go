package save

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
)

// Limits far beyond any real run's, which keep the rules' sums and loops in bounds.
const (
	mostTicks  = 1 << 30
	mostAmount = 1 << 16
)

// reader checks values as it converts them, and keeps the first fault. After a
// fault it gives harmless values, so that its callers need not stop.
type reader struct {
	successors map[string]string
	err        error
}

func (r *reader) require(holds bool, format string, args ...any) bool {
	if !holds && r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
	return holds
}

func (r *reader) within(what string, n, least, most int) int {
	r.require(n >= least && n <= most, "its %s is %d", what, n)
	return min(max(n, least), most)
}

func (r *reader) amount(what string, n int) int { return r.within(what, n, 0, mostAmount) }

func (r *reader) text(what, text string) string {
	const longest = 200
	r.require(len(text) <= longest && !strings.ContainsFunc(text, unicode.IsControl), "its %s is not plain text", what)
	return text
}

// current is today's ID for what a save calls id.
func (r *reader) current(id string) string { return cmp.Or(r.successors[id], id) }
