package control

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

func (r *Run) mapPrompt(d draft, tiles []grid.Point) *Prompt {
	p := &Prompt{Form: OnMap, Title: words.Aiming(r.v, d.Command)}
	p.Tile = func(at grid.Point) Option {
		d.At = at
		return Option{Order: r.offer(d), At: at}
	}
	for _, at := range tiles {
		p.Options = append(p.Options, p.Tile(at))
	}
	return p
}

// aimAt starts on a monster that would be hurt; of those, on the one aimed at last, or else one that hunts.
func (r *Run) aimAt(d draft, tiles []grid.Point) Order {
	p := r.mapPrompt(d, tiles)
	return p.rank(func(i int) int {
		m := r.v.MonsterAt(p.Options[i].At)
		if m == nil {
			return 0
		}
		return score(p.Options[i].Preview.Harms(m.ID), m.ID == r.target, m.Mind == view.Hunting, true)
	})
}

func (r *Run) askFoe(d draft) Order {
	order := r.aimAt(d, r.foes())
	order.Prompt.Optional = true
	return order
}

// askTile tries monsters, then armed traps in sight. A trap to lay goes beside the hero, on their side.
func (r *Run) askTile(d draft) Order {
	hero := r.v.Hero.At
	var traps []grid.Point
	for i := range r.v.Traps {
		if trap := &r.v.Traps[i]; trap.Armed && r.v.Visible.Has(trap.At) {
			traps = append(traps, trap.At)
		}
	}
	tiles := append(r.foes(), grid.NearestFirst(hero, traps)...)
	if d.Verb == view.Use && r.v.Hero.Pack[d.Slot].Kind.Class == view.Device {
		tiles = grid.NearestFirst(append(tiles, hero)[0], r.neighbours())
	}
	return r.aimAt(d, tiles)
}

// askNeighbour offers the tiles beside the hero that the rules accept. If there are none, it gives the most telling reason.
func (r *Run) askNeighbour(d draft) Order {
	p, usual := r.mapPrompt(d, r.neighbours()), r.offer(d)
	refused := usual
	p.Options = slices.DeleteFunc(p.Options, func(o Option) bool {
		if o.Refusal != nil && o.Preview.Refusal != usual.Preview.Refusal {
			refused = o.Order
		}
		return o.Refusal != nil
	})
	if len(p.Options) == 0 {
		return refused
	}
	p.Obvious = len(p.Options) == 1
	return Order{Prompt: p}
}

func (r *Run) neighbours() (tiles []grid.Point) {
	for _, step := range grid.Directions {
		tiles = append(tiles, r.v.Hero.At.Add(step))
	}
	return tiles
}

func (r *Run) askJob(d draft) Order {
	return r.jobPrompt(d, words.Aiming(r.v, d.Command)+": on what?", func(c *view.Command, id view.JobID) { c.Job = id })
}

func (r *Run) askOtherJob(d draft) Order {
	return r.jobPrompt(d, "And on what else?", func(c *view.Command, id view.JobID) { c.Other = id })
}

// jobPrompt starts on a job that would hurt the hero, or else on one that marks tiles.
func (r *Run) jobPrompt(d draft, title string, set func(*view.Command, view.JobID)) Order {
	p, jobs := &Prompt{Form: OnTimeline, Title: title}, r.v.Timeline
	if d.row.TakesItem() {
		p.Purpose = words.Capital(words.Effects(&r.v.Hero.Pack[d.Slot].Kind.Moves[0])) + "."
	}
	for i := range jobs {
		answer := d
		set(&answer.Command, jobs[i].ID)
		option := Option{Order: r.offer(answer), Job: jobs[i].ID}
		if jobs[i].ID == d.Job {
			option.Note = "chosen"
		}
		p.Options = append(p.Options, option)
	}
	order := p.rank(func(i int) int { return score(jobs[i].Threat && jobs[i].Damage.Max > 0, len(jobs[i].Tiles) > 0) })
	switch other := slices.IndexFunc(jobs, func(j view.Job) bool { return j.ID != d.Job }); {
	case p.Likeliest >= 0:
		return order
	case d.Job != 0 && other >= 0: // What is wrong is the job that was chosen first.
		return Order{Refusal: p.Options[other].Refusal}
	default:
		return refusal(words.NothingToEdit)
	}
}
