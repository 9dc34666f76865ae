package content

import (
	"math/rand/v2"

	"knell/game/view"
	"knell/levels"
)

// TrapID is a place in Traps.
type TrapID uint8

// Trap is a kind of trap, and where it is found.
type Trap struct {
	view.TrapKind
	Habitat
}

// Traps is every kind of trap.
var Traps = define(traps)

// Kind returns the row that id names.
func (id TrapID) Kind() *Trap { return Traps[id] }

// FindTrap looks up a permanent ID.
func FindTrap(id string) (TrapID, bool) { return find[TrapID](Traps, id) }

// ChooseTrap picks a kind for a spot, if any fits.
func ChooseTrap(depth int, tag levels.Tag, rng *rand.Rand) (TrapID, bool) {
	return choose[TrapID](Traps, depth, tag, rng)
}

func (t *Trap) id() string { return t.ID }

// trap is how a Trap is written down.
type trap struct {
	ID, Name, Text string
	Hue            view.Hue
	Triggers       []view.Trigger
	Move           view.Move
	Reset          int
	Device         string
	From           int // the first depth at which it is found
}

func (t trap) define() *Trap {
	return &Trap{
		TrapKind: view.TrapKind{
			Kind: view.Kind{
				ID: t.ID, Name: t.Name, Text: t.Text, Moves: []view.Move{t.Move},
				Render: view.Render{Glyph: '^', ASCII: '^', Hue: t.Hue, Layer: view.TrapLayer},
			},
			Triggers: t.Triggers, Reset: t.Reset, Device: t.Device,
		},
		Habitat: Habitat{Depths: depths(t.From, Floors), Weight: usual},
	}
}

func by(triggers ...view.Trigger) []view.Trigger { return triggers }
