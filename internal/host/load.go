package host

import (
	"runtime"
	"runtime/metrics"
	"sync/atomic"
)

// Load counts what has happened since the last report. Failed logins are counted
// rather than logged, so that strangers cannot fill the log.
type Load struct {
	FailedLogins, SentBytes atomic.Int64 // which a transport adds to
	turnedAway, turns       atomic.Int64
}

func (h *Host) reportLoad() {
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(memory)
	h.Log.Info("load",
		"players", h.sessions.players(), "spectators", h.Games.Spectators(), "connections", h.addresses.Sweep(),
		"turns", h.Load.turns.Swap(0), "sent_kib", h.Load.SentBytes.Swap(0)>>10,
		"turned_away", h.Load.turnedAway.Swap(0), "failed_logins", h.Load.FailedLogins.Swap(0),
		"goroutines", runtime.NumGoroutine(), "memory_mib", (memory[0].Value.Uint64()-memory[1].Value.Uint64())>>20)
}
