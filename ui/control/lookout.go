package control

import "knell/game/view"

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
		case view.WoundUp, view.Triggered, view.Spotted, view.Noticed, view.Clamoured, view.WardensCame, view.Teetered, view.Spared:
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
