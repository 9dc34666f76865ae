package view

import "knell/levels/grid"

// JobID names a job on the timeline. The zero JobID names none.
type JobID uint32

// JobKind is the sort of thing that a job does.
type JobKind uint8

// The kinds of job.
const (
	TurnJob   JobKind = iota // a monster acts
	WindupJob                // a monster's move lands
	FuseJob                  // a trap fires
	StatusJob                // a status ends
	TollJob                  // the Bell tolls
	QuietJob                 // a toll stops drowning other noise
	PulseJob                 // clouds spread, and they and statuses harm or heal
	BeatJob                  // belts move, and machines are set off
	ResetJob                 // a trap is armed again
	JobKinds                 // how many there are
)

// String is the kind's permanent ID.
func (k JobKind) String() string {
	return [JobKinds]string{"turn", "windup", "fuse", "status", "toll", "quiet", "pulse", "beat", "reset"}[k]
}

// Job is an entry on the timeline. A job that is In exactly as many ticks as
// the hero's action takes runs after the hero's next turn: the hero wins ties.
type Job struct {
	ID     JobID
	In     int
	Kind   JobKind
	Who    Who          // whose job it is; zero for those of the floor
	Move   *Move        // of a wind-up or a fuse, or the attack that a turn could bring; nil if unseen
	Status Status       // that ends
	Tiles  []grid.Point // marked: whoever stands there is struck
	Covers []grid.Point // in place of Tiles, for a follower's blow, which strikes only enemies
	Threat bool         // it can strike the hero on the hero's present tile
	Damage Range        // to the hero, if struck
	Fixed  bool         // it has been edited, and cannot be again
	Edits  EditSet      // those of the hero's verbs that work on it
}

// Who is a party to a job or an event, as far as the hero can tell.
type Who struct {
	ID       ID
	At       grid.Point
	Hero     bool
	Follower bool
	Kind     *Kind // of a monster in sight or a spotted trap; otherwise nil
	Sound    Sound // by which something unseen is known
}
