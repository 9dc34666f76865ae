package words

import (
	"cmp"
	"strings"

	"knell/game/view"
)

var jobNouns = [view.JobKinds]string{
	view.TurnJob:   "turn",
	view.WindupJob: "wind-up",
	view.FuseJob:   "fuse",
	view.StatusJob: "condition",
	view.TollJob:   "toll",
	view.QuietJob:  "ringing",
	view.PulseJob:  "pulse",
	view.BeatJob:   "beat",
	view.ResetJob:  "rearming",
}

// partings word the ends of the conditions that lose the hero a follower.
var partings = map[view.Status]string{view.Fleeting: "fades", view.Turned: "turns back"}

// JobTone is how much a job should worry the hero.
func JobTone(j *view.Job) Tone {
	switch {
	case j.Threat:
		return Bad
	case j.Kind == view.WindupJob && (j.Who.Hero || j.Who.Follower):
		return Good
	case j.Kind == view.WindupJob || j.Kind == view.FuseJob:
		return Warning
	case j.Kind == view.TollJob || j.Kind == view.QuietJob:
		return Time
	case j.Kind == view.TurnJob && j.Who.Kind == nil:
		return Heard
	case j.Kind == view.TurnJob:
		return Plain
	default:
		return Faint
	}
}

// JobLabel says what a job does in a word or two, to follow its doer's glyph.
func JobLabel(j *view.Job) string {
	switch j.Kind {
	case view.TurnJob:
		if j.Threat && j.Move != nil {
			return j.Move.Name
		}
		if j.Who.Kind == nil {
			return strings.TrimPrefix(strings.TrimPrefix(Sound(j.Who.Sound), "a "), "an ")
		}
		return "acts"
	case view.WindupJob, view.FuseJob:
		if j.Move != nil {
			return j.Move.Name
		}
		return jobNouns[j.Kind]
	case view.StatusJob:
		return cmp.Or(partings[j.Status], Status(j.Status)+" ends")
	case view.TollJob:
		return "TOLL"
	case view.QuietJob:
		return "toll fades"
	case view.ResetJob:
		return "rearms"
	default:
		return jobNouns[j.Kind]
	}
}

// JobDue is a job's label with its time: "slam in 5 ticks".
func JobDue(j *view.Job) string { return JobLabel(j) + " in " + Count(j.In, "tick") }

// JobDeed says in a clause what a job does, without its time.
func JobDeed(v *view.View, j *view.Job) string {
	who := name(j.Who)
	if heard := v.HeardOf(j.Who.ID); j.Who.Kind == nil && heard != nil && heard.Kind != nil {
		who = The(heard.Kind.Name) + " (unseen, " + Direction(v.Hero.At, j.Who.At) + ")"
	} else if !j.Who.Hero && j.Who.Kind == nil && j.Who.Sound != "" {
		who += " (" + Caption(j.Who.Sound, v.Hero.At, j.Who.At) + ")"
	}
	switch j.Kind {
	case view.TurnJob:
		return who + " acts"
	case view.WindupJob:
		if j.Who.Kind == nil && !j.Who.Hero || j.Move == nil {
			return who + " strikes"
		}
		return possessive(j.Who) + " " + j.Move.Name + " lands"
	case view.FuseJob:
		return who + " fires"
	case view.StatusJob:
		return does(j.Who, cmp.Or(partings[j.Status], "stops being "+Status(j.Status)))
	case view.TollJob:
		return "the Bell tolls"
	case view.QuietJob:
		return "the toll stops drowning other noise"
	case view.PulseJob:
		return "the next pulse of clouds, burning, poison and mending comes"
	case view.BeatJob:
		return "the machines move"
	default:
		return who + " is armed again"
	}
}

// Job says in a sentence what a job does, when, and what it means for the hero.
func Job(v *view.View, j *view.Job) Phrase {
	text := Capital(JobDeed(v, j)) + " in " + Count(j.In, "tick")
	switch {
	case j.Follows():
		text += ", and " + Following(j)
		if j.Damage.Max > 0 {
			text += ", for " + Span(j.Damage)
		}
	case j.Threat && j.Damage.Max > 0:
		text += ", and can hit you here for " + Span(j.Damage)
	case j.Threat:
		text += ", and can reach you here"
	case j.Damage.Max > 0 && len(j.Tiles) > 0 && !j.Who.Hero:
		text += ": " + Span(j.Damage) + " damage on the marked tiles"
	}
	if j.Fixed {
		text += " (fixed)"
	}
	return JobTone(j).Say(text + ".")
}

// Following says how far a job that Follows does.
func Following(j *view.Job) string {
	return "follows you within " + Count(j.Move.Reach(), "tile") + " of its doer"
}
