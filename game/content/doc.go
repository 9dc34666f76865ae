// Package content is the tables of the game: monsters, items, traps, kits and
// floors. Each kind is a literal with a permanent string ID, built from the
// traits and effects of package view; there are no rules here.
//
// The tables are never changed once the program has started. The small integer
// IDs index them, and may differ between releases: only string IDs are saved.
package content
