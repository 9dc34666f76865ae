// Package view is the language between the rules and whoever plays: a Command
// goes in, and Events and a View come out. It also defines what any player may
// know of a kind of monster, item or trap.
//
// Nothing here is hidden knowledge, so the screen and the bots, which use only
// this package, can neither leak nor exploit any. It holds data and no rules.
// Times are in ticks; loudness is the number of open tiles that a noise crosses.
package view
