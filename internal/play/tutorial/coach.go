package tutorial

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// Coach chooses the lesson. The zero Coach is at the start.
type Coach struct {
	furthest int  // the column that the hero has reached, or met a monster at
	earned   bool // a beat
	edited   bool
	turned   bool // a wind-up
	harked   bool
	chose    bool // at the workbench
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
		c.earned = c.earned || e.Kind == view.Earned && e.Amount > 0
		c.harked = c.harked || e.Kind == view.Harked
		c.chose = c.chose || e.Kind == view.Chose
		c.edited = c.edited || e.Kind == view.Edited
		c.turned = c.turned || e.Kind == view.Edited && e.Op == view.Turn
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
		return c.noise(v)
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

func (c *Coach) noise(v *view.View) string {
	switch {
	case v.Hero.At.X == noiseRoom && len(v.Monsters) == 0 && !c.harked:
		return "Ears tell what eyes cannot. Before you open this door, *listen* with {hark}."
	case v.Hero.At.X == noiseRoom && len(v.Monsters) == 0:
		return "Now you know what is in there, where it is, and that it sleeps. Open the door, and go on east."
	case len(v.Monsters) > 0 && v.Monsters[0].Mind == view.Asleep && grid.Distance(v.Monsters[0].At, v.Hero.At) == 1:
		return "A blow on a monster that is not hunting you does *double damage*. Or slip past: kills give no experience."
	case len(v.Monsters) > 0 && v.Monsters[0].Mind == view.Asleep:
		return "The slinger is *asleep*. Gravel, *:*, is loud, and moss, *\"*, is quiet: watch *Noise* in the status row. " +
			"Creep along the moss by the north wall."
	case len(v.Monsters) > 0 && v.Monsters[0].Health < v.Monsters[0].Max && v.MarkAt(v.Hero.At) == nil:
		return "It is awake now, and hurt. Finish it with {fight}."
	case len(v.Monsters) > 0:
		return "It heard you. Monsters go to where a *noise* came from. Step off any marked tile, and close in with {fight}."
	default:
		return "Loud deeds fill *clamour*, the meter below. At its marks the floor's prize seals, its sleepers wake, and the wardens " +
			"come. While the Bell's *toll* rings, noise is free. Go on east."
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
