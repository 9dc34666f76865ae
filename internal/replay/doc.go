// Package replay records what the hero saw and heard, and plays it back.
//
// A replay holds every turn's View and events, with the figures of each kind that they
// mention. Playing one runs no rules, and takes only wording from today's content, so it
// works in any later release. It also holds the commands, which [Replay.Verify] runs when
// the rules are the same.
//
// Frames are kept in chunks of a few hundred, each compressed by itself. A chunk opens
// with a whole frame and goes on with changes, so a [Cursor] reaches any turn by reading
// one chunk. Files come from strangers: every size is limited, and all text is stripped
// of control codes. docs/formats.md has the layout.
package replay
