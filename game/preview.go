package game

import (
	"slices"

	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Preview tells what a command would do. It runs the real rules, with the
// greatest rolls and again with the least, on a copy of the world that holds
// only what the hero knows.
func (g *Game) Preview(command view.Command) view.Preview {
	first := world.Trial{High: world.AllRolls}
	most := g.preview(command, &first)
	rolled := first.Rolled
	// A hard blow may kill what a soft one leaves to strike back, so if the hero
	// both gives and takes, the rolls are also tried one high and one low.
	for _, high := range [...]world.Rolls{0, world.HarmToHero, world.OtherRolls} {
		if rolled == 0 || high != 0 && rolled != world.AllRolls {
			break
		}
		trial := world.Trial{High: high}
		widen(&most, g.preview(command, &trial))
		rolled |= trial.Rolled
	}
	// Which of several victims dies decides what answers, and at whom, so the first few rolls are tried in every mix.
	const mixed = 4
	for lowered := uint(1); first.Others > 1 && lowered < 1<<min(first.Others, mixed); lowered++ {
		widen(&most, g.preview(command, &world.Trial{High: world.AllRolls, Lowered: lowered}))
	}
	return most
}

// widen makes a preview cover another outcome too.
func widen(p *view.Preview, other view.Preview) {
	p.Danger = view.Range{Min: min(p.Danger.Min, other.Danger.Min), Max: max(p.Danger.Max, other.Danger.Max)}
	p.Lethal = p.Lethal || other.Lethal
	p.Hearers = distinct(append(p.Hearers, other.Hearers...))
	// What a kill sets off, or cuts short, comes with only some rolls.
	for _, hit := range other.Hits {
		hitOn(&p.Hits, hit.Whom)
	}
	for i := range p.Hits {
		harm, otherwise := &p.Hits[i].Damage, hitOn(&other.Hits, p.Hits[i].Whom).Damage
		*harm = view.Range{Min: min(harm.Min, otherwise.Min), Max: max(harm.Max, otherwise.Max)}
	}
}

// hitOn finds the hit on a monster, and adds one of no harm if there is none.
func hitOn(hits *[]view.Hit, whom view.ID) *view.Hit {
	i := slices.IndexFunc(*hits, func(h view.Hit) bool { return h.Whom == whom })
	if i < 0 {
		i, *hits = len(*hits), append(*hits, view.Hit{Whom: whom})
	}
	return &(*hits)[i]
}

func distinct(ids []view.ID) []view.ID {
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (g *Game) preview(command view.Command, trial *world.Trial) view.Preview {
	if g.spare == nil {
		g.spare = world.Spare(1)
	}
	w := g.spare
	w.Trial = trial
	copyKnown(g.world, w, aimOf(g.world, command))
	return g.try(w, keepSecret(w, command))
}

// aimOf is the tile that a command is aimed at, or else the hero's own.
func aimOf(w *world.World, command view.Command) grid.Point {
	if grid.Interior(command.At) {
		return command.At
	}
	return w.HeroAt()
}

func (g *Game) try(w *world.World, command view.Command) view.Preview {
	clamour, issued := w.Clamour, w.Timer.Issued()
	result := act(w, command)
	p := view.Preview{Refusal: result.Refusal, Ticks: result.Ticks, Noise: w.Noise, Clamour: w.Clamour - clamour}
	if result.Refusal != "" || w.Leaving {
		return p
	}
	p.Hearers = distinct(slices.Clone(w.Trial.Hearers))
	for i := range w.Events {
		noteAction(&p, &w.Events[i])
	}
	if command.Verb == view.Edit || command.Verb == view.Choose {
		p.After = viewOf(w)
	}
	if command.Verb == view.Edit {
		g.noteBlows(&p, w, editedBlows(w, command, issued))
	}

	start := w.Now()
	runJobs(w, command, nil)
	if command.Verb == view.Listen {
		p.Ticks = w.Now() - start
	}
	for i := range w.Events {
		if event := &w.Events[i]; event.Kind == view.Harmed && event.Whom.Hero {
			p.Danger.Min, p.Danger.Max = p.Danger.Min+event.Amount, p.Danger.Max+event.Amount
		}
	}
	p.Lethal = w.Outcome == view.Died
	return p
}

// noteAction adds to a preview one event of the command itself.
func noteAction(p *view.Preview, event *view.Event) {
	switch event.Kind {
	case view.Flew:
		p.Path = slices.Clone(event.Tiles)
	case view.Landed, view.WoundUp, view.Triggered, view.Exploded:
		for _, tile := range event.Tiles {
			if (event.Move == nil || event.Move.Shape != view.Self) && !slices.Contains(p.Area, tile) {
				p.Area = append(p.Area, tile)
			}
		}
	case view.Harmed, view.Ambushed:
		noteHit(p, event)
	default:
	}
}

// noteHit adds an event's harm, unless that is to the hero.
func noteHit(p *view.Preview, event *view.Event) {
	if event.Whom.Hero {
		return
	}
	harm := &hitOn(&p.Hits, event.Whom.ID).Damage
	harm.Min, harm.Max = harm.Min+event.Amount, harm.Max+event.Amount
}
