package sound

import (
	"math"
	"slices"
	"sync"
)

// RingSize is how many different sounds can be pending at once.
const RingSize = 32

// Ranking gives each sound's importance: the higher, the more it matters.
type Ranking func(ID) int

// Less reports whether a matters less than b. Of equals, the quieter does.
func (rank Ranking) Less(a, b Request) bool {
	if ra, rb := rank(a.ID), rank(b.ID); ra != rb {
		return ra < rb
	}
	return a.Volume < b.Volume
}

// Ring is the Service that queues requests for one consumer, in a fixed ring
// buffer. It never allocates, and never waits for the consumer. It needs a
// lock because merging writes to slots that are already queued.
type Ring struct {
	rank    Ranking
	observe Observer
	wake    chan struct{}

	mu      sync.Mutex
	turn    int
	slots   [RingSize]Request
	head    int
	pending int // slots in use, from head
	flushed int // how many of those belong to turns that have ended
	stops   []ID
	stopAll bool
}

// Batch is the work that a consumer takes from a Ring. The stops came before
// the plays, and must be applied first.
type Batch struct {
	StopAll bool
	Stops   []ID
	Plays   []Request
}

// NewRing returns an empty ring that reports merged and dropped requests.
func NewRing(rank Ranking, observe Observer) *Ring {
	return &Ring{rank: rank, observe: observe, wake: make(chan struct{}, 1), stops: make([]ID, 0, RingSize)}
}

// Begin sets the turn that later requests carry.
func (r *Ring) Begin(turn int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.turn = turn
}

// Play queues a request. If the sound is already pending, the louder request
// keeps the slot. If the ring is full, the least important request is dropped.
func (r *Ring) Play(id ID, volume, pan float64) {
	r.mu.Lock()
	loser, lost := r.admit(Request{ID: id, Turn: r.turn, Volume: clamp(volume, 0, 1), Pan: clamp(pan, -1, 1)})
	r.mu.Unlock()
	if lost {
		r.observe.Tell(loser.Request, loser.Outcome, loser.Reason)
	}
}

// admit finds req a slot, and returns the request that had to give way.
func (r *Ring) admit(req Request) (loser Report, lost bool) {
	if i := r.find(req.ID); i >= 0 {
		if slot := r.at(i); req.Volume > slot.Volume {
			req, *slot = *slot, req
		}
		return Report{req, Merged, "already pending"}, true
	}
	if r.pending == RingSize {
		least := r.least()
		loser, lost = Report{req, Dropped, "queue full"}, true
		if !r.rank.Less(*r.at(least), req) {
			return loser, lost
		}
		loser.Request = r.remove(least)
	}
	*r.at(r.pending) = req
	r.pending++
	return loser, lost
}

// Stop drops the sound if it is pending, and has the consumer silence it.
func (r *Ring) Stop(id ID) {
	r.mu.Lock()
	var cleared Request
	i := r.find(id)
	if i >= 0 {
		cleared = r.remove(i)
	}
	switch {
	case r.stopAll || slices.Contains(r.stops, id):
	case len(r.stops) < RingSize:
		r.stops = append(r.stops, id)
	default: // Better to stop too much than to leave a sound running.
		r.stops, r.stopAll = r.stops[:0], true
	}
	r.mu.Unlock()
	if i >= 0 {
		r.observe.Tell(cleared, Dropped, "stopped")
	}
	r.signal()
}

// StopAll drops all that is pending, and has the consumer silence the rest.
func (r *Ring) StopAll() {
	var room [RingSize]Request
	r.mu.Lock()
	cleared := r.take(room[:0], r.pending)
	r.stops, r.stopAll = r.stops[:0], true
	r.mu.Unlock()
	for _, req := range cleared {
		r.observe.Tell(req, Dropped, "stopped")
	}
	r.signal()
}

// Flush releases what is pending to the consumer. Waking it only now, and not
// at each request, is what gives repeats the chance to merge.
func (r *Ring) Flush() {
	r.mu.Lock()
	r.flushed = r.pending
	work := r.flushed > 0
	r.mu.Unlock()
	if work {
		r.signal()
	}
}

// Wake receives a value when there is something to Drain.
func (r *Ring) Wake() <-chan struct{} { return r.wake }

// Drain moves every stop and every flushed request into b, whose slices it
// reuses. Requests of a turn still under way stay, and may yet merge.
func (r *Ring) Drain(b *Batch) {
	r.mu.Lock()
	defer r.mu.Unlock()
	b.StopAll, b.Stops = r.stopAll, append(b.Stops[:0], r.stops...)
	r.stops, r.stopAll = r.stops[:0], false
	b.Plays = r.take(b.Plays[:0], r.flushed)
}

func (r *Ring) signal() {
	select {
	case r.wake <- struct{}{}:
	default: // Already signalled.
	}
}

// at returns the slot of the i'th oldest request.
func (r *Ring) at(i int) *Request { return &r.slots[(r.head+i)%RingSize] }

func (r *Ring) find(id ID) int {
	for i := range r.pending {
		if r.at(i).ID == id {
			return i
		}
	}
	return -1
}

// least returns the index of the least important request, the oldest of equals.
func (r *Ring) least() int {
	least := 0
	for i := 1; i < r.pending; i++ {
		if r.rank.Less(*r.at(i), *r.at(least)) {
			least = i
		}
	}
	return least
}

// take moves the n oldest requests, which include all the flushed, onto dst.
func (r *Ring) take(dst []Request, n int) []Request {
	for i := range n {
		dst = append(dst, *r.at(i))
	}
	r.head = (r.head + n) % RingSize
	r.pending -= n
	r.flushed = 0
	return dst
}

func (r *Ring) remove(i int) Request {
	removed := *r.at(i)
	if i < r.flushed {
		r.flushed--
	}
	r.pending--
	for ; i < r.pending; i++ {
		*r.at(i) = *r.at(i + 1)
	}
	return removed
}

// clamp also turns NaN into 0, as one NaN would poison the whole mix.
func clamp(x, lo, hi float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return min(max(x, lo), hi)
}
