package words

import (
	"slices"

	"knell/game/view"
)

var deeds = map[view.Verb]string{
	view.Attack: "Strike", view.Wait: "Wait", view.Listen: "Wait", view.Knock: "Rap", view.Close: "Close a door",
	view.Descend: "Go down", view.PickUp: "Pick up", view.Drop: "Drop", view.Use: "Use", view.Throw: "Throw", view.Abandon: "Give up",
}

// Deed says what a command of the hero's is, given the view before it.
func Deed(v *view.View, c view.Command) string {
	switch m := v.MonsterAt(c.At); {
	case (c.Verb == view.Step || c.Verb == view.Attack) && m != nil:
		return "Attack " + Direction(v.Hero.At, c.At) + "."
	case c.Verb == view.Step:
		return "Step " + Direction(v.Hero.At, c.At) + "."
	case c.Verb == view.Use || c.Verb == view.Throw || c.Verb == view.Drop:
		return deeds[c.Verb] + " " + theItem(v.Hero.Pack[c.Slot]) + "."
	default:
		return deeds[c.Verb] + "."
	}
}

// Qualm is a reason to ask before a command is carried out.
type Qualm struct {
	Title string
	Text  Text
}

// QualmAbout reports whether a previewed command could kill the hero, or would give up a boss's relics.
func QualmAbout(v *view.View, c view.Command, p *view.Preview) (Qualm, bool) {
	anyway := Plain.Say("Do it anyway?")
	switch {
	case p.Lethal:
		peril := Bad.Sayf("You have %d health, and would take %s damage before your next turn.", v.Hero.Health, Span(p.Danger))
		return Qualm{"This could kill you", Strong.Text(Deed(v, c)).Then(peril).Then(Plain.Say(Forewarning(v, c).Text)).Then(anyway)}, true
	case c.Verb == view.Descend && p.Refusal == "" && v.RelicsWait():
		return Qualm{"This leaves the relics behind", Loot.Text("You may take one of them, and there is no way back up.").Then(anyway)}, true
	default:
		return Qualm{}, false
	}
}

// Forewarning says the worst that the timeline holds for the tile on which a command would
// leave the hero, or nothing.
func Forewarning(v *view.View, c view.Command) Phrase {
	stands := v.Hero.At
	if c.Verb == view.Step && v.MonsterAt(c.At) == nil {
		stands = c.At
	}
	var job *view.Job
	for i := range v.Timeline {
		next := &v.Timeline[i]
		strikes := slices.Contains(next.Tiles, stands) || next.Threat && len(next.Tiles) == 0
		if strikes && (job == nil || next.Damage.Max > job.Damage.Max) {
			job = next
		}
	}
	if job == nil {
		return Phrase{}
	}
	return Job(v, job)
}
