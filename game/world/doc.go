// Package world is the state of a run: its components, its jobs and its floor,
// with the queries and the spawning that the rules share.
//
// All that a run is, is in [State], which is plain data. The rest of a [World]
// is worked out from that, so a State can be saved between the hero's turns
// and give the same game when it is loaded.
package world
