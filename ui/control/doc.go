// Package control is one player's dealings with a run, whatever the front end: targets,
// confirmations, automatic walks, starting and ending, and the one narrator.
//
// A [Session] is the run menu, and a [Run] is one game. A front end turns a key or a line
// into an [Order] and submits it. It gets a [Reply] to show: a [Prompt] for what the order
// still lacks, a [Question], the [Turn] that was taken, or why none was. So a front end only
// draws, parses and prints, and every front end asks and refuses alike.
//
// It holds no rule of the game: what it offers is what Preview accepts. It does no I/O and
// starts no goroutine; its [Host] keeps the runs.
package control
