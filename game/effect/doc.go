// Package effect is what happens: moves land, noise spreads, fire burns, traps
// fire and the Bell tolls. It does not ask whether an actor may do a thing, nor
// why it would; it applies the same rules to the hero, to monsters and to traps.
//
// Any call may kill, so a caller checks that an entity is still alive before
// using it again. What the hero can tell of it all is recorded as events.
package effect
