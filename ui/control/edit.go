package control

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/command"
	"knell/ui/keys"
	"knell/ui/words"
)

// askEdit offers every job, and the hero too if a verb works there. It starts on the job that threatens most.
func (r *Run) askEdit(d draft) Order {
	p, jobs := &Prompt{Form: ToEdit, Title: "Edit", Verb: d.Edit}, r.v.Timeline
	p.Verbs = func(job view.JobID) []Option {
		d.Job = job
		return r.verbOptions(d)
	}
	for i := range jobs {
		p.Options = append(p.Options, Option{Job: jobs[i].ID})
	}
	if len(jobs) == 0 || r.v.Hero.Verbs.Has(view.RewindEdit) || r.v.Hero.Verbs.Has(view.CueEdit) {
		p.Options = append(p.Options, Option{})
	}
	return p.rank(func(i int) int {
		if i == len(jobs) {
			return urgency(&view.Job{Edits: r.v.Hero.Edits}, d.Edit, 0, false)
		}
		return urgency(&jobs[i], d.Edit, r.v.Hero.Pace, outdoesBlows(&jobs[i], jobs))
	})
}

// outdoesBlows reports whether a monster's turn could hurt the hero sooner, and more, than each blow that is aimed at them.
// A blow that does no damage, like a web, is not to be judged by it.
func outdoesBlows(turn *view.Job, jobs []view.Job) bool {
	return turn.Kind == view.TurnJob && turn.Threat && !slices.ContainsFunc(jobs, func(j view.Job) bool {
		return j.Threat && j.Kind != view.TurnJob && (j.In < turn.In || j.Damage.Max >= turn.Damage.Max || j.Damage.Max == 0)
	})
}

// urgency ranks a job for editing: blows at the hero first, and of those, the worst that lands within a step.
// One that is fixed still outranks what is no threat, so that keys meant for it spend nothing elsewhere.
// A turn that outdoes the blows counts as one.
func urgency(job *view.Job, verb view.EditVerb, step int, outdoes bool) int {
	const mostHarm = 999
	open := job.Edits != 0 && (verb == view.NoEdit || job.Edits.Has(verb))
	blow := job.Kind == view.WindupJob || job.Kind == view.FuseJob || outdoes && open
	rank := score(job.Threat && blow && (open || job.Fixed), open, job.Threat && blow, job.Threat, job.Threat && job.In < step, blow && !job.Who.Hero && !job.Who.Follower, blow && job.Who.Follower, job.Who.Kind != nil && !job.Who.Follower) * (mostHarm + 1)
	if job.Threat {
		rank += min(job.Damage.Max, mostHarm)
	}
	return rank
}

// verbOptions tries each verb that the hero knows on a draft's job.
func (r *Run) verbOptions(d draft) (options []Option) {
	for verb := range view.EditVerbs {
		if !r.v.Hero.Verbs.Has(verb) {
			continue
		}
		edit := d
		if edit.Edit = verb; verb == view.CueEdit { // It works on nothing else, so that need not be chosen.
			edit.Job = 0
		}
		options = append(options, Option{Order: r.offerEdit(edit), Key: r.verbKey(verb), Label: verb.String(), Job: edit.Job, Verb: verb})
	}
	return options
}

// offerEdit asks for a tile or another job only if the verb works on this one.
func (r *Run) offerEdit(d draft) Order {
	needs := map[view.EditNeed][]command.Need{view.AnotherJob: {command.OtherJob}, view.ATile: {command.Blow}}[d.Edit.Kind().Needs]
	if needs == nil {
		return r.offer(d)
	}
	trial := d
	trial.Other = d.Job
	if order := r.offer(trial); whateverTheAim(order.Preview.Refusal) {
		return order
	}
	d.needs = needs
	return r.fill(d)
}

func (r *Run) verbKey(verb view.EditVerb) keys.Key {
	if verb == view.NoEdit {
		return ""
	}
	return r.config.Keys().VerbKey(verb)
}

// askOtherJob starts on the job that would put the first off furthest, and is no threat itself.
func (r *Run) askOtherJob(d draft) Order {
	p, jobs := &Prompt{Form: OnTimeline, Title: "Swap with what?", Key: r.verbKey(d.Edit)}, r.v.Timeline
	for i := range jobs {
		d.Other = jobs[i].ID
		option := Option{Order: r.offer(d), Job: d.Other}
		if d.Other == d.Job {
			option.Order, option.Note = refusal("Choose another job to swap it with."), "chosen"
		}
		p.Options = append(p.Options, option)
	}
	order := p.rank(func(i int) int { return score(!jobs[i].Threat)*len(jobs) + i })
	if p.Likeliest < 0 {
		return refusal(words.NothingToSwap)
	}
	return order
}

// askBlow tries the monsters, then each side of the blow's doer. It starts where the
// blow would spare the hero and do most harm.
func (r *Run) askBlow(d draft) Order {
	doer := r.v.Hero.At
	if job := r.v.Job(d.Job); job != nil {
		doer = job.Who.At
	}
	var sides []grid.Point
	for _, step := range grid.Directions {
		if at := doer.Add(step); at != r.v.Hero.At && !r.v.Map.Terrain(at).Solid() && r.v.MonsterAt(at) == nil && r.v.FollowerAt(at) == nil {
			sides = append(sides, at)
		}
	}
	tiles := slices.DeleteFunc(r.foes(), func(at grid.Point) bool { return at == doer })
	tiles = append(tiles, grid.NearestFirst(append(tiles, doer)[0], sides)...)
	p := r.mapPrompt(d, tiles)
	return p.rank(func(i int) int {
		const mostHarm = 9999
		o, harm := &p.Options[i], 0
		for _, hit := range o.Preview.Hits {
			harm += hit.Damage.Max
		}
		after, m := o.Preview.After.Job(d.Job), r.v.MonsterAt(o.At)
		return score(after == nil || !after.Threat, d.Job == 0 && m != nil && r.stays(m, d.Edit))*(mostHarm+1) + min(harm, mostHarm)
	})
}

// stays reports whether a monster has nothing to do before a cued blow lands.
func (r *Run) stays(m *view.Monster, cue view.EditVerb) bool {
	return !slices.ContainsFunc(r.v.Timeline, func(j view.Job) bool { return j.Who.ID == m.ID && j.In <= cue.Kind().Effect.Amount.Min })
}
