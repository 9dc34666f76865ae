package search

import (
	"knell/game/view"
	"knell/levels/grid"
)

// mostJobs is how many of the next blows are imagined edited, and how many of the next turns.
const mostJobs, mostTurns = 4, 2

// beatWorth is what having no beats, one, two and so on is worth, as a percentage of full health.
// The last is worth least, since one more might be earned and wasted.
func beatWorth(beats int) int { return [...]int{0, 2, 3}[min(beats, 2)] }

func (p *Planner) tryEdits() {
	if !p.Skills.Edits || p.hero.Beats == 0 {
		return
	}
	timeline, blows, turns := p.fight.View.Timeline, 0, 0
	for i := range timeline {
		switch job := &timeline[i]; {
		case job.Edits == 0:
		case job.Kind == view.TurnJob && job.Who.Kind != nil && grid.Distance(job.Who.At, p.hero.At) <= 2:
			if turns++; turns <= mostTurns || job.Threat {
				p.tryVerbs(job, view.EditSet(0).With(view.DelayEdit).With(view.RewindEdit))
			}
		case job.Kind != view.TurnJob && job.Move != nil:
			if blows++; blows <= mostJobs {
				p.tryVerbs(job, job.Edits)
			}
		case job.Kind == view.TollJob && p.siege:
			p.tryVerbs(job, view.EditSet(0).With(view.HastenEdit))
		}
	}
	p.tryVerbs(&view.Job{Edits: p.hero.Edits}, p.hero.Edits)
}

func (p *Planner) tryVerbs(job *view.Job, verbs view.EditSet) {
	for verb := range view.EditVerbs {
		if !(verbs & job.Edits).Has(verb) || verb.Kind().Beats > p.hero.Beats {
			continue
		}
		switch c := (view.Command{Verb: view.Edit, Edit: verb, Job: job.ID}); verb.Kind().Needs {
		case view.AnotherJob:
			p.tryOthers(c, job)
		case view.ATile:
			p.tryTargets(c, job.Who.ID)
		default:
			p.tryIn(p.stances[0], c, 0)
		}
	}
}

// tryOthers pairs a job with each later blow, and with the toll.
func (p *Planner) tryOthers(c view.Command, job *view.Job) {
	timeline := p.fight.View.Timeline
	for i := range timeline {
		if other := &timeline[i]; other.In > job.In && other.Edits.Has(c.Edit) && (other.Kind == view.TollJob || len(other.Tiles) > 0) {
			c.Other = other.ID
			p.tryIn(p.stances[0], c, 0)
		}
	}
}

// tryTargets aims a command at each of the nearest monsters but one. If there are no others, it aims past that one.
func (p *Planner) tryTargets(c view.Command, except view.ID) {
	monsters := p.fight.View.Monsters
	for i := range min(len(monsters), aims) {
		m := &monsters[i]
		if c.At = m.At; m.ID == except {
			c.At = m.At.Add(grid.Toward(p.hero.At, m.At))
		}
		p.tryIn(p.stances[0], c, 0)
		// A cued blow can also wait for one that is a step out of reach.
		if c.Edit == view.CueEdit && m.Mind == view.Hunting && grid.Distance(m.At, p.hero.At) == p.hero.Blow.Range+1 {
			c.At = m.At.Add(grid.Toward(m.At, p.hero.At))
			p.tryIn(p.stances[0], c, 0)
		}
	}
}

// trySpending imagines a peal, and letting go of a blow that is held.
func (p *Planner) trySpending() {
	if p.fight.View.Clamour.Affords(view.PealClamour) {
		p.tryIn(stance{}, view.Command{Verb: view.Resound}, 0)
	}
	if p.hero.Held != nil {
		p.tryTargets(view.Command{Verb: view.LetGo}, 0)
	}
}
