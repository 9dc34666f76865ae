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

var refusals = map[view.Refusal]string{
	view.Nonsense:     "You cannot do that.",
	view.GameOver:     "The run is over.",
	view.Blocked:      "The way is blocked.",
	view.NoFooting:    "There is nothing there to stand on.",
	view.Locked:       "The door is locked. Its key is on this floor.",
	view.Held:         "You are rooted, and cannot step.",
	view.OutOfReach:   "That is out of reach.",
	view.NoStairs:     "There are no stairs here.",
	view.Sealed:       "The stairs are sealed while the master of this floor lives.",
	view.NoDoor:       "There is no open door beside you.",
	view.DoorwayInUse: "Something is in the doorway.",
	view.NothingHere:  "There is nothing here to take.",
	view.Unhurt:       "You are unhurt: it would be wasted.",
	view.PackFull:     "Your pack is full. Drop something first.",
	view.EmptySlot:    "You have no such item.",
	view.NotUsable:    "That cannot be used, but it can be thrown.",
	view.InUse:        "You are wearing that.",
	view.NoCharges:    "It has no charge left. It gains one on each new floor.",
	view.NoRoom:       "There is no room there.",
	view.NoSuchJob:    "That is no longer on the timeline.",
	view.JobFixed:     "That has been changed once, and is now fixed.",
	view.CannotEdit:   "This instrument cannot change that.",
}

// Refusal says why a command cannot be carried out.
func Refusal(r view.Refusal) string { return refusals[r] }

// Forecast says what a previewed command would cost and do.
func Forecast(v *view.View, p *view.Preview) Text {
	if p.Refusal != "" {
		return Warning.Text(Refusal(p.Refusal))
	}
	var text Text
	var hearers []string
	for i := range v.Monsters {
		m := &v.Monsters[i]
		for _, hit := range p.Hits {
			if hit.Whom == m.ID {
				text = text.Then(Good.Sayf("%s to %s%s.", Span(hit.Damage), The(m.Kind.Name), verdict(hit.Damage, m.Health)))
			}
		}
		for _, id := range p.Hearers {
			if id == m.ID && m.Mind != view.Hunting {
				hearers = append(hearers, The(m.Kind.Name))
			}
		}
	}
	text = text.Then(Time.Sayf("Takes %s.", Count(p.Ticks, "tick")))
	switch {
	case len(hearers) > 0:
		text = text.Then(Warning.Sayf("Noise %d: %s will hear.", p.Noise, List(hearers)))
	case p.Noise > 0:
		text = text.Then(Heard.Sayf("Noise %d: it rouses nothing in sight.", p.Noise))
	default:
		text = text.Then(Heard.Say("Nothing will hear."))
	}
	if p.Danger.Max > 0 {
		text = text.Then(Bad.Sayf("You would take %s%s.", Span(p.Danger), verdict(p.Danger, v.Hero.Health)))
	}
	return text
}

func verdict(damage view.Range, health int) string {
	switch {
	case damage.Min >= health:
		return ", a kill"
	case damage.Max >= health:
		return ", which may kill"
	default:
		return ""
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
