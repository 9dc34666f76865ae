package words

import (
	"slices"

	"knell/game/view"
)

// editForecast says how an edit leaves the hero, what it changes, and whom that strikes. The
// screen may cut it short, so they come in that order.
func editForecast(v *view.View, c view.Command, p *view.Preview) Text {
	own, told := plight(v, c, p)
	text := Text{}.Then(own).Then(Time.Say(sentence(change(v, c, p, told))))
	struck := hits(v, p)
	if len(struck) > 0 && c.Edit != view.HastenEdit {
		struck = struck.Then(Faint.Say("(If none moves.)"))
	}
	return text.Join(struck)
}

// plight says what an edit would leave aimed at the hero, and returns the job whose time it gives, if any.
func plight(v *view.View, c view.Command, p *view.Preview) (Phrase, view.JobID) {
	before, after := threat(v), threat(p.After)
	spared := firstJob(v, func(j *view.Job) bool {
		may, must := slain(v, p, j.Who.ID)
		return j.Threat && j.Kind != view.TurnJob && may && !must
	})
	turn := firstJob(p.After, func(j *view.Job) bool { return j.Threat })
	switch {
	case p.Danger.Max > 0:
		return danger(v, p), 0
	case after != nil:
		return Warning.Sayf("On you: %s.", JobDue(after)), after.ID
	case spared != nil:
		return Warning.Sayf("On you, if its doer lives: %s.", JobLabel(spared)), 0
	case before == nil || c.Edit == view.HoldEdit: // whose doer is about to aim another
		return Phrase{}, 0
	case turn != nil:
		return Warning.Sayf("You are still in reach of %s %s.", possessive(turn.Who), JobDue(turn)), turn.ID
	default:
		return Good.Say("Nothing is aimed at you."), 0
	}
}

// slain reports whether an edit's answers may kill a monster, and whether they must. After shows only the greatest rolls.
func slain(v *view.View, p *view.Preview, id view.ID) (may, must bool) {
	is := func(m view.Monster) bool { return m.ID == id }
	m, hit := slices.IndexFunc(v.Monsters, is), slices.IndexFunc(p.Hits, func(h view.Hit) bool { return h.Whom == id })
	if m < 0 || hit < 0 || slices.ContainsFunc(p.After.Monsters, is) {
		return false, false
	}
	harm, health := p.Hits[hit].Damage, v.Monsters[m].Health
	return harm.Max >= health, harm.Min >= health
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
	return firstJob(v, func(j *view.Job) bool { return j.Threat && j.Kind != view.TurnJob })
}

func firstJob(v *view.View, matches func(*view.Job) bool) *view.Job {
	for i := range v.Timeline {
		if matches(&v.Timeline[i]) {
			return &v.Timeline[i]
		}
	}
	return nil
}

// change compares the timeline and the map with those that an edit would leave.
func change(v *view.View, c view.Command, p *view.Preview, told view.JobID) string {
	after := p.After
	was, now := v.Job(c.Job), after.Job(c.Job)
	if was != nil && now == nil && c.Edit != view.RestEdit && c.Edit != view.HoldEdit {
		return vanished(v, p, was)
	}
	switch c.Edit {
	case view.TurnEdit:
		return ""
	case view.HoldEdit:
		return Holding(&after.Hero) + added(v, after, "; its doer ")
	case view.RewindEdit:
		if was == nil {
			return "you go " + Offset(v.Hero.At, after.Hero.At)
		}
		return "it goes " + Offset(was.Who.At, now.Who.At)
	case view.ChordEdit:
		return "all land harder, in " + Count(was.In, "tick")
	case view.RestEdit:
		if was.Kind == view.TurnJob {
			return "it loses that turn" + added(v, after, "; next, ")
		}
		return "it is cancelled" + added(v, after, "; next, ")
	case view.EchoEdit:
		return added(v, after, "a second ")
	case view.CueEdit:
		return added(v, after, "your ")
	default:
		return moved(v, after, told)
	}
}

// vanished says why a job that an edit only changes would be gone from the timeline.
func vanished(v *view.View, p *view.Preview, job *view.Job) string {
	is := func(m view.Monster) bool { return m.ID == job.Who.ID }
	switch may, must := slain(v, p, job.Who.ID); {
	case must:
		return "your answer kills " + name(job.Who)
	case may:
		return "your answer may kill " + name(job.Who)
	case slices.ContainsFunc(p.After.Monsters, is):
		return "an answer puts an end to it"
	case slices.ContainsFunc(v.Monsters, is):
		return "it goes out of sight"
	default:
		return "you cannot see what comes of it"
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
