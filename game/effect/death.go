package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// End finishes the run, unless it has already finished.
func End(w *world.World, outcome view.Outcome, cause string) {
	if w.Outcome != view.Playing {
		return
	}
	w.Outcome, w.Cause = outcome, cause
	switch outcome {
	case view.Won:
		Play(w, "victory")
	case view.Died:
		Play(w, "hero-death")
	default:
	}
}

func perish(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) { kill(w, id, blame{}) }

func kill(w *world.World, id ecs.ID, b blame) {
	w.TellOf(id, b.event(w, view.Killed, id))
	if id == w.Hero {
		w.Health.Get(id).Now = 0
		End(w, view.Died, b.id(w))
		return
	}

	at, traits := w.At(id), w.Monster(id).Traits
	lastActs := reactions(w, id, view.OnDeath, at)
	mourners := w.Allies(id, at, view.MonsterSight)
	if heroic(w, b.cast) && (w.Drowned || unaware(w, id)) {
		earn(w, id, view.KilledUnheard)
	}
	Raise(w, view.OnKill, id)
	dropBelongings(w, id)
	makeNoise(w, noise{source: id, at: at, loudness: 3, sound: "death", routine: true})
	if b != (blame{}) && isEnemy(w, id) {
		w.Kills++
	}
	w.Remove(id)

	for _, c := range lastActs {
		Begin(w, c)
	}
	for _, mourner := range mourners {
		React(w, mourner, view.OnAllyDeath, at)
	}
	switch {
	case traits.Has(view.Final):
		Play(w, "bell-crack")
		End(w, view.Won, "")
	case traits.Has(view.Sealing):
		unseal(w)
	}
}

func dropBelongings(w *world.World, id ecs.ID) {
	if stolen := w.Stolen.Get(id); stolen != nil {
		w.SpawnLoot(world.Loot{Item: *stolen}, w.At(id))
	}
	if w.IsGhost(id) {
		for _, gear := range w.Ghost.Gear() {
			w.SpawnLoot(world.Loot{Item: world.NewItem(gear, 1)}, w.At(id))
		}
	}
}

// unseal opens a boss's stairs, and leaves a casket beside them.
func unseal(w *world.World) {
	stairs, ok := w.Map.Find(grid.SealedStairs)
	if !ok {
		return
	}
	w.SetTerrain(stairs, grid.Stairs)
	w.Memory.SetTerrain(stairs, grid.Stairs)
	w.SpawnLoot(world.Loot{Item: world.NewItem(content.Casket, 1), Seen: true}, stairs)
	w.Tell(view.Event{Kind: view.Unsealed, At: stairs})
	Play(w, "rumble")
}
