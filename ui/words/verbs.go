package words

import (
	"strconv"
	"strings"

	"knell/game/content"
	"knell/game/view"
)

// verbs word each edit: what it does, with its effect's amount filled in, and what it works on.
var verbs = [view.EditVerbs]struct{ does, worksOn string }{
	view.DelayEdit:  {"puts a job off by {tick}", "anything but the pulse of clouds and ailments"},
	view.HastenEdit: {"lands a blow now, on whoever is under it. You take half, and its doer gains no time", "anything but the pulse of clouds and ailments"},
	view.TurnEdit:   {"swings a wind-up towards a tile of your choice", "a wind-up that has a direction"},
	view.EchoEdit:   {"makes a blow land again {tick} later, even on a doer that has followed it in", "a blow that you can see coming"},
	view.SwapEdit:   {"trades the times of two jobs", "anything but the pulse of clouds and ailments"},
	view.ChordEdit:  {"pulls the other blows in sight onto this one's tick, all #% harder for each. Each doer takes half of its own", "a blow, with another in sight to join it"},
	view.HoldEdit:   {"takes a blow into your hand, to let go where you aim. Its doer starts again", "a blow that you can see coming"},
	view.CueEdit:    {"lands your own blow, or beyond its reach a missile, on a tile in {tick}, harder", "you"},
	view.RewindEdit: {"puts a creature back a few steps, with its wind-up and marks", "whoever has stepped from a tile that is free and in sight"},
	view.RestEdit:   {"cancels a job", "a blow, a fuse, a turn, a condition or the toll"},
}

func verbDoes(verb view.EditVerb) string { return fill(verbs[verb].does, verb.Kind().Effect.Amount) }

// VerbPurpose says what an edit does.
func VerbPurpose(verb view.EditVerb) string {
	return Capital(verb.String()) + " " + verbDoes(verb) + "."
}

// DescribeVerb says what an edit costs and does.
func DescribeVerb(verb view.EditVerb) Text {
	return Text{Time.Say(Capital(verb.String())), Faint.Sayf(" (%s) ", Count(verb.Kind().Beats, "beat")), Plain.Say(verbDoes(verb) + ".")}
}

// DescribeVerbs is the page of all the edits.
func DescribeVerbs() Entry {
	entry := Entry{Title: "verbs of editing"}
	entry.add(Plain.Say("Everyone knows the first two. An instrument teaches each of the rest."))
	for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
		entry.Body = append(entry.Body, DescribeVerb(verb))
	}
	return entry
}

// VerbNamed returns the edit that a word names, or NoEdit.
func VerbNamed(word string) view.EditVerb {
	for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
		if strings.EqualFold(word, verb.String()) {
			return verb
		}
	}
	return view.NoEdit
}

// WhyNot is the Refusal of a command, in more detail where the command allows.
func WhyNot(v *view.View, c view.Command, why view.Refusal) string {
	switch verb := Capital(c.Edit.String()); {
	case c.Verb == view.Resound && why == view.NoTarget:
		return "A peal would reach nobody that you see: it carries " + Count(content.Peal().Size, "tile") + "."
	case why == view.NoClamour && v.Clamour.Brazen:
		return "A peal spends " + strconv.Itoa(view.PealClamour) + " clamour, and you have " + strconv.Itoa(v.Clamour.Level) + "."
	case why == view.NoCharges && v.Hero.Pack[c.Slot].Kind.Class == view.Launcher:
		return "It has no shots left."
	case why == view.NoCharges:
		return Refusal(why) + " It gains one on each new floor."
	case c.Verb != view.Edit:
		return Refusal(why)
	case why == view.CannotEdit:
		return verb + " works on " + verbs[c.Edit].worksOn + "."
	case why == view.NoBeats && v.Hero.Beats > 0:
		return verb + " costs " + Count(c.Edit.Kind().Beats, "beat") + ", and you have " + Count(v.Hero.Beats, "beat") + "."
	case why == view.OutOfReach && c.Edit == view.CueEdit:
		return "Neither your weapon nor a missile of yours reaches there."
	case why == view.Useless && c.Edit == view.SwapEdit:
		return "Both fall on the same tick."
	case why == view.Useless && c.Edit == view.TurnEdit:
		return "It is aimed that way already."
	default:
		return Refusal(why)
	}
}

// Holding says what blow is in the hero's hand, if any is.
func Holding(h *view.Hero) string {
	switch {
	case h.Held == nil:
		return ""
	case h.HeldDamage.Max == 0:
		return "Holding " + h.Held.Name
	default:
		return "Holding " + h.Held.Name + " " + Span(h.HeldDamage)
	}
}
