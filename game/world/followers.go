package world

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// Follows reports whether an entity is a monster on the hero's side.
func (w *World) Follows(id ecs.ID) bool { return id != w.Hero && w.Side(id) == Heroes }

// Followers is how many the hero has.
func (w *World) Followers() (n int) {
	for _, side := range w.Factions.Values() {
		if side == Heroes {
			n++
		}
	}
	return n - 1
}

// Enlist makes a monster that is awake a follower.
func (w *World) Enlist(id ecs.ID) {
	mind := w.Minds.Get(id)
	*w.Factions.Get(id) = Heroes
	mind.State, mind.Group, mind.Post, mind.Chase = view.Hunting, 0, grid.Point{}, 0
}

// SpawnFollower puts a new one by the hero, and returns ecs.None if there is no room.
func (w *World) SpawnFollower(species content.MonsterID) ecs.ID {
	if w.Followers() >= view.MaxFollowers {
		return ecs.None
	}
	id := w.SpawnMonster(species, w.HeroAt(), Mind{State: view.Hunting})
	if id != ecs.None {
		w.Enlist(id)
		w.harden(id)
	}
	return id
}

// harden gives a loyal follower the health of the present depth.
func (w *World) harden(id ecs.ID) {
	if health := w.Health.Get(id); w.Has(id, view.Loyal) {
		gain := content.Peril(w.Depth, w.Monster(id).Health) - health.Max
		health.Now, health.Max = health.Now+gain, health.Max+gain
	}
}

// landFollowers puts them round a hero who has come down the stairs.
func (w *World) landFollowers() {
	for _, id := range w.Species.Owners() {
		place, _ := w.Nearest(w.Entrance, func(p grid.Point) bool { return w.CreatureAt(p) == ecs.None && w.Map.Terrain(p).Walkable() })
		w.Put(id, place)
		*w.Trails.Get(id) = Trail{}
		w.harden(id)
		w.ScheduleTurn(id, w.Pace(id))
	}
}
