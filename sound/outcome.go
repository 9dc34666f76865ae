package sound

// Outcome is what became of a request.
type Outcome string

// The outcomes, as the log spells them.
const (
	Played  Outcome = "played"  // it was given a voice
	Merged  Outcome = "merged"  // the same sound was pending, at least as loud
	Dropped Outcome = "dropped" // it never started
	Stolen  Outcome = "stolen"  // it started, then lost its voice to another
	Muted   Outcome = "muted"   // there was no speaker to play it on
)

// Report tells of one request's outcome, and why in a few plain words.
type Report struct {
	Request
	Outcome Outcome
	Reason  string
}

// Observer hears what became of each request. It is called from more than one
// goroutine, but never from the audio thread or with a lock held, so it may
// write to a file. A nil Observer hears nothing.
type Observer func(Report)

// Tell reports an outcome to o, unless o is nil.
func (o Observer) Tell(r Request, outcome Outcome, reason string) {
	if o != nil {
		o(Report{Request: r, Outcome: outcome, Reason: reason})
	}
}
