package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// stairsMending is the percentage of full health that the stairs give a follower.
const stairsMending = 50

func conjure(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	species, _ := content.FindMonster(e.Kind)
	if id := callFollower(w, species); id != ecs.None {
		afflict(w, id, view.Fleeting, e.Amount.Min)
		w.Timer.Reschedule(w.NextAct(id).Handle, w.Now())
	}
}

func callFollower(w *world.World, species content.MonsterID) ecs.ID {
	id := w.SpawnFollower(species)
	w.TellOf(id, view.Event{Kind: view.Joined, Whom: w.Who(id)})
	return id
}

func fullCompany(w *world.World) bool { return w.Followers() >= view.MaxFollowers }

// unturnable is the traits of what cannot follow, or will not.
var unturnable = view.Traits{view.Immobile, view.Aquatic, view.Tollbound, view.Bashful, view.Dreadful, view.Sealing, view.Final}

func canTurn(w *world.World, id ecs.ID) bool {
	return w.Species.Has(id) && !fullCompany(w) && !slices.ContainsFunc(w.Monster(id).Traits, unturnable.Has)
}

func winOver(w *world.World, id ecs.ID) {
	rouse(w, id, view.Hunting)
	w.Enlist(id)
}

// defect gives a turned monster back to the dungeon. It drops a blow that the hero has had no warning of.
func defect(w *world.World, id ecs.ID) {
	interrupt(w, id)
	*w.Factions.Get(id) = world.Dungeon
	w.Minds.Get(id).Goal = w.HeroAt()
}

func fade(w *world.World, id ecs.ID) {
	w.TellOf(id, view.Event{Kind: view.Faded, Whom: w.Who(id), At: w.At(id)})
	w.Remove(id)
}

// RestFollowers is what the stairs do for them. A turned monster has nobody left to go back to.
func RestFollowers(w *world.World) {
	for id, health := range w.Health.All() {
		if !w.Follows(id) {
			continue
		}
		health.Now = min(health.Now+health.Max*stairsMending/100, health.Max)
		if end := StatusEnd(w, id, view.Turned); end != nil {
			w.Timer.Cancel(end.Handle)
			setStatuses(w, id, w.StatusesOf(id).Without(view.Turned))
			w.TellOf(id, view.Event{Kind: view.Joined, Whom: w.Who(id), Status: view.Turned})
		}
	}
}

// spares reports whether a cast passes a creature by. The hero and the followers never strike each other.
func spares(w *world.World, c world.Cast, id ecs.ID) bool {
	return id != c.Owner && w.Side(id) == world.Heroes && w.Side(c.Owner) == world.Heroes && c.Move().Shape != view.Allies
}

// shelter is the follower that shares a blow at a victim, if any does.
func shelter(w *world.World, c world.Cast, victim ecs.ID) (nearest ecs.ID) {
	if victim == w.Hero && c.Ref.Table == content.OfMonster && w.Has(w.Hero, view.Sheltered) {
		for id := range w.Near(w.Hero, w.HeroAt(), 1) {
			if w.Follows(id) && (nearest == ecs.None || remoteness(w, id) < remoteness(w, nearest)) {
				nearest = id
			}
		}
	}
	return nearest
}

// ChangePlaces takes the hero a step onto a follower's tile, and the follower onto the hero's.
func ChangePlaces(w *world.World, follower ecs.ID) {
	from, to := w.HeroAt(), w.At(follower)
	w.Put(follower, from)
	Walk(w, w.Hero, to)
	arrive(w, follower)
}
