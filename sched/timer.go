// Package sched is a job timer: a priority queue of jobs that are plain data,
// so that they can be listed, edited and saved.
//
// Jobs run in order of (time, priority, sequence). The sequence makes ties
// first come, first served; without it, actors of equal speed would now and
// then get two turns running. The timer has no clock of its own: the game
// flushes it by ticks, and animations by real time. It does not allocate in
// its steady state, and is not safe for concurrent use.
package sched

import (
	"cmp"
	"iter"
	"slices"
)

// Time is a unit of time, such as a count of ticks or a time.Duration.
type Time interface{ ~int | ~int64 }

// Handle names a waiting job. It is also the job's sequence number, so a
// Timer never gives out the same one twice. The zero Handle names none.
type Handle uint32

// Entry is a job in its place.
type Entry[T Time, J any] struct {
	At       T
	Priority int // of jobs at one time, the lowest runs first
	Handle   Handle
	Job      J
}

// Timer holds jobs of type J until their time. The zero value is empty, at time 0.
type Timer[T Time, J any] struct {
	// entries is kept sorted, the next job last, because the timeline lists it
	// in order at every turn and a floor has only tens of jobs.
	entries []Entry[T, J]
	now     T
	issued  Handle
}

// Restore rebuilds a Timer from its Now, its Issued and its entries.
func Restore[T Time, J any](now T, issued Handle, entries []Entry[T, J]) Timer[T, J] {
	t := Timer[T, J]{now: now, issued: issued}
	for _, entry := range slices.Backward(entries) {
		t.insert(entry)
	}
	return t
}

// Now is the time of the job that is running, or that the timer was flushed to.
func (t *Timer[T, J]) Now() T { return t.now }

// Issued is the last Handle given out.
func (t *Timer[T, J]) Issued() Handle { return t.issued }

// Len is the number of waiting jobs.
func (t *Timer[T, J]) Len() int { return len(t.entries) }

// Push adds a job that is due after delay, which counts as 0 if it is less. A
// job that pushes itself again needs a positive delay, or Flush never ends.
func (t *Timer[T, J]) Push(delay T, priority int, job J) Handle {
	t.issued++
	t.insert(Entry[T, J]{At: t.now + max(delay, 0), Priority: priority, Handle: t.issued, Job: job})
	return t.issued
}

// Peek returns the next job, and leaves it waiting.
func (t *Timer[T, J]) Peek() (Entry[T, J], bool) {
	if len(t.entries) == 0 {
		return Entry[T, J]{}, false
	}
	return t.entries[len(t.entries)-1], true
}

// Flush takes out and yields, in order, each job that is due by until, moving
// Now to each in turn and then to until. The loop may push, cancel and
// reschedule jobs; if it breaks, Now stays at the last job.
func (t *Timer[T, J]) Flush(until T) iter.Seq[Entry[T, J]] {
	return func(yield func(Entry[T, J]) bool) {
		for next, ok := t.Peek(); ok && next.At <= until; next, ok = t.Peek() {
			t.entries, t.now = t.entries[:len(t.entries)-1], next.At
			if !yield(next) {
				return
			}
		}
		t.now = max(t.now, until)
	}
}

// All yields the waiting jobs in the order in which they will run. The loop
// may change an entry's Job, but nothing else.
func (t *Timer[T, J]) All() iter.Seq[*Entry[T, J]] {
	return func(yield func(*Entry[T, J]) bool) {
		for i := len(t.entries) - 1; i >= 0; i-- {
			if !yield(&t.entries[i]) {
				return
			}
		}
	}
}

// Find returns a waiting job, or nil. The entry is good until the timer next
// changes, and only its Job may be changed.
func (t *Timer[T, J]) Find(h Handle) *Entry[T, J] {
	if i := t.index(h); i >= 0 {
		return &t.entries[i]
	}
	return nil
}

// Cancel takes out a job, and reports whether it was waiting.
func (t *Timer[T, J]) Cancel(h Handle) bool {
	i := t.index(h)
	if i >= 0 {
		t.entries = slices.Delete(t.entries, i, i+1)
	}
	return i >= 0
}

// CancelFunc takes out every job that matches.
func (t *Timer[T, J]) CancelFunc(matches func(J) bool) {
	t.entries = slices.DeleteFunc(t.entries, func(e Entry[T, J]) bool { return matches(e.Job) })
}

// Reschedule moves a job to a new time, no earlier than Now, and reports
// whether it was waiting. It keeps its Handle, and so its place among ties.
func (t *Timer[T, J]) Reschedule(h Handle, at T) bool {
	found := t.Find(h)
	if found == nil {
		return false
	}
	entry := *found
	entry.At = max(at, t.now)
	t.Cancel(h)
	t.insert(entry)
	return true
}

// CopyTo makes c an independent copy, in the memory that c already has. J must hold no pointers.
func (t *Timer[T, J]) CopyTo(c *Timer[T, J]) {
	*c = Timer[T, J]{append(c.entries[:0], t.entries...), t.now, t.issued}
}

// insert searches from the next job on, since most jobs are due soon.
func (t *Timer[T, J]) insert(entry Entry[T, J]) {
	t.entries = append(t.entries, entry)
	i := len(t.entries) - 1
	for ; i > 0 && t.entries[i-1].before(&entry); i-- {
		t.entries[i] = t.entries[i-1]
	}
	t.entries[i] = entry
}

func (e *Entry[T, J]) before(other *Entry[T, J]) bool {
	return cmp.Or(cmp.Compare(e.At, other.At), cmp.Compare(e.Priority, other.Priority), cmp.Compare(e.Handle, other.Handle)) < 0
}

func (t *Timer[T, J]) index(h Handle) int {
	for i := range t.entries { // slices.IndexFunc would copy each job.
		if t.entries[i].Handle == h {
			return i
		}
	}
	return -1
}
