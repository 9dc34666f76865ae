package view

import (
	"slices"

	"knell/levels/grid"
)

// Cue is a happening that sets off a Move of a monster, or an answer: a Move of the hero's relics and gear.
//
// An answer comes when the deed or the job that called for it is over, and may itself be a cue. Each answers
// once from one of the hero's turns to the next, so a chain ends. It is aimed at the monster that its cue
// concerns or, if there is none left, at the nearest that is hunting.
type Cue string

// Cues of monsters.
const (
	OnDeath       Cue = "death"
	OnStep        Cue = "step" // aimed at the tile just left
	OnMiss        Cue = "miss" // its own wind-up hit nobody
	OnTrapped     Cue = "trapped"
	OnSoaked      Cue = "soaked" // it entered water or steam
	OnEdited      Cue = "edited" // one of its jobs was edited
	OnInterrupted Cue = "interrupted"
	OnAllyDeath   Cue = "ally-death" // an ally died nearby
)

// Cues of monsters and of the hero.
const (
	OnHurt Cue = "hurt" // by a creature, at which the move is aimed
	OnWait Cue = "wait"
	OnToll Cue = "toll"
)

// Cues of the hero. Those that concern a monster count only if it is an enemy in sight.
const (
	OnBlow     Cue = "blow"      // the hero's weapon or fist hurt it
	OnThrow    Cue = "throw"     // something that the hero threw or shot hurt it
	OnAmbush   Cue = "ambush"    // the hero struck it while it was unaware
	OnKill     Cue = "kill"      // it died, of whatever cause
	OnThreat   Cue = "threat"    // it began to wind up at the hero
	OnDodge    Cue = "dodge"     // its wind-up, which began over the hero, missed
	OnFound    Cue = "found"     // it cried out on finding the hero
	OnEarn     Cue = "earn"      // the hero earned a beat from it
	OnSurplus  Cue = "surplus"   // and had no room for it
	OnEdit     Cue = "edit"      // the hero, or an answer, edited a job
	OnLastBeat Cue = "last-beat" // an edit left the hero with no beat
	OnLoud     Cue = "loud"      // a noise of the hero's added to the clamour
	OnSpend    Cue = "spend"     // the hero spent clamour
	OnMark     Cue = "mark"      // clamour reached a mark
	OnMisled   Cue = "misled"    // another enemy struck it
	OnSnare    Cue = "snare"     // a trap struck it
	OnIgnite   Cue = "ignite"    // it caught fire
	OnHinder   Cue = "hinder"    // it was slowed, rooted or blinded
	OnShove    Cue = "shove"     // it was pushed or pulled
	OnAssist   Cue = "assist"    // a follower struck it
	OnArrival  Cue = "arrival"   // the hero reached a new floor
)

// Raises reports whether a move of the hero's is likely to lead to a cue.
func (m *Move) Raises(cue Cue) bool {
	return cue == OnLoud && ClamourOf(m.Noise) > 0 || slices.ContainsFunc(m.Effects, func(e Effect) bool { return e.cue() == cue })
}

func (e *Effect) cue() Cue {
	if e.Cloud == grid.Fire {
		return OnIgnite
	}
	if e.Op == Afflict {
		return e.Status.Kind().Cue
	}
	return opCues[e.Op]
}

var opCues = map[Op]Cue{
	Push: OnShove, Pull: OnShove, Lay: OnSnare, Spring: OnSnare, Delay: OnEdit, Rewind: OnEdit, Conjure: OnAssist, Lull: OnAmbush, Baffle: OnAmbush,
}
