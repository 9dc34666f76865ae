// Package replay records what the hero saw and heard, and plays it back.
//
// A replay holds every turn's View, messages and sounds, with the description of
// each kind that they mention. Playing one runs no rules and looks up no content,
// so it works in any later release. It also holds the commands, which [Replay.Verify]
// runs when the rules are the same.
//
// Frames are kept in takes of a few hundred, each compressed by itself. A take
// opens with a whole frame and goes on with changes, so a [Cursor] reaches any
// turn by reading one take. Files come from strangers: every size is limited,
// and all text is stripped of control codes. docs/formats.md has the layout.
package replay
