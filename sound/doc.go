// Package sound is how the game asks for sound without knowing who listens.
//
// Callers know only [Service], which they get from a [Locator]. Start-up code
// decides what stands behind it:
//
//   - [Null] does nothing, and is what an empty Locator hands out.
//   - [Ring] queues a turn's requests, merges repeats, and wakes one consumer.
//   - [Logged] wraps any Service and writes each call to a log, which [Replay]
//     can turn back into calls.
//
// A decorator cannot see what became of a request, so whoever settles its fate
// tells an [Observer]. Every request put in a Ring ends as one of played,
// merged, dropped or muted, and a played one may later be stolen.
//
// The package makes no sound itself: sound/synth holds the effects, and
// sound/device plays them.
package sound
