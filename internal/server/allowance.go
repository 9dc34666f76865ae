package server

import (
	"sync"
	"time"
)

// allowance is a budget that refills steadily, and starts full. It is safe for concurrent use.
type allowance struct {
	size float64
	span time.Duration // in which an empty one refills

	mu    sync.Mutex
	spent float64
	at    time.Time
}

func newAllowance(size int, span time.Duration) *allowance {
	return &allowance{size: float64(size), span: span}
}

// spend takes n, and returns how long it will be until the budget has covered that.
func (a *allowance) spend(n int) (debt time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	refilled := a.size * float64(now.Sub(a.at)) / float64(a.span)
	a.spent = max(max(a.spent-refilled, 0)+float64(n), 0)
	a.at = now
	return time.Duration(max(a.spent-a.size, 0) / a.size * float64(a.span))
}

// take takes n if the budget covers it.
func (a *allowance) take(n int) bool {
	if a.spend(n) > 0 {
		a.refund(n)
		return false
	}
	return true
}

func (a *allowance) refund(n int) { a.spend(-n) }

func (a *allowance) full() bool {
	a.spend(0)
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.spent <= 0
}
