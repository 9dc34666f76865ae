package server

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// This file keeps the garbage collector from holding up the players of a full server.

// TuneRuntime suits the process to serving many games.
func TuneRuntime() {
	// With fewer, the collector has no thread of its own, and takes turns with the players.
	const leastThreads = 4
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), leastThreads))
	// This much room between collections still keeps a player within a mebibyte.
	const growthPercent = 130
	debug.SetGCPercent(growthPercent)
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
	if lastFifth := goal - (goal-live)/5; used > lastFifth {
		// The further off the goal, the less of the work is given to whoever allocates meanwhile.
		const farOffPercent = 10_000
		defer debug.SetGCPercent(debug.SetGCPercent(farOffPercent))
		runtime.GC()
	}
}
