package auto

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// Notes is what a Pilot knows of a floor from the player, and so cannot learn again by
// being shown the same turns.
type Notes struct {
	Depth   int       `json:"depth"`
	Warned  []view.ID `json:"warned,omitempty"`  // sleepers that the way is known to pass
	Ignored []view.ID `json:"ignored,omitempty"` // enemies that the player chose to walk on from
	Neared  int       `json:"neared,omitempty"`  // how many marks of clamour explore is done warning of
}

// Notes returns the Notes of the present floor, for reading only.
func (p *Pilot) Notes() Notes { return p.notes }

// Restore takes back some Notes, unless they are of another floor.
func (p *Pilot) Restore(notes Notes) {
	if notes.Depth == p.notes.Depth {
		p.notes = notes
	}
}

// CanOverrule reports whether the Stop is a matter of judgement, which the player may overrule.
func (s Stop) CanOverrule() bool { return s.Reason == EnemyInView || s.Risk.Verb != view.NoVerb }

// Overrule takes up again what a Stop has just ended, in spite of its cause. If that was
// a walk, call Next; if not, it reports false, and all there is to do is the Stop's Risk.
func (p *Pilot) Overrule(v *view.View, stop Stop) (walking bool) {
	walk := p.halted
	walk.turns, walk.overruled = 0, stop
	p.Start(walk)
	for i := range v.Monsters {
		if stop.Reason == EnemyInView && v.Monsters[i].Mind != view.Asleep {
			isNew(&p.notes.Ignored, v.Monsters[i].ID)
		}
	}
	return p.Walking()
}

// Braves reports whether the player has sent the present walk past a trap.
func (p *Pilot) Braves(trap view.ID) bool {
	stop := &p.walk.overruled
	return trap != 0 && trap == stop.Who.ID && (stop.Reason == NoSafeWay || stop.Reason == WouldSetOff)
}

// ignores reports whether a monster is no reason to stop. One that the player overruled is
// ignored for that walk, until it is at arm's length; and for good, while it has no way to come.
func (p *Pilot) ignores(v *view.View, m *view.Monster) bool {
	if !slices.Contains(p.notes.Ignored, m.ID) {
		return false
	}
	return p.walk.overruled.Reason != Going && grid.Distance(m.At, v.Hero.At) > 1 || !p.CanCome(v, m)
}
