package sound

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func byLastDigit(id ID) int { return int(id[len(id)-1]) % 3 }

func numbered(n int) []ID {
	ids := make([]ID, n)
	for i := range ids {
		ids[i] = ID(fmt.Sprint("s", i))
	}
	return ids
}

// model is the ring's contract, on a plain slice.
type model struct {
	queue   []queued
	stops   []ID
	stopAll bool
	reports []Report
}

type queued struct {
	Request
	flushed bool
}

func (m *model) play(r Request) {
	for i, q := range m.queue {
		if q.ID == r.ID {
			if r.Volume > q.Volume {
				m.queue[i].Request, r = r, q.Request
			}
			m.reports = append(m.reports, Report{r, Merged, "already pending"})
			return
		}
	}
	if len(m.queue) == RingSize {
		// MinFunc picks the first of equals, so the newcomer loses a tie.
		least := slices.MinFunc(append([]queued{{Request: r}}, m.queue...), func(a, b queued) int {
			return cmp.Or(cmp.Compare(byLastDigit(a.ID), byLastDigit(b.ID)), cmp.Compare(a.Volume, b.Volume))
		})
		m.reports = append(m.reports, Report{least.Request, Dropped, "queue full"})
		if least.ID == r.ID {
			return
		}
		m.take(func(q queued) bool { return q.ID == least.ID })
	}
	m.queue = append(m.queue, queued{Request: r})
}

func (m *model) take(match func(queued) bool) (taken []Request) {
	for _, q := range m.queue {
		if match(q) {
			taken = append(taken, q.Request)
		}
	}
	m.queue = slices.DeleteFunc(m.queue, match)
	return taken
}

func (m *model) stop(match func(queued) bool) {
	for _, r := range m.take(match) {
		m.reports = append(m.reports, Report{r, Dropped, "stopped"})
	}
}

func TestRingMatchesItsModel(t *testing.T) {
	ids := rapid.SampledFrom(numbered(3 * RingSize))
	rapid.Check(t, func(t *rapid.T) {
		var m model
		var reports []Report
		turn := 0
		ring := NewRing(byLastDigit, func(r Report) { reports = append(reports, r) })
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				for range rapid.IntRange(1, 2*RingSize).Draw(t, "n") {
					volume, pan := rapid.IntRange(0, 4).Draw(t, "volume"), rapid.IntRange(-1, 1).Draw(t, "pan")
					r := Request{ids.Draw(t, "id"), turn, float64(volume) / 4, float64(pan)}
					ring.Play(r.ID, r.Volume, r.Pan)
					m.play(r)
				}
			},
			"stop": func(t *rapid.T) {
				id := ids.Draw(t, "id")
				ring.Stop(id)
				m.stop(func(q queued) bool { return q.ID == id })
				if !m.stopAll && !slices.Contains(m.stops, id) {
					m.stops = append(m.stops, id)
				}
			},
			"stop all": func(*rapid.T) {
				ring.StopAll()
				m.stop(func(queued) bool { return true })
				m.stops, m.stopAll = nil, true
			},
			"next turn": func(*rapid.T) {
				ring.Flush()
				turn++
				ring.Begin(turn)
				for i := range m.queue {
					m.queue[i].flushed = true
				}
			},
			"drain": func(t *rapid.T) {
				want := Batch{m.stopAll, m.stops, m.take(func(q queued) bool { return q.flushed })}
				m.stops, m.stopAll = nil, false
				var got Batch
				ring.Drain(&got)
				require.Equal(t, want, got)
			},
			"": func(t *rapid.T) {
				require.Equal(t, m.reports, reports)
				m.reports, reports = nil, nil
			},
		})
	})
}

func TestRingWakesOnlyAtTheEndOfATurnOrAStop(t *testing.T) {
	ring := NewRing(byLastDigit, nil)
	ring.Flush()
	ring.Play("toll", 1, 0)
	assert.Empty(t, ring.Wake())
	for _, wake := range []func(){ring.Flush, func() { ring.Stop("fuse") }, ring.StopAll} {
		wake()
		require.Len(t, ring.Wake(), 1)
		<-ring.Wake()
	}
}

func TestRingClampsVolumeAndPan(t *testing.T) {
	ring := NewRing(byLastDigit, nil)
	ring.Play("a", 7, math.Inf(-1))
	ring.Play("b", math.NaN(), math.NaN())
	ring.Flush()
	var got Batch
	ring.Drain(&got)
	assert.Equal(t, []Request{{ID: "a", Volume: 1, Pan: -1}, {ID: "b"}}, got.Plays)
}

func TestTooManyStopsStopEverything(t *testing.T) {
	ring := NewRing(byLastDigit, nil)
	for _, id := range numbered(RingSize + 1) {
		ring.Stop(id)
	}
	var got Batch
	ring.Drain(&got)
	assert.Equal(t, Batch{StopAll: true}, got)
}

func TestRingLosesNothingToABusyConsumer(t *testing.T) {
	const requests = 5000
	reported, drained := 0, 0
	ring := NewRing(byLastDigit, func(Report) { reported++ })
	var producer sync.WaitGroup
	producer.Go(func() {
		ids := numbered(50)
		for i := range requests {
			ring.Play(ids[i%len(ids)], 1, 0)
			ring.Flush()
		}
		ring.Stop("last")
	})
	for batch := (Batch{}); len(batch.Stops) == 0; drained += len(batch.Plays) {
		<-ring.Wake()
		ring.Drain(&batch)
	}
	producer.Wait()
	assert.Equal(t, requests, reported+drained)
}

// busyTurn returns a turn that merges, overflows, stops and drains.
func busyTurn() func() {
	ring, ids := NewRing(byLastDigit, func(Report) {}), numbered(RingSize+8)
	var batch Batch
	return func() {
		ring.Play(ids[0], 1, 0)
		ring.StopAll()
		for _, id := range ids {
			ring.Play(id, 0.5, 0)
			ring.Play(id, 0.7, 1)
		}
		ring.Stop(ids[1])
		ring.Flush()
		<-ring.Wake()
		ring.Drain(&batch)
	}
}

func TestRingDoesNotAllocate(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(100, busyTurn()))
}

func BenchmarkRingBusyTurn(b *testing.B) {
	turn := busyTurn()
	b.ReportAllocs()
	for b.Loop() {
		turn()
	}
}
