// Package search chooses a command in a fight, as a practised player would: by
// imagining the next few turns after each thing that the hero might do.
//
// It imagines by stepping forks of the game as the hero knows it. So it holds no
// rule of its own, only habits and a sense of what an outcome is worth.
package search

import (
	"slices"

	"knell/game"
	"knell/game/view"
	"knell/levels/grid"
)

// Skills says which parts of the game a Planner makes use of.
type Skills struct {
	Traps bool // it lays traps, sets them off, and lures monsters over them
	Edits bool // it edits the timeline
	Noise bool // it minds the noise that it makes
}

// Fight is what a Planner is asked about.
type Fight struct {
	View   *view.View
	Start  game.Fork
	Quarry []view.ID  // the monsters of Start that are to be killed
	Refuge grid.Point // if it is set, the hero is making for it
	// Intent is what the hero would do if there were no danger. It wins unless
	// something else is better by Resolve percent of full health.
	Intent  view.Command
	Resolve int
}

// Planner chooses commands in fights.
type Planner struct {
	Skills Skills

	fight   *Fight
	hero    *view.Hero
	horizon int
	siege   bool // the quarry is warded, and must be waited out
	cure    int  // the slot of a healing draught, or -1
	stances []stance
	future  future

	best  view.Command
	least int
}

var wait = view.Command{Verb: view.Wait}

// Choose returns the command whose imagined outcome is best.
func (p *Planner) Choose(fight *Fight) view.Command {
	p.begin(fight)
	p.try(fight.Intent, -p.share(fight.Resolve)-1)
	if f := &p.future; f.Outcome() == view.Playing && f.ticks > 0 && f.lost() <= 0 && f.over() {
		return p.best // it costs only time
	}
	p.tryBlows()
	p.tryFootwork()
	p.tryEdits()
	p.trySpending()
	p.tryLures()
	for slot := range p.hero.Pack {
		p.tryItem(slot)
	}
	return p.best
}

func (p *Planner) begin(fight *Fight) {
	p.fight, p.hero, p.future.Planner = fight, &fight.View.Hero, p
	p.best, p.least = wait, 2*death
	p.cure = slices.IndexFunc(p.hero.Pack[:], func(item view.Item) bool { return Healing(&item) >= fullCure })
	p.siege = slices.ContainsFunc(fight.Start.Monsters(), func(m game.Body) bool { return p.hunts(&m) && m.Kind.Traits.Has(view.Warded) })
	p.horizon, p.stances = shortHorizon, append(p.stances[:0], stance{post: fight.Refuge})
	if p.siege {
		p.horizon, p.stances = longHorizon, append(p.stances, stance{shuns: true})
	}
}

func (p *Planner) hunts(m *game.Body) bool { return slices.Contains(p.fight.Quarry, m.ID) }

func (p *Planner) reaches(f *game.Fork, from, to grid.Point) bool {
	return f.Map().Reaches(from, to, p.hero.Blow.Range)
}

// try imagines a command that has a price, in each stance.
func (p *Planner) try(c view.Command, price int) {
	for _, st := range p.stances {
		p.tryIn(st, c, price)
	}
}

func (p *Planner) tryIn(st stance, c view.Command, price int) {
	if cost := p.future.imagine(c, st, price); cost < p.least {
		p.best, p.least = c, cost
	}
}

func (p *Planner) tryBlows() {
	start := &p.fight.Start
	for _, m := range start.Monsters() {
		blow := view.Command{Verb: view.Attack, At: m.At}
		if blow != p.fight.Intent && (p.hunts(&m) || m.Mind == view.Hunting) && p.reaches(start, p.hero.At, m.At) {
			p.try(blow, 0)
		}
	}
}

func (p *Planner) tryFootwork() {
	for _, step := range &grid.Directions {
		if c := (view.Command{Verb: view.Step, At: p.hero.At.Add(step)}); c != p.fight.Intent && p.fight.Start.CanStep(c.At) {
			p.try(c, 0)
		}
	}
	if p.fight.Intent != wait {
		p.try(wait, 0)
	}
	if timeline := p.fight.View.Timeline; len(timeline) > 0 && timeline[0].In < view.StepTicks-1 {
		p.try(view.Command{Verb: view.Listen}, 0)
	}
}
