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

func (s *Server) reportLoad() {
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(memory)
	s.Log.Info("load",
		"players", s.hall.players(), "spectators", s.gallery.Spectators(), "connections", s.addresses.sweep(),
		"turns", s.load.turns.Swap(0), "sent_kib", s.load.sent.Swap(0)>>10,
		"turned_away", s.load.turnedAway.Swap(0), "failed_logins", s.load.failedLogins.Swap(0),
		"goroutines", runtime.NumGoroutine(), "memory_mib", (memory[0].Value.Uint64()-memory[1].Value.Uint64())>>20)
}
