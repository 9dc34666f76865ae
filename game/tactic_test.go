package game

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/levels/grid"
)

// A tactic gives a command when it applies. A player is a list of them, most
// urgent first.
type tactic func(*scene) (view.Command, bool)

// play follows the first tactic that applies, or else listens, until the scene
// is done or the time is up.
func (s *scene) play(ticks int, done func() bool, tactics ...tactic) *scene {
	s.t.Helper()
	for end := s.View().Now + ticks; s.View().Now < end && s.View().Outcome == view.Playing && !done(); {
		command := listen
		for _, next := range tactics {
			if chosen, applies := next(s); applies {
				command = chosen
				break
			}
		}
		if s.try(command) != "" {
			s.do(wait)
		}
	}
	return s
}

// quarry is the nearest monster worth fighting: one that is in sight or roused,
// or is the one drawn as m.
func (s *scene) quarry() (nearest ecs.ID) {
	w, hero := s.world, s.at('@')
	for id, mind := range w.Minds.All() {
		worth := id == s.id('m') || w.Seen(id) || mind.State >= view.Investigating
		if worth && !w.Follows(id) && (nearest == ecs.None || grid.Squared(hero, w.At(id)) < grid.Squared(hero, w.At(nearest))) {
			nearest = id
		}
	}
	return nearest
}

func (s *scene) perilous(p grid.Point) bool {
	return s.View().MarkAt(p) != nil || s.View().Map.At(p).Cloud.Harmful()
}

// towards is a step on the shortest way to goal, round other creatures if it can be.
func (s *scene) towards(goal grid.Point) (view.Command, bool) {
	var field grid.Field
	field.Fill(func(p grid.Point) int {
		if p != s.at('@') && s.world.CreatureAt(p) != ecs.None {
			return 4 * s.world.Map.WalkCost(p)
		}
		return s.world.Map.WalkCost(p)
	}, grid.Area, goal)
	to, ok := field.Downhill(s.at('@'))
	return view.Command{Verb: view.Step, At: to}, ok
}

func (s *scene) striking(id ecs.ID) (view.Command, bool) {
	if !s.world.Seen(id) {
		return wait, false
	}
	at := s.world.At(id)
	return view.Command{Verb: view.Attack, At: at}, s.world.Map.Reaches(s.at('@'), at, s.View().Hero.Blow.Range)
}

// closing strikes a monster, or else goes after it by way of no marks or flames.
func (s *scene) closing(id ecs.ID) (view.Command, bool) {
	if command, ok := s.striking(id); ok || !s.world.Alive(id) {
		return command, ok
	}
	command, ok := s.towards(s.world.At(id))
	return command, ok && !s.perilous(command.At)
}

// bump walks into the nearest monster, come what may.
func bump(s *scene) (view.Command, bool) {
	if s.quarry() == ecs.None {
		return wait, false
	}
	return s.towards(s.world.At(s.quarry()))
}

// fight closes with the nearest monster, minding where it treads.
func fight(s *scene) (view.Command, bool) { return s.closing(s.quarry()) }

// focus fights the monster drawn as m before any other.
func focus(s *scene) (view.Command, bool) { return s.closing(s.id('m')) }

// exploit drops everything to fight m while its guard is down.
func exploit(s *scene) (view.Command, bool) {
	command, ok := focus(s)
	return command, ok && s.is('m', view.Exposed)
}

// hold stands its ground, and strikes what comes within reach.
func hold(s *scene) (view.Command, bool) { return s.striking(s.quarry()) }

// leave makes for the stairs.
func leave(s *scene) (view.Command, bool) {
	stairs, drawn := s.places['>']
	if !drawn {
		return wait, false
	}
	return s.towards(stairs)
}

// dodge leaves a marked tile, unless there is time for a blow first, and keeps
// as near to the fight as it can.
func dodge(s *scene) (view.Command, bool) {
	hero := s.View().Hero
	if !s.perilous(hero.At) || hero.Statuses.Has(view.Rooted) {
		return wait, false
	}
	near := hero.At
	if s.quarry() != ecs.None {
		near = s.world.At(s.quarry())
	}
	var field grid.Field
	var path []grid.Point
	for p, steps := range field.Spread(s.vacant, hero.At) {
		if path != nil && steps > len(path) {
			break
		}
		if !s.perilous(p) && (path == nil || grid.Squared(p, near) < grid.Squared(path[len(path)-1], near)) {
			path = field.PathTo(p)
		}
	}
	if path == nil {
		return wait, false
	}
	mark := s.View().MarkAt(hero.At)
	if blow, ok := hold(s); ok && mark != nil && mark.In >= hero.BlowTicks+(len(path)-1)*hero.Pace {
		return blow, true
	}
	return view.Command{Verb: view.Step, At: path[0]}, true
}

