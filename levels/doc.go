// Package levels lays out floors: from a Spec and a random stream it makes a
// Blueprint, the same one every time. It names no monster or item; its Spots
// say what sort of thing goes where, and the game chooses the kinds.
package levels
