package content

import (
	"cmp"
	"slices"
	"strings"

	"knell/game/view"
)

// Table is where a move is listed.
type Table uint8

// The tables. Bare is the hero's own body, which has no kind.
const (
	Bare Table = iota
	OfMonster
	OfItem
	OfTrap
	OfInscription
)

// MoveRef names a Move without pointing to it, so that a job can hold one.
type MoveRef struct {
	Table Table
	Kind  uint16 // the ID within the Table
	Index int8   // in the kind's Moves, or one of the constants below
}

// Moves that are not in a kind's own list.
const (
	ThrownIndex  = -1 // what an item does when thrown
	UnknownIndex = -3 // in a fork, what is heard to be coming and not seen
	LungeIndex   = -2 // what any pursuer does to a hero who keeps backing away
)

// PealRef names the peal on which any hero can spend clamour.
var PealRef = MoveRef{Table: Bare, Index: 1}

// Move names one of the monster's moves.
func (id MonsterID) Move(index int) MoveRef { return MoveRef{OfMonster, uint16(id), int8(index)} }

// Move names one of the item's moves.
func (id ItemID) Move(index int) MoveRef { return MoveRef{OfItem, uint16(id), int8(index)} }

// Move names the trap's firing.
func (id TrapID) Move() MoveRef { return MoveRef{Table: OfTrap, Kind: uint16(id)} }

// Move names the inscription's answer.
func (id InscriptionID) Move() MoveRef { return MoveRef{Table: OfInscription, Kind: uint16(id)} }

// Owner is the kind whose move this is, or nil for a Bare move or an inscription.
func (r MoveRef) Owner() *view.Kind {
	switch r.Table {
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
	case r.Index == UnknownIndex:
		return &unknown
	case r == PealRef:
		return &peal
	case r.Table == Bare:
		return &punch
	case r.Table == OfInscription:
		return &InscriptionID(r.Kind).Inscription().Move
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
	unknown = view.Move{Shape: view.Single}
	punch   = view.Move{ID: "punch", Name: "punch", Verb: "punches", Shape: view.Single, Range: 1, Time: 8, Noise: 4, Sound: "thud", Effects: does(harm(2, 3))}
	peal    = view.Move{
		ID: "peal", Name: "peal", Verb: "shakes", Shape: view.Ring, Size: 2, Time: 10, Noise: 16, Sound: "gong",
		Effects: does(between(view.Peal, 6, 7)),
	}
	toss  = view.Move{ID: "toss", Name: "throw", Verb: "hits", Shape: view.Blast, Range: 7, Time: 10, Noise: 6, Sound: "clatter", Effects: does(harm(1, 1))}
	lunge = view.Move{
		ID: "lunge", Name: "lunge", Verb: "lunges at", Tell: "gathers itself to lunge", Shape: view.Single, Range: 4,
		Windup: 12, Time: 8, When: view.KeptAtBay, Noise: 5, Sound: "lunge", Effects: does(op(view.Leap), op(view.Maul)),
	}
)

// own makes a move that of a kind. One with no name of its own is called by its ID.
func own(kindID string, move *view.Move) *view.Move {
	if move != nil {
		move.Of, move.Name = kindID, cmp.Or(move.Name, strings.ReplaceAll(move.ID, "-", " "))
	}
	return move
}

func ownAll(kindID string, moves []view.Move) []view.Move {
	for i := range moves {
		own(kindID, &moves[i])
	}
	return moves
}

// FindMove looks up the permanent IDs of a kind and of its move. A move that is no kind's has an empty kindID.
func FindMove(kindID, id string) (*view.Move, bool) {
	if inscription, ok := FindInscription(id); ok && kindID == "" {
		return inscription.Move().Move(), true
	}
	candidates := []*view.Move{&punch, &peal, &toss, &lunge}
	if kind, ok := FindKind(kindID); ok {
		for i := range kind.Moves {
			candidates = append(candidates, &kind.Moves[i])
		}
	}
	if item, ok := FindItem(kindID); ok {
		candidates = append(candidates, item.Move(ThrownIndex).Move())
	}
	i := slices.IndexFunc(candidates, func(move *view.Move) bool { return move.Of == kindID && move.ID == id })
	if i < 0 {
		return nil, false
	}
	return candidates[i], true
}

// Lunge is the move of every monster that Lunges.
func Lunge() *view.Move { return &lunge }

// Peal is the move that PealRef names.
func Peal() *view.Move { return &peal }
