package game

import (
	"knell/game/save"
	"knell/game/world"
)

// RulesVersion goes up with each release in which a seed and a list of commands
// could give a different game. Saves open whatever it is; only replays that were
// played under the same one can be verified.
const RulesVersion = 2

// Snapshot is a run as it stood at one turn. Taking one is only a copy, and it
// can then be encoded on another goroutine while the game goes on.
type Snapshot struct{ state world.State }

// Snapshot returns the run as it stands.
func (g *Game) Snapshot() *Snapshot { return &Snapshot{g.world.Clone()} }

// Encode returns bytes that Restore takes, in this release or any later one.
func (s *Snapshot) Encode() ([]byte, error) { return save.Encode(&s.state) }

// Restore takes up a run from an encoded Snapshot. It has no opening events.
func Restore(data []byte) (*Game, error) {
	w, err := save.Decode(data)
	if err != nil {
		return nil, err
	}
	return &Game{world: w}, nil
}