func (s *scene) vacant(p grid.Point) int { return grid.StepIf(s.world.Free(s.id('@'), p)) }

// bide keeps its blow, and its turn in hand, while m is in reach but on its guard.
func bide(s *scene) (view.Command, bool) {
	_, inReach := s.striking(s.id('m'))
	return listen, inReach && s.quarry() == s.id('m') && 2*s.takes('m') <= s.View().Hero.Damage.Max
}

// pelt throws something at m while it is not yet beside the hero.
func pelt(missile string) tactic {
	return func(s *scene) (view.Command, bool) {
		throw := s.throwing(missile, 'm')
		return throw, s.alive('m') && s.gap('m') > 1 && len(s.Preview(throw).Hits) > 0
	}
}

// heckle strikes or stones whoever is in a wind-up that harm cuts short.
func heckle(s *scene) (view.Command, bool) {
	for _, job := range s.jobs(view.WindupJob) {
		if job.Move == nil || !job.Move.Fragile {
			continue
		}
		if blow, ok := s.striking(ecs.ID(job.Who.ID)); ok {
			return blow, true
		}
		throw := view.Command{Verb: view.Throw, Slot: s.slot("stone"), At: job.Who.At}
		if slices.ContainsFunc(s.Preview(throw).Hits, func(h view.Hit) bool { return h.Whom == job.Who.ID }) {
			return throw, true
		}
	}
	return wait, false
}

// meddle edits m's next job of a kind, while there are beats for it.
func meddle(verb view.EditVerb, kind view.JobKind) tactic {
	return func(s *scene) (view.Command, bool) {
		for _, job := range s.teach(verb).jobs(kind) {
			if job.Who.ID == view.ID(s.id('m')) && job.Edits.Has(verb) && s.beats() >= verb.Kind().Beats && !s.is('m', view.Exposed) && s.gap('m') == 1 {
				return view.Command{Verb: view.Edit, Edit: verb, Job: job.ID}, true
			}
		}
		return wait, false
	}
}

// forestall delays a blow that is over the hero, before any monster can edit it.
func forestall(s *scene) (view.Command, bool) {
	for _, job := range s.jobs(view.WindupJob) {
		if job.Threat && job.Edits.Has(view.DelayEdit) && s.beats() > 0 {
			return view.Command{Verb: view.Edit, Edit: view.DelayEdit, Job: job.ID}, true
		}
	}
	return wait, false
}

// thin fights any monster in sight but m.
func thin(s *scene) (view.Command, bool) {
	for _, other := range s.View().Monsters {
		if id := ecs.ID(other.ID); id != s.id('m') {
			return s.closing(id)
		}
	}
	return wait, false
}

// unheard gives no command. It keeps the Bell out of a long fight, which would otherwise be decided by wardens.
func unheard(s *scene) (view.Command, bool) {
	s.world.Clamour = 0
	return wait, false
}

// spread strikes the healthiest monster in reach, so that all fall together.
func spread(s *scene) (view.Command, bool) {
	beside := slices.DeleteFunc(slices.Clone(s.View().Monsters), func(m view.Monster) bool { return grid.Distance(m.At, s.at('@')) > 1 })
	if len(beside) == 0 {
		return wait, false
	}
	return s.striking(ecs.ID(slices.MaxFunc(beside, func(a, b view.Monster) int { return a.Health - b.Health }).ID))
}

// jink strikes m just after its turn, and is somewhere else by its next.
func jink(s *scene) (view.Command, bool) {
	if s.gap('m') > 1 || s.mind('m') == view.Asleep {
		return wait, false
	}
	if s.world.Minds.Get(s.id('m')).Goal != s.at('@') {
		return listen, s.job(view.TurnJob).In < s.View().Hero.BlowTicks
	}
	return backAway(s)
}

// backAway steps to the free tile that is furthest from m.
func backAway(s *scene) (view.Command, bool) {
	hero, foe := s.at('@'), s.at('m')
	best := foe
	for p := range grid.Disc(hero, 1) {
		if s.vacant(p) != grid.Blocked && grid.Squared(p, foe) > grid.Squared(best, foe) {
			best = p
		}
	}
	return view.Command{Verb: view.Step, At: best}, best != foe
}
