// Package tactics chooses a command in a fight, as a practised player would: by
// imagining the next few turns after each thing that the hero might do.
//
// What it imagines is a rough copy of the rules, worked from the View and from
// what any player can read of a kind: its traits, moves and effects. It never
// runs the game's own rules, and knows no kind by name.
package tactics
