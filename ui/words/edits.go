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

// editForecast says how an edit leaves the hero, what it changes, and whom that strikes. The
// screen may cut it short, so they come in that order.
func editForecast(v *view.View, c view.Command, p *view.Preview) Text {
	own, told := plight(v, c, p)
	text := Text{}.Then(own).Then(Time.Say(sentence(change(v, c, p.After, told))))
	struck := hits(v, p)
	if len(struck) > 0 && c.Edit != view.HastenEdit {
		struck = struck.Then(Faint.Say("(If none moves.)"))
	}
	return text.Join(struck)
}

// plight says what an edit would leave aimed at the hero, and returns the job whose time it gives, if any.
func plight(v *view.View, c view.Command, p *view.Preview) (Phrase, view.JobID) {
	switch before, after := threat(v), threat(p.After); {
	case p.Danger.Max > 0:
		return danger(v, p), 0
	case after != nil:
		return Warning.Sayf("On you: %s.", JobDue(after)), after.ID
	case before != nil && c.Edit != view.HoldEdit: // whose doer is about to aim another
		return Good.Say("Nothing is aimed at you."), 0
	default:
		return Phrase{}, 0
	}
}

// FixedThreat names a blow at the hero, other than the given job, that can no longer be edited.
func FixedThreat(v *view.View, besides view.JobID) Phrase {
	for i := range v.Timeline {
		if job := &v.Timeline[i]; job.Threat && job.Fixed && job.Kind != view.TurnJob && job.ID != besides {
			return Warning.Sayf("Fixed, and aimed at you: %s.", JobName(job))
		}
	}
	return Phrase{}
}

// threat is the next wind-up or fuse that will strike the hero's tile, or nil.
func threat(v *view.View) *view.Job {
	if i := slices.IndexFunc(v.Timeline, func(j view.Job) bool { return j.Threat && j.Kind != view.TurnJob }); i >= 0 {
		return &v.Timeline[i]
	}
	return nil
}

// change compares the timeline and the map with those that an edit would leave.
func change(v *view.View, c view.Command, after *view.View, told view.JobID) string {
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
		return moved(v, after, told)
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

// moved gives the new time of each job that has one, but for a job that has been told of.
func moved(v, after *view.View, told view.JobID) string {
	var changes []string
	shifted := false
	for i := range after.Timeline {
		if now, was := &after.Timeline[i], v.Job(after.Timeline[i].ID); was != nil && was.In != now.In {
			if shifted = true; now.ID != told {
				changes = append(changes, dueOrNow(now))
			}
		}
	}
	if !shifted {
		return "it is due now already"
	}
	return List(changes)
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
