package content

import "knell/game/view"

// TrapID is a place in Traps.
type TrapID uint8

// Trap is a kind of trap. Where it is found is up to package levels, which
// sites each by its reach.
type Trap struct{ view.TrapKind }

// Traps is every kind of trap.
var Traps = define(traps)

// Kind returns the row that id names.
func (id TrapID) Kind() *Trap { return Traps[id] }

// FindTrap looks up a permanent ID.
func FindTrap(id string) (TrapID, bool) { return find[TrapID](Traps, id) }

func (t *Trap) id() string { return t.ID }

// trap is how a Trap is written down.
type trap struct {
	ID, Name, Text string
	Hue            view.Hue
	Traits         view.Traits
	Triggers       []view.Trigger
	Move           view.Move
	Reset          int
	Device         string
}

func (t trap) define() *Trap {
	return &Trap{
		TrapKind: view.TrapKind{
			Kind: view.Kind{
				ID: t.ID, Name: t.Name, Text: t.Text, Traits: t.Traits, Moves: ownAll(t.ID, moves{t.Move}),
				Render: view.Render{Glyph: '^', ASCII: '^', Hue: t.Hue, Layer: view.TrapLayer},
			},
			Triggers: t.Triggers, Reset: t.Reset, Device: t.Device,
		},
	}
}

func by(triggers ...view.Trigger) []view.Trigger { return triggers }
