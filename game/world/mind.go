package world

import (
	"knell/game/view"
	"knell/levels/grid"
)

// MaxMoves is the most moves that a kind of monster may have.
const MaxMoves = 8

// Mind is what a monster knows and intends.
type Mind struct {
	State    view.Mind
	Goal     grid.Point    // where it last saw or heard something, or is wandering to
	Heard    bool          // Goal is a noise that it has not yet acted on
	Patience int           // what is left of it before it gives up a search
	Post     grid.Point    // where it returns to rest; zero if it roams
	Group    int           // monsters that share one, other than 0, are roused together
	Chase    int           // how long the hero has kept it at bay since it last landed a move
	Yielded  int           // the beats that the hero has earned from it
	Drawn    int           // the Rare answers that it has set off
	Summoned bool          // it was brought in during play, so nothing can be gained from it
	Unmasked bool          // it has dropped its disguise
	Wakeful  int           // the tick until which a tollbound monster stays awake
	Ready    [MaxMoves]int // the tick at which each move has cooled down
	Route    Route
}

// Baulked reports whether the monster has been kept at bay for too long. It then
// lunges or rushes in, stands firm against a blow's shove, breaks a door that is
// shut on it, and stays on its guard while it searches.
func (m *Mind) Baulked() bool {
	const patience = 5
	return m.Chase > patience
}

// Baulk notes a setback that is worth two turns of fruitless pursuit.
func (m *Mind) Baulk() { m.Chase += 2 }

// Route is the next few steps of a way that a monster has worked out.
type Route struct {
	To    grid.Point
	From  grid.Point // where it must be for the next step to apply
	Steps [12]uint8  // places in grid.Directions, the next one last
	Left  int
}
