// Package store keeps Knell's files. It deals in bytes and rows, and knows
// nothing of the rules.
//
// A [Folder] is one player's: the run in progress, the codex, and the summary
// and replay of each finished run. Playing a run takes a [Claim] on its files,
// which only one process, and one goroutine's Claim in it, can hold; the system
// lets go of it when the process dies. [Records] is the database of finished
// runs, which any number of players and processes share. [OpenDatabase] opens
// that and a server's accounts alike.
//
// A file is replaced whole or not at all, and what cannot be read is never
// overwritten. docs/formats.md describes each one.
package store
