package sched_test

import (
	"slices"
	"sort"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/sched"
)

type (
	timer = sched.Timer[int, int]
	entry = sched.Entry[int, int]
)

func listed(t *timer) []entry {
	entries := []entry{}
	for e := range t.All() {
		entries = append(entries, *e)
	}
	return entries
}

// model keeps jobs in the order of their pushing, and sorts when asked.
type model []entry

func (m model) inOrder() []entry {
	sorted := append([]entry{}, m...)
	sort.SliceStable(sorted, func(i, j int) bool { return sorted[i].Priority < sorted[j].Priority })
	sort.SliceStable(sorted, func(i, j int) bool { return sorted[i].At < sorted[j].At })
	return sorted
}

func TestTimerMatchesASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var got timer
		var want model
		now := 0
		anyJob := func(t *rapid.T) (sched.Handle, int) {
			h := sched.Handle(rapid.IntRange(0, int(got.Issued())).Draw(t, "handle"))
			return h, slices.IndexFunc(want, func(e entry) bool { return e.Handle == h })
		}
		t.Repeat(map[string]func(*rapid.T){
			"push": func(t *rapid.T) {
				delay, priority := rapid.IntRange(-1, 5).Draw(t, "delay"), rapid.IntRange(0, 2).Draw(t, "priority")
				job := rapid.IntRange(0, 3).Draw(t, "job")
				want = append(want, entry{now + max(delay, 0), priority, got.Push(delay, priority, job), job})
			},
			"cancel": func(t *rapid.T) {
				h, i := anyJob(t)
				require.Equal(t, i >= 0, got.Cancel(h))
				want = slices.DeleteFunc(want, func(e entry) bool { return e.Handle == h })
			},
			"cancel by value": func(*rapid.T) {
				got.CancelFunc(func(job int) bool { return job == 3 })
				want = slices.DeleteFunc(want, func(e entry) bool { return e.Job == 3 })
			},
			"reschedule": func(t *rapid.T) {
				h, i := anyJob(t)
				at := now + rapid.IntRange(-2, 5).Draw(t, "shift")
				require.Equal(t, i >= 0, got.Reschedule(h, at))
				if i >= 0 {
					want[i].At = max(at, now)
				}
			},
			"flush": func(t *rapid.T) {
				now += rapid.IntRange(0, 3).Draw(t, "wait")
				due := slices.DeleteFunc(want.inOrder(), func(e entry) bool { return e.At > now })
				require.Equal(t, due, slices.AppendSeq([]entry{}, got.Flush(now)))
				want = slices.DeleteFunc(want, func(e entry) bool { return e.At <= now })
			},
			"save and load": func(*rapid.T) { got = sched.Restore(got.Now(), got.Issued(), listed(&got)) },
			"": func(t *rapid.T) {
				require.Equal(t, want.inOrder(), listed(&got))
				require.Equal(t, now, got.Now())
				require.Equal(t, len(want), got.Len())
			},
		})
	})
}

func TestEqualSpeedsTakeTurnsStrictly(t *testing.T) {
	var jobs timer
	for actor := range 7 {
		jobs.Push(10, 0, actor)
	}
	turn := 0
	for e := range jobs.Flush(1000) {
		require.Equal(t, turn%7, e.Job)
		jobs.Push(10, 0, e.Job)
		turn++
	}
	assert.Equal(t, 700, turn)
}

func TestBreakingOutOfAFlushStopsTheClock(t *testing.T) {
	var jobs timer
	jobs.Push(4, 0, 1)
	jobs.Push(9, 0, 2)
	for range jobs.Flush(100) {
		break
	}
	assert.Equal(t, 4, jobs.Now())
	assert.Equal(t, 1, jobs.Len())
}

// busyFloor returns a function that runs ten ticks of 64 repeating jobs.
func busyFloor() func() {
	var jobs timer
	for i := range 64 {
		jobs.Push(i, 0, 6+i%11)
	}
	return func() {
		for e := range jobs.Flush(jobs.Now() + 10) {
			jobs.Push(e.Job, 0, e.Job)
		}
	}
}

func TestTheSteadyStateDoesNotAllocate(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(100, busyFloor()))
}

func BenchmarkSteadyState(b *testing.B) {
	b.ReportAllocs()
	turn := busyFloor()
	for b.Loop() {
		turn()
	}
}
