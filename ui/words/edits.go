package words

import (
	"cmp"
	"slices"

	"knell/game/view"
)

// JobName names a job: "the ogre's slam".
func JobName(j *view.Job) string {
	return jobName(j.Who, j.Kind, j.Move)
}

func jobName(whose view.Who, kind view.JobKind, move *view.Move) string {
	noun := jobNouns[kind]
	if kind == view.WindupJob && move != nil {
		noun = move.Name
	}
	if kind == view.TurnJob && whose.Kind == nil && !whose.Hero && !whose.Follower {
		return "an unseen monster's " + noun
	}
	if whose.Hero || whose.ID != 0 || whose.Kind != nil {
		return possessive(whose) + " " + noun
	}
	return "the " + noun
}

// editDeed says what an edit is: "Delay the ogre's slam".
func editDeed(v *view.View, c view.Command) string {
	verb := Capital(c.Edit.String())
	switch job := v.Job(c.Job); {
	case job == nil && c.Edit == view.CueEdit:
		return verb + " your blow"
	case job == nil:
		return verb + " yourself"
	case c.Edit == view.RewindEdit:
		return verb + " " + name(job.Who)
	default:
		return verb + " " + JobName(job)
	}
}

func edited(e *view.Event) string {
	text := does(e.Who, ops[e.Op].did) + " " + jobName(e.Whom, e.Job, e.Move)
	switch {
	case e.Op == view.Rewind: // The Moved event has told it.
		return ""
	case e.Amount != 0 && (e.Op == view.Delay || e.Op == view.Swap || e.Op == view.Sync || e.Op == view.Hasten && !e.Who.Hero):
		return text + " by " + Count(max(e.Amount, -e.Amount), "tick")
	default:
		return text
	}
}

// edits words event i, or else counts it with the many like it, and adds those to told. In a
// crowd, a sentence for each would push the harm off the screen.
func edits(v *view.View, events []view.Event, i int, told []int) (Phrase, []int) {
	const many = 3
	first, kind := &events[i], events[i].Who.Kind
	var like []int
	var doers []view.ID
	for j := i; j < len(events); j++ {
		e := &events[j]
		if e.Kind != view.Edited || e.Op != first.Op || slices.Contains(told, j) || e.Who.ID != first.Who.ID && (!amongMonsters(e) || !amongMonsters(first)) {
			continue
		}
		if like = append(like, j); !slices.Contains(doers, e.Who.ID) {
			doers = append(doers, e.Who.ID)
		}
		if e.Who.Kind != first.Who.Kind {
			kind = &view.Kind{Name: "monster"}
		}
	}
	if len(like) < many && len(doers) == 1 || first.Op == view.Rewind {
		return chorus(v, events, i, told)
	}
	doer := first.Who
	doer.Kind = kind
	text := sentence(does(doer, ops[first.Op].did) + " " + Count(len(like), "job"))
	if len(doers) > 1 {
		text = several(text, len(doers), kind)
	}
	return Time.Say(text), append(told, like...)
}

// amongMonsters reports whether an enemy in sight edited a job that is not the hero's.
func amongMonsters(e *view.Event) bool {
	return e.Who.Kind != nil && !e.Who.Hero && !e.Who.Follower && !e.Whom.Hero
}

var feats = map[view.Feat]string{
	view.Dodged:        "dodged",
	view.CutShort:      "cut short",
	view.Misled:        "led into harm",
	view.KilledUnheard: "killed unheard",
}

// earned says nothing of a beat that there was no room for.
func earned(e *view.Event) Phrase {
	if e.Amount == 0 {
		return Phrase{}
	}
	return Time.Say(cmp.Or(feats[view.Feat(e.Cause)], "well done") + ": +" + Count(e.Amount, "beat"))
}
