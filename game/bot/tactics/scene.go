package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

// How much of a fight is imagined: the nearest of each thing.
const (
	maxBodies  = 8
	maxStrikes = 14
	maxSnares  = 8
	maxMoves   = 8

	never = 1 << 14 // a tick beyond any horizon
)

// Places in a scene's bodies.
const (
	nobody = -1
	hero   = 0
)

// scene is a fight at one imagined moment. Ticks count from the real present.
// It is a plain value, so that trying something is copying it.
type scene struct {
	*setting
	now, toll, drownedUntil int
	bodies                  [maxBodies]body
	strikes                 [maxStrikes]strike
	snares                  [maxSnares]snare
	bodyCount               int
	strikeCount, snareCount int
	fought                  int // the ticks that the hero has spent on blows
	cures                   int // the healing draughts left
	spent                   int // the worth of the items used and of the nuisances suffered
}

// setting is what is the same in every scene of one decision.
type setting struct {
	v                           *view.View
	skills                      Skills
	horizon                     int
	siege                       bool // the quarry is warded, and must be waited out
	backstab, counter, resonant bool
	sapper, lightFoot           bool
	fireproof, bloodless, heavy bool
	stepNoise, pace             int
	cure                        *view.Move
	areas                       []grid.Set // scratch for the tiles of strikes
}

// body is the hero or a monster.
type body struct {
	*profile    // nil for the hero
	id          view.ID
	at, goal    grid.Point
	health, max int
	next        int // the tick of its turn; never while it sleeps or winds up
	job         view.JobID
	until       [view.Statuses]int16 // when each status ends
	ready       [maxMoves]int16
	mind        view.Mind
	heard       bool
	quarry      bool // the hero means to kill it
}

// strike is a wind-up or a fuse.
type strike struct {
	cast
	in    int
	job   view.JobID
	loose bool // its doer does not wait for it
}

// cast is one use of a move.
type cast struct {
	move         *view.Move
	doer, target int // nobody for a trap's
	from, aim    grid.Point
	tiles        *grid.Set // nil if the move marks none
	blow         bool      // of the hero's weapon or missile
	trap         bool
}

// snare is an armed trap.
type snare struct {
	at              grid.Point
	move            *view.Move
	tiles           *grid.Set
	byWeight, armed bool
}

func (b *body) alive() bool { return b.health > 0 }

func (s *scene) is(who int, status view.Status) bool { return int(s.bodies[who].until[status]) > s.now }

// ticks is how long something that usually takes base takes a body.
func (s *scene) ticks(who, base int) int {
	if s.is(who, view.Hasted) {
		base = base * 2 / 3
	}
	if s.is(who, view.Slowed) {
		base = base * 3 / 2
	}
	return max(base, 1)
}

func (s *scene) bodyAt(at grid.Point) int {
	for i := range s.bodyCount {
		if b := &s.bodies[i]; b.at == at && b.alive() {
			return i
		}
	}
	return nobody
}

func (s *scene) footing(who int, at grid.Point) bool {
	t := s.v.Map.Terrain(at)
	if who == hero {
		return t.Walkable()
	}
	return s.bodies[who].habitat&(1<<t) != 0
}

func (s *scene) free(who int, at grid.Point) bool {
	return s.footing(who, at) && s.bodyAt(at) == nobody
}

func (s *scene) warded(who int) bool {
	return who != hero && s.bodies[who].ward && !s.is(who, view.Exposed)
}

// windup is the place in strikes of what a monster is waiting to land, or nobody.
func (s *scene) windup(who int) int {
	for i := range s.strikeCount {
		if s.strikes[i].doer == who && !s.strikes[i].loose {
			return i
		}
	}
	return nobody
}

func (s *scene) addStrike(st strike) {
	if s.strikeCount < maxStrikes {
		s.strikes[s.strikeCount] = st
		s.strikeCount++
	}
}

func (s *scene) takeStrike(i int) strike {
	st := s.strikes[i]
	s.strikeCount--
	s.strikes[i] = s.strikes[s.strikeCount]
	return st
}

// pass runs everything up to the hero's next turn.
func (s *scene) pass() {
	for s.bodies[hero].alive() {
		when, who, which := s.bodies[hero].next, hero, nobody
		for i := 1; i < s.bodyCount; i++ {
			if b := &s.bodies[i]; b.next < when && b.alive() {
				when, who = b.next, i
			}
		}
		for i := range s.strikeCount {
			if s.strikes[i].in < when {
				when, which = s.strikes[i].in, i
			}
		}
		s.now = max(s.now, min(when, s.toll))
		switch {
		case s.toll < when:
			s.ring()
		case which != nobody:
			s.landStrike(s.takeStrike(which))
		case who != hero:
			s.monsterTurn(who)
		default:
			return
		}
	}
}

func (s *scene) ring() {
	s.toll, s.drownedUntil = never, s.now+view.DrownTicks
	for i := 1; i < s.bodyCount; i++ {
		if s.bodies[i].alive() {
			s.react(i, view.OnToll, s.bodies[i].at)
		}
	}
}
