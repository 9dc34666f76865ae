package ui

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// forgetTurns is how long a monster must be out of sight, or the hero unhurt,
// for its return to be news.
const forgetTurns = 5

// lookout tells a new danger from one that the player already knows of.
type lookout struct {
	// knownUntil is the turn at which each monster would be news again.
	knownUntil map[view.ID]int
	hurtUntil  int
}

func (l *lookout) newDanger(v *view.View, events []view.Event) (danger bool) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case view.Arrived:
			clear(l.knownUntil)
		case view.WoundUp, view.Triggered, view.Spotted, view.Noticed, view.WardensCame, view.Teetered, view.Spared:
			danger = true
		case view.Harmed:
			if e.Whom.Hero {
				danger = danger || v.Turn >= l.hurtUntil || v.Hero.BadlyHurt()
				l.hurtUntil = v.Turn + forgetTurns
			}
		default:
		}
	}
	if l.knownUntil == nil {
		l.knownUntil = map[view.ID]int{}
	}
	for i := range v.Monsters {
		id := v.Monsters[i].ID
		danger = danger || v.Turn >= l.knownUntil[id]
		l.knownUntil[id] = v.Turn + forgetTurns
	}
	return danger
}

// harmless reports whether a command plainly cannot hurt the hero. A preview
// copies the world, and most steps need none.
func harmless(v *view.View, c view.Command) bool {
	if c.Verb != view.Step && c.Verb != view.Wait {
		return c.Verb == view.Abandon
	}
	tile := v.Map.At(c.At)
	return tile.Cloud == grid.Clear && !tile.Terrain.Pit() && v.MonsterAt(c.At) == nil &&
		!slices.ContainsFunc(v.Traps, func(t view.Trap) bool { return slices.Contains(t.Tiles, c.At) || t.At == c.At }) &&
		!slices.ContainsFunc(v.Timeline, func(j view.Job) bool { return j.Kind != view.TurnJob && j.Kind != view.TollJob })
}
