package limit

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Quota limits the attempts that turn out to count, such as codes that prove wrong. It is safe for concurrent use.
type Quota struct {
	mu        sync.Mutex
	limiter   *rate.Limiter
	undecided int
}

func newQuota(most int, span time.Duration) *Quota {
	return &Quota{limiter: rate.NewLimiter(rate.Every(span/time.Duration(most)), most)}
}

// Attempt reports whether there is room for one more. If so, decide must be called once, to say whether it counted.
func (q *Quota) Attempt() (decide func(counts bool), ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if int(q.limiter.Tokens()) <= q.undecided {
		return nil, false
	}
	q.undecided++
	return func(counts bool) {
		q.mu.Lock()
		defer q.mu.Unlock()
		if q.undecided--; counts {
			q.limiter.Reserve()
		}
	}, true
}

func (q *Quota) unused() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.undecided == 0 && int(q.limiter.Tokens()) == q.limiter.Burst()
}
