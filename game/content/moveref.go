package content

import "knell/game/view"

// Family is a table of kinds.
type Family uint8

// The families. Bare is the hero's own body, which has no kind.
const (
	Bare Family = iota
	OfMonster
	OfItem
	OfTrap
)

// MoveRef names a Move without pointing to it, so that a job can hold one.
type MoveRef struct {
	Family Family
	Kind   uint8 // the ID within the Family
	Index  int8  // in the kind's Moves, or one of the constants below
}

// Moves that are not in a kind's own list.
const (
	ThrownIndex = -1 // what an item does when thrown
	LungeIndex  = -2 // what any pursuer does to a hero who keeps backing away
)

// Move names one of the monster's moves.
func (id MonsterID) Move(index int) MoveRef { return MoveRef{OfMonster, uint8(id), int8(index)} }

// Move names one of the item's moves.
func (id ItemID) Move(index int) MoveRef { return MoveRef{OfItem, uint8(id), int8(index)} }

// Move names the trap's firing.
func (id TrapID) Move() MoveRef { return MoveRef{Family: OfTrap, Kind: uint8(id)} }

// Owner is the kind whose move this is, or nil for the Bare family.
func (r MoveRef) Owner() *view.Kind {
	switch r.Family {
	case OfMonster:
		return &Monsters[r.Kind].Kind
	case OfItem:
		return &Items[r.Kind].Kind
	case OfTrap:
		return &Traps[r.Kind].Kind
	default:
		return nil
	}
}

// Move returns the move that r names.
func (r MoveRef) Move() *view.Move {
	switch {
	case r.Family == Bare:
		return &punch
	case r.Index == LungeIndex:
		return &lunge
	case r.Index != ThrownIndex:
		return &r.Owner().Moves[r.Index]
	case Items[r.Kind].Thrown != nil:
		return Items[r.Kind].Thrown
	default:
		return &toss
	}
}

var (
	punch = view.Move{Name: "punch", Verb: "punches", Shape: view.Single, Range: 1, Time: 8, Noise: 4, Sound: "thud", Effects: does(harm(2, 3))}
	toss  = view.Move{Name: "throw", Verb: "hits", Shape: view.Blast, Range: 7, Time: 10, Noise: 6, Sound: "clatter", Effects: does(harm(1, 1))}
	lunge = view.Move{
		Name: "lunge", Verb: "lunges at", Tell: "gathers itself to lunge", Shape: view.Single, Range: 4,
		Windup: 8, Time: 10, Noise: 5, Sound: "lunge", Effects: does(op(view.Leap), op(view.Maul)),
	}
)
