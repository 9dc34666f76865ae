package store

import "time"

// Record is one finished run.
type Record struct {
	ID      string    `json:"id"` // also the name of its summary and its replay
	Account string    `json:"-"`  // the ID of its owner on a server
	Player  string    `json:"player,omitzero"`
	Ended   time.Time `json:"ended"`
	Seed    uint64    `json:"seed,string"`
	Kit     string    `json:"kit"`
	Rules   int       `json:"rules"`
	Daily   string    `json:"daily,omitzero"` // the UTC date, if it was a daily run
	Seeded  bool      `json:"seeded"`         // the player chose the seed
	Ranked  bool      `json:"ranked"`
	Outcome string    `json:"outcome"`        // "won", "died" or "abandoned"
	Cause   string    `json:"cause,omitzero"` // of death, as in a View: an ID
	Score   int       `json:"score"`
	Depth   int       `json:"depth"`
	Turns   int       `json:"turns"`
	Kills   int       `json:"kills"`
	Seconds int       `json:"seconds"`         // of play, without long pauses
	Weapon  string    `json:"weapon,omitzero"` // the IDs of the gear in use at the end
	Armour  string    `json:"armour,omitzero"`
}

// Board is a choice and an order of records.
type Board string

// The boards. The first two put unranked runs after all the ranked ones.
const (
	Best    Board = "best"    // by score
	Daily   Board = "daily"   // one day's daily runs, by score
	Fastest Board = "fastest" // ranked wins, by turns
	History Board = "history" // the latest first
)

// Boards lists the boards.
func Boards() []Board { return []Board{Best, Daily, Fastest, History} }

// NoLimit is the Limit of a Query that asks for all.
const NoLimit = -1

// Query asks for the top of a Board.
type Query struct {
	Board   Board
	Day     string // for Daily
	Account string // if set, only this account's runs
	ID      string // if set, only this run
	Limit   int
}

// Standing is a Record in its place on a Board.
type Standing struct {
	Rank int `json:"rank,omitzero"` // 0 in the History, and for a run that is not ranked
	Record
}
