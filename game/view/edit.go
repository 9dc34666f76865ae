package view

import "slices"

// MaxBeats is the most beats that the hero can hold, and MaxInstruments the most instruments.
const (
	MaxBeats       = 3
	MaxInstruments = 3
)

// EditVerb is a way for the hero to change the timeline.
type EditVerb uint8

// The verbs of an edit. Everyone knows the first two, and an instrument teaches each of the rest.
const (
	NoEdit EditVerb = iota
	DelayEdit
	HastenEdit
	TurnEdit
	EchoEdit
	SwapEdit
	ChordEdit
	HoldEdit
	CueEdit
	RewindEdit
	RestEdit
	EditVerbs // how many there are
)

// EditKind is what an EditVerb costs and does.
type EditKind struct {
	ID     string // permanent
	Beats  int
	Needs  EditNeed
	Effect Effect
}

// EditNeed is what an edit's Command must give, beside its Job.
type EditNeed uint8

// The needs.
const (
	JobAlone   EditNeed = iota
	AnotherJob          // Command.Other
	ATile               // Command.At
)

var editKinds = [EditVerbs]EditKind{
	NoEdit:     {ID: "none"},
	DelayEdit:  {ID: "delay", Beats: 1, Effect: fixed(Delay, 15)},
	HastenEdit: {ID: "hasten", Beats: 1, Effect: fixed(Hasten, 100)},
	TurnEdit:   {ID: "turn", Beats: 1, Needs: ATile, Effect: Effect{Op: Turn}},
	EchoEdit:   {ID: "echo", Beats: 1, Effect: fixed(Repeat, 5)},
	SwapEdit:   {ID: "swap", Beats: 1, Needs: AnotherJob, Effect: Effect{Op: Swap}},
	ChordEdit:  {ID: "chord", Beats: 1, Effect: fixed(Chord, 50)},
	HoldEdit:   {ID: "hold", Beats: 1, Effect: Effect{Op: Hold}},
	CueEdit:    {ID: "cue", Beats: 1, Needs: ATile, Effect: fixed(Prepare, 12)},
	RewindEdit: {ID: "rewind", Beats: 1, Effect: Effect{Op: Rewind}},
	RestEdit:   {ID: "rest", Beats: 2, Effect: Effect{Op: Cancel}},
}

func fixed(op Op, amount int) Effect { return Effect{Op: op, Amount: Range{Min: amount, Max: amount}} }

// Kind returns the verb's row, which must not be changed.
func (e EditVerb) Kind() *EditKind { return &editKinds[e] }

// String is the verb's permanent ID.
func (e EditVerb) String() string { return e.Kind().ID }

// MarshalText gives the ID, so that a stored Command outlasts a change in the order of verbs.
func (e EditVerb) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads an ID. One that this release does not have is NoEdit.
func (e *EditVerb) UnmarshalText(id []byte) error {
	*e = EditVerb(max(slices.IndexFunc(editKinds[:], func(k EditKind) bool { return k.ID == string(id) }), 0))
	return nil
}

// EditSet is a set of EditVerbs.
type EditSet uint16

// Has reports whether e is in the set.
func (set EditSet) Has(e EditVerb) bool { return set&(1<<e) != 0 }

// With returns the set with e in it.
func (set EditSet) With(e EditVerb) EditSet { return set | 1<<e }

// Feat is a piece of good play that earns a beat. Its value is its permanent ID.
type Feat string

// The feats.
const (
	Dodged        Feat = "dodged"         // the hero stepped out from under a blow
	CutShort      Feat = "cut-short"      // a wind-up
	Misled        Feat = "misled"         // a monster was struck by a trap, or by a monster
	KilledUnheard Feat = "killed-unheard" // it was unaware, or the toll was ringing
)
