package server

import (
	"runtime"
	"runtime/metrics"
	"sync/atomic"
)

// load counts what has happened since the last report. Failed logins are counted
// rather than logged, so that strangers cannot fill the log.
type load struct {
	turnedAway, failedLogins, turns, sent atomic.Int64
}

// countTurn has the heap looked at once in so many turns.
func (s *Server) countTurn() {
	const turnsBetweenLooks = 1000
	if s.load.turns.Add(1)%turnsBetweenLooks == 0 {
		nudge(s.busy)
	}
}

// collectEarly starts a collection while the heap still has room. The runtime would leave it
// so late that every player's turn had to help, and a full server would stall until it was done.
func collectEarly() {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/goal:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	live, goal, used := heap[0].Value.Uint64(), heap[1].Value.Uint64(), heap[2].Value.Uint64()
	if used > goal-(goal-live)/5 {
		runtime.GC()
	}
}

func (s *Server) reportLoad() {
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(memory)
	s.Log.Info("load",
		"players", s.hall.players(), "spectators", s.gallery.Spectators(), "connections", s.addresses.sweep(),
		"turns", s.load.turns.Swap(0), "sent_kib", s.load.sent.Swap(0)>>10,
		"turned_away", s.load.turnedAway.Swap(0), "failed_logins", s.load.failedLogins.Swap(0),
		"goroutines", runtime.NumGoroutine(), "memory_mib", (memory[0].Value.Uint64()-memory[1].Value.Uint64())>>20)
}
