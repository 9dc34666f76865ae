package tutorial

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// Coach chooses the lesson. The zero Coach is at the start.
type Coach struct {
	furthest int // the column that the hero has reached, or met a monster at
	dodged   bool
	edited   bool
	trapped  bool // a trap has hurt a monster
}

// Lesson returns what to say after some events, in manual.Markup.
func (c *Coach) Lesson(v *view.View, events []view.Event) string {
	c.furthest = max(c.furthest, v.Hero.At.X)
	if len(v.Monsters) > 0 {
		c.furthest = max(c.furthest, v.Monsters[0].At.X)
	}
	for i := range events {
		e := &events[i]
		c.dodged = c.dodged || e.Kind == view.Missed
		c.edited = c.edited || e.Kind == view.Edited
		c.trapped = c.trapped || e.Kind == view.Harmed && !e.Whom.Hero && !e.Who.Hero && v.TrapAt(e.Who.At) != nil
	}
	switch {
	case v.Outcome != view.Playing:
		return ""
	case v.Hero.BadlyHurt() && carries(v, view.Tonic):
		return "You are badly hurt, and waiting heals nothing. Press {use} and drink a *tonic*."
	case c.furthest >= editedRoom:
		return c.editing(v)
	case c.furthest >= trapRoom:
		return c.traps(v)
	case c.furthest >= noiseRoom:
		return noise(v)
	case c.furthest >= timeRoom:
		return c.timing(v)
	case len(v.Items) > 0:
		return "You are the figure on the left. Move with the *arrow keys*, the numpad or {west} {south} {north} {east}, or click " +
			"a tile. Walk onto the tonic, *!*, to pick it up."
	default:
		return "{look} looks at anything, and {pack} opens your pack. Now walk into the door, *+*, to open it, and go on east."
	}
}

func carries(v *view.View, class view.Class) bool {
	return slices.ContainsFunc(v.Hero.Pack[:], func(item view.Item) bool { return item.Count > 0 && item.Kind.Class == class })
}

func windup(v *view.View) *view.Job {
	if i := slices.IndexFunc(v.Timeline, func(j view.Job) bool { return j.Kind == view.WindupJob }); i >= 0 {
		return &v.Timeline[i]
	}
	return nil
}

func (c *Coach) timing(v *view.View) string {
	switch slam := windup(v); {
	case slam != nil && slam.Threat:
		return "It is *winding up*. The top row says when the slam lands, and your tile is marked. *Step to any unmarked tile*: " +
			"{north-east} {south-east} {south-west} {north-west}, or the numpad's corners, go diagonally."
	case slam != nil:
		return "You are clear: the slam will land on empty floor. Walk into the pallbearer to *attack* it, or press {fight}."
	case len(v.Monsters) > 0 && c.dodged:
		return "A missed slam leaves it slow to recover: see how far off its next turn is. Strike with {fight}, and " +
			"step aside whenever your tile is marked."
	case len(v.Monsters) > 0 && v.Monsters[0].Mind != view.Hunting:
		return "A monster, and it has not noticed you. {look} tells you all about it. Then go on east, towards it."
	case len(v.Monsters) > 0:
		return "The top row is the *timeline*: what will happen, and in how many ticks. A step takes 10, and *YOU* marks your " +
			"next turn. Wait with {wait}, and watch the pallbearer's turn come round."
	case v.Hero.Kills > 0:
		return "That is every fight: read the timeline, then spend your ticks. Go on east. {explore} explores for you."
	default:
		return "What you hear but cannot see shows as *?*. Go on east."
	}
}

func noise(v *view.View) string {
	switch {
	case len(v.Monsters) > 0 && v.Monsters[0].Mind == view.Asleep && grid.Distance(v.Monsters[0].At, v.Hero.At) == 1:
		return "A blow on a monster that is not hunting you does *double damage*. Or slip past: kills give no experience."
	case len(v.Monsters) > 0 && v.Monsters[0].Mind == view.Asleep:
		return "The slinger is *asleep*. Gravel, *:*, is loud, and moss, *\"*, is quiet: watch *Noise* in the status row. " +
			"Creep along the moss by the north wall."
	case len(v.Monsters) > 0:
		return "It heard you. Monsters go to where a *noise* came from. Step off any marked tile, and close in with {fight}."
	default:
		return "Every action makes *noise*. The Bell's *toll*, on the timeline, drowns it all for a moment. Go on east."
	}
}

func (c *Coach) traps(v *view.View) string {
	if len(v.Traps) == 0 {
		return "Go on east. You spot traps without searching."
	}
	plate, mark := &v.Traps[0], v.MarkAt(v.Hero.At)
	switch {
	case mark != nil:
		return "You have set it off! But every trap has a *fuse*, on the timeline, so there is time: step off the marked tile."
	case len(v.Monsters) == 0 && (c.trapped || v.Hero.At.X > plate.At.X):
		return "Traps hurt monsters as they hurt you. You can cross a plate if you *keep moving*, or take it with {pick-up} " +
			"from beside it. Go on east."
	case c.trapped:
		return "The spikes did most of the work. Finish it with {fight}."
	case v.MarkAt(plate.At) != nil:
		return "The plate is set off, and its *fuse* is on the timeline. Hold your ground with {wait}, and let it fire."
	case v.Hero.At == plate.At.Shift(-1, 0):
		return "Good. The ghoul is *blind*, and goes where it hears a noise. Rap on the floor with {knock} until it comes: " +
			"it must stand on the plate to reach you."
	default:
		return "*^* is a *trap*: look at it with {look}. It will hurt a monster as it would you. Stand just west of it."
	}
}

func (c *Coach) editing(v *view.View) string {
	switch slam := windup(v); {
	case v.Hero.At.X < editedRoom && len(v.Monsters) == 0:
		return "Go on east."
	case len(v.Monsters) == 0:
		return "That is all: time, noise and traps. {help} has the rest. Press {descend} to go to the stairs and down."
	case c.edited && slam != nil && slam.Threat && slam.In < v.Hero.Pace+v.Hero.BlowTicks:
		return "Now the slam is nearly due. *Step to any unmarked tile*."
	case c.edited && (slam == nil || !slam.Fixed):
		return "An instrument has few charges, and gains one on each floor. Finish it with {fight}, and step off any marked tile."
	case c.edited:
		return "The slam is late, and now *fixed*: nothing can be changed twice. Strike with {fight} while there is time, " +
			"and step aside before it lands."
	case slam != nil:
		return "This time, change when it lands. Press {use}, choose the *tuning fork*, and then the slam."
	case v.Monsters[0].Mind != view.Hunting:
		return "Another pallbearer. Go on east, towards it."
	default:
		return "*Instruments* edit the timeline, and you carry one. Let this pallbearer come, with {wait}, until it winds up."
	}
}
