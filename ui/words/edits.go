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

// edits words event i, or else counts it with the many like it that one doer made, and adds those to told.
func edits(v *view.View, events []view.Event, i int, told []int) (Phrase, []int) {
	const many = 3
	first := &events[i]
	var like []int
	for j := i; j < len(events); j++ {
		if e := &events[j]; e.Kind == view.Edited && e.Op == first.Op && e.Who.ID == first.Who.ID && !slices.Contains(told, j) {
			like = append(like, j)
		}
	}
	if len(like) < many || first.Op == view.Rewind {
		return chorus(v, events, i, told)
	}
	return Time.Say(sentence(does(first.Who, ops[first.Op].did) + " " + Count(len(like), "job"))), append(told, like...)
}

// editForecast says what an edit changes, whom that strikes, and how it leaves the hero.
func editForecast(v *view.View, c view.Command, p *view.Preview) Text {
	text := Text{}.Then(Time.Say(sentence(change(v, c, p.After)))).Then(danger(v, p))
	if len(p.Hits) > 0 && c.Edit != view.HastenEdit {
		text = text.Then(Faint.Say("If none moves:"))
	}
	text = text.Join(hits(v, p))
	if p.Danger.Max > 0 {
		return text
	}
	switch before, after := threat(v), threat(p.After); {
	case after != nil:
		return text.Then(Warning.Sayf("On you: %s.", JobDue(after)))
	case before != nil && c.Edit != view.HoldEdit: // whose doer is about to aim another
		return text.Then(Good.Say("Nothing is aimed at you."))
	default:
		return text
	}
}

// threat is the next wind-up or fuse that will strike the hero's tile, or nil.
func threat(v *view.View) *view.Job {
	if i := slices.IndexFunc(v.Timeline, func(j view.Job) bool { return j.Threat && j.Kind != view.TurnJob }); i >= 0 {
		return &v.Timeline[i]
	}
	return nil
}

// change compares the timeline and the map with those that an edit would leave.
func change(v *view.View, c view.Command, after *view.View) string {
	was, now := v.Job(c.Job), after.Job(c.Job)
	switch c.Edit {
	case view.TurnEdit:
		return ""
	case view.HoldEdit:
		return Holding(&after.Hero) + added(v, after, "; its doer ")
	case view.RewindEdit:
		if was == nil {
			return "you go " + Offset(v.Hero.At, after.Hero.At)
		}
		if now == nil {
			return "it goes out of sight"
		}
		return "it goes " + Offset(was.Who.At, now.Who.At)
	case view.ChordEdit:
		return "all land harder, in " + Count(was.In, "tick")
	case view.RestEdit:
		return "cancelled" + added(v, after, "; next, ")
	case view.EchoEdit:
		return added(v, after, "a second ")
	case view.CueEdit:
		return added(v, after, "your ")
	default:
		return moved(v, after)
	}
}

// added words the job that an edit makes, if there is one, after some words.
func added(v, after *view.View, lead string) string {
	for i := range after.Timeline {
		if job := &after.Timeline[i]; v.Job(job.ID) == nil {
			return lead + dueOrNow(job)
		}
	}
	return ""
}

func moved(v, after *view.View) string {
	var changes []string
	for i := range after.Timeline {
		if now, was := &after.Timeline[i], v.Job(after.Timeline[i].ID); was != nil && was.In != now.In {
			changes = append(changes, dueOrNow(now))
		}
	}
	return cmp.Or(List(changes), "it is due now already")
}

func dueOrNow(job *view.Job) string {
	if job.In == 0 {
		return JobLabel(job) + " now"
	}
	return JobDue(job)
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
