package term

import (
	"time"

	"github.com/gdamore/tcell/v2"
)

// relay carries events from tcell to the game, through a queue.
type relay struct {
	terminal *Terminal
	parsed   <-chan tcell.Event
	discards chan struct{}
	stopping chan struct{}
	stopped  chan struct{}
	queue    eventQueue
}

func newRelay(t *Terminal, parsed <-chan tcell.Event) *relay {
	return &relay{
		terminal: t, parsed: parsed, queue: eventQueue{multiplexed: t.profile.multiplexed.Load, suspend: t.suspend},
		discards: make(chan struct{}), stopping: make(chan struct{}), stopped: make(chan struct{}),
	}
}

func (r *relay) run() {
	defer close(r.stopped)
	defer r.terminal.rescue()
	for {
		parsed, events := r.parsed, r.terminal.events
		if r.queue.full() {
			parsed = nil
		}
		var due <-chan time.Time
		next, wait := r.queue.peek()
		if next == nil {
			events = nil
		} else if wait > 0 {
			events, due = nil, time.After(wait)
		}
		select {
		case event := <-parsed:
			r.queue.take(event)
		case events <- next:
			r.queue.pop()
		case <-due:
		case <-r.terminal.resized:
			r.queue.resize(r.terminal.Size())
		case <-r.discards:
			r.queue.discard()
		case <-r.stopping:
			return
		}
	}
}

// stop ends the relay, and waits until tcell has parsed the end mark and reported each size that it was given. It does
// that from a goroutine for each, which would otherwise be left waiting.
func (r *relay) stop(sizes int) {
	close(r.stopping)
	<-r.stopped
	for !r.queue.ended || r.queue.sizes < sizes {
		r.queue.take(<-r.parsed)
	}
}

// discardUntilMark drops what is waiting, and what comes before the next discard mark.
func (r *relay) discardUntilMark() {
	select {
	case r.discards <- struct{}{}:
	case <-r.stopped:
	}
}
