package game

import (
	"math/rand/v2"
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/sched"
)

// Preview tells what a command would do. It runs the real rules, with the
// greatest rolls and again with the least, on a copy of the world that holds
// only what the hero knows.
func (g *Game) Preview(command view.Command) view.Preview {
	first := world.Trial{High: world.AllRolls}
	most := preview(g.world, command, &first)
	rolled := first.Rolled
	// A hard blow may kill what a soft one leaves to strike back, so if the hero
	// both gives and takes, the rolls are also tried one high and one low.
	for _, high := range [...]world.Rolls{0, world.HarmToHero, world.OtherRolls} {
		if rolled == 0 || high != 0 && rolled != world.AllRolls {
			break
		}
		trial := world.Trial{High: high}
		widen(&most, preview(g.world, command, &trial))
		rolled |= trial.Rolled
	}
	return most
}

// widen makes a preview cover another outcome too.
func widen(p *view.Preview, other view.Preview) {
	p.Danger = view.Range{Min: min(p.Danger.Min, other.Danger.Min), Max: max(p.Danger.Max, other.Danger.Max)}
	p.Lethal = p.Lethal || other.Lethal
	p.Hearers = distinct(append(p.Hearers, other.Hearers...))
	for i := range p.Hits {
		if j := slices.IndexFunc(other.Hits, func(h view.Hit) bool { return h.Whom == p.Hits[i].Whom }); j >= 0 {
			p.Hits[i].Damage.Min = min(p.Hits[i].Damage.Min, other.Hits[j].Damage.Min)
		}
	}
}

func distinct(ids []view.ID) []view.ID {
	slices.Sort(ids)
	return slices.Compact(ids)
}

func preview(w *world.World, command view.Command, trial *world.Trial) (p view.Preview) {
	w.Suppose(trial, func() {
		forgetTheUnknown(w)
		p = try(w, keepSecret(&w.State, command))
	})
	return p
}

// forgetTheUnknown takes out of the world all that the hero cannot know.
func forgetTheUnknown(w *world.World) {
	var jobs []sched.Handle
	for entry := range w.Timer.All() {
		if !effect.Known(w, &entry.Job) {
			jobs = append(jobs, entry.Handle)
		}
	}
	for _, handle := range jobs {
		w.Timer.Cancel(handle)
	}
	for _, id := range slices.Clone(w.Physics.Owners()) {
		trap, loot := w.Traps.Get(id), w.Loot.Get(id)
		if trap != nil && !trap.Spotted || loot != nil && !loot.Seen || w.Species.Has(id) && !w.Seen(id) {
			forget(w, id)
		} else if trap != nil {
			trap.Armed = trap.LooksArmed
		}
	}
	w.Map, w.Chance = knownMap(w), rand.PCG{}
	w.SightChanged()
}

// keepSecret stops a preview from telling what an untried tonic or score does:
// using one shows as a wait, and throwing one as a toss of any small thing.
func keepSecret(known *world.State, command view.Command) view.Command {
	slots := known.Packs.Get(known.Hero).Slots[:]
	if command.Slot < 0 || command.Slot >= len(slots) || slots[command.Slot].Count == 0 || known.Lore[slots[command.Slot].Kind].Known {
		return command
	}
	slots[command.Slot].Kind = content.ItemsOf(view.Key)[0] // a kind with no moves of its own
	if command.Verb == view.Use {
		return view.Command{Verb: view.Wait}
	}
	return command
}

// forget removes an entity, but leaves the marks that the hero sees it has made.
func forget(w *world.World, id ecs.ID) {
	for entry := range w.Timer.All() {
		if entry.Job.Owner == id && entry.Job.Strikes() {
			entry.Job.Loose = true
		}
	}
	w.Remove(id)
}

func try(w *world.World, command view.Command) view.Preview {
	result := act(w, command)
	p := view.Preview{Refusal: result.Refusal, Ticks: result.Ticks, Noise: w.Noise}
	if result.Refusal != "" || w.Leaving {
		return p
	}
	p.Hearers = distinct(slices.Clone(w.Trial.Hearers))
	for i := range w.Events {
		noteAction(&p, &w.Events[i])
	}

	start, listening := w.Now(), command.Verb == view.Listen
	runJobs(w, listening, func(job world.Job) {
		if job.Kind != view.TurnJob {
			effect.Run(w, job)
		}
	})
	if listening {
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
		p.Path = event.Tiles
	case view.Landed, view.WoundUp, view.Triggered, view.Exploded:
		for _, tile := range event.Tiles {
			if (event.Move == nil || event.Move.Shape != view.Self) && !slices.Contains(p.Area, tile) {
				p.Area = append(p.Area, tile)
			}
		}
	case view.Harmed, view.Ambushed:
		if event.Whom.Hero {
			return
		}
		i := slices.IndexFunc(p.Hits, func(h view.Hit) bool { return h.Whom == event.Whom.ID })
		if i < 0 {
			i, p.Hits = len(p.Hits), append(p.Hits, view.Hit{Whom: event.Whom.ID})
		}
		p.Hits[i].Damage.Min += event.Amount
		p.Hits[i].Damage.Max += event.Amount
	default:
	}
}
