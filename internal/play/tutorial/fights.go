package tutorial

import (
	"slices"

	"knell/game/view"
)

const stepAside = "*Step to any unmarked tile*: {north-east} {south-east} {south-west} {north-west}, or the numpad's corners, go diagonally."

// threat is the next wind-up that is aimed at the hero, or nil.
func threat(v *view.View) *view.Job {
	if i := slices.IndexFunc(v.Timeline, func(j view.Job) bool { return j.Kind == view.WindupJob && j.Threat }); i >= 0 {
		return &v.Timeline[i]
	}
	return nil
}

// due reports whether a blow would land during one of the hero's.
func due(v *view.View, blow *view.Job) bool { return blow != nil && blow.In < v.Hero.BlowTicks }

// reachesAnother reports whether a blow could be turned onto a monster other than its doer.
func reachesAnother(v *view.View, blow *view.Job) bool {
	return slices.ContainsFunc(v.Monsters, func(m view.Monster) bool {
		return m.ID != blow.Who.ID && v.Map.Reaches(blow.Who.At, m.At, blow.Move.Reach())
	})
}

func (c *Coach) timing(v *view.View) string {
	switch blow := threat(v); {
	case blow != nil && !c.edited && v.Hero.Beats > 0:
		return "It is *winding up*, and your tile is marked. Change when it lands: press {edit} to *edit* the timeline, " +
			"try *delay* with the key shown below, and if you like what you see, press *Enter*."
	case due(v, blow):
		return "The blow is nearly due. " + stepAside
	case blow != nil && blow.Fixed:
		return "That cost a *beat*, and the blow is late and *fixed*: no job is edited twice. Use the time: walk into the " +
			"pallbearer to attack it, or press {fight}."
	case len(v.Monsters) > 0 && c.earned:
		return "Dodging earned you a *beat*: see the status row. You hold only a few, so spend them. Finish it with {fight}."
	case len(v.Monsters) > 0 && c.edited:
		return "There is time to strike. Finish it with {fight}."
	case len(v.Monsters) > 0 && v.Monsters[0].Mind != view.Hunting:
		return "A monster, and it has not noticed you. {look} tells you all about it. Then go on east, towards it."
	case len(v.Monsters) > 0:
		return "The top row is the *timeline*: what will happen, and in how many ticks. A step takes 10, and *YOU* marks your " +
			"next turn. Wait with {wait}, and watch the pallbearer's turn come round."
	case v.Hero.Kills > 0:
		return "That is every fight: dodge to earn beats, and spend them on the timeline. Go on east. {explore} explores for you."
	default:
		return "What you hear but cannot see shows as *?*. Go on east."
	}
}

func (c *Coach) editing(v *view.View) string {
	walled := slices.ContainsFunc(v.Heard, func(h view.Heard) bool { return h.Sound == view.WalledHum })
	switch blow := threat(v); {
	case v.Hero.At.X <= editedRoom && len(v.Monsters) == 0 && c.furthest <= editedRoom:
		return "Go on east."
	case len(v.Monsters) == 0 && walled && !v.Map.Terrain(hiddenDoor).Passable():
		return "Treasure *hums* in the east wall, so a door is hidden there. Go and stand beside that wall, near the hum, and rap with {knock}."
	case len(v.Monsters) == 0 && !c.chose && v.Map.Terrain(hiddenDoor).Passable():
		return "Behind the door is a *workbench*. Go and stand on it, with {explore}, and choose an *inscription*: a cue, and an effect that answers it."
	case len(v.Monsters) == 0:
		return "That is all: time, noise, traps and your build, which {character} shows. {help} has the rest. Press {descend} to go to the stairs and down."
	case blow != nil && !c.turned && len(v.Monsters) > 1 && blow.Edits.Has(view.TurnEdit) && v.Hero.Beats > 0:
		if !reachesAnother(v, blow) {
			return "The other pallbearer is beyond this blow's reach, so let it miss. " + stepAside
		}
		return "Your tuning fork is an *instrument*: it teaches one more verb. Press {edit}, choose *turn*, and aim the blow at the other pallbearer."
	case due(v, blow):
		return "A blow is nearly due. Delay it with {edit}, or dodge. " + stepAside
	case c.turned || len(v.Monsters) == 1 && v.Monsters[0].Mind == view.Hunting:
		return "A monster that is struck by its fellow earns you a beat too. Finish them with {fight}."
	case v.Monsters[0].Mind != view.Hunting:
		return "Two at once. Go on east, towards them."
	default:
		return "Two blows can cover every step. Digits tell whose marks are whose. Let them come, with {wait}, until one winds up."
	}
}
