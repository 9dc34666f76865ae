// Package ecs keeps entities as generational IDs and their components in flat
// arrays.
//
//   - [Entities] hands out IDs, and knows which are alive. A slot is reused
//     under a new generation, so a stale ID never finds its successor.
//   - A [Store] holds every component of one type in one dense slice of
//     values. Systems walk it with [Store.All] or [Store.Values].
//
// Order depends only on the calls made, and adding a store's components to a
// new store in order rebuilds it exactly, so order survives a save. The zero
// value of each type is ready to use. Nothing is safe for concurrent use.
package ecs
