package words

import (
	"slices"

	"knell/game/view"
)

// Epilogue is told to the winner.
const Epilogue = "The last note sinks into the stone, and nothing answers it. The belts slow, the drowned choir " +
	"closes its mouths, and far above, for the first time in a year, the city sleeps."

// Tally sums up a run in a line.
func Tally(v *view.View) string {
	return Capital(v.Kit) + ": " + Count(v.Turn, "turn") + ", " + Count(v.Hero.Kills, "kill") + ", " + Count(len(v.Hero.Relics), "relic") + "."
}

// Unused lists what the hero could still have drunk, sung, played or laid.
func Unused(h *view.Hero) string {
	var names []string
	for _, item := range &h.Pack {
		if item.Count == 0 {
			continue
		}
		if class := item.Kind.Class; class == view.Tonic || class == view.Score || class == view.Device || class == view.Instrument && item.Charges > 0 {
			names = append(names, AnItem(item))
		}
	}
	return List(names)
}

var deeds = [view.Verbs]string{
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

// Peril says why a previewed command could kill the hero.
func Peril(v *view.View, c view.Command, p *view.Preview) Text {
	text := Strong.Text(Deed(v, c)).Then(Bad.Sayf("You would take %s damage before your next turn, and have %d health.", Span(p.Danger), v.Hero.Health))
	return text.Then(Plain.Say(Forewarning(v, c).Text)).Then(Plain.Say("Do it anyway?"))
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
