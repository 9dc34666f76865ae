package world

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

func (w *World) spawn(at grid.Point, level Level) ecs.ID {
	id := w.Entities.Create()
	w.Physics.Set(id, Physics{At: at, Level: level})
	w.index[level][grid.Index(at)] = id
	return id
}

func (w *World) spawnCreature(at grid.Point, health int, input Input, side Faction) ecs.ID {
	id := w.spawn(at, Standing)
	w.Input.Set(id, input)
	w.Factions.Set(id, side)
	w.Health.Set(id, Health{Now: health, Max: health})
	w.Trails.Set(id, Trail{})
	w.Statuses.Set(id, 0)
	return id
}

// SpawnMonster puts a monster on the free tile nearest to at that it can live
// on, and returns ecs.None if there is none close by. One that is awake acts
// after a step's time.
func (w *World) SpawnMonster(species content.MonsterID, at grid.Point, mind Mind) ecs.ID {
	const reach = 4
	kind := w.kindOf(species)
	place, ok := w.Nearest(at, func(p grid.Point) bool {
		return w.CreatureAt(p) == ecs.None && kind.Traits.Inhabit(w.Map.Terrain(p)) && (p == at || w.Occupant(p, Sunk) == ecs.None)
	})
	if !ok || grid.Distance(at, place) > reach {
		return ecs.None
	}
	id := w.spawnCreature(place, kind.Health, Input{Controller: ByMind}, Dungeon)
	w.Species.Set(id, species)
	w.Minds.Set(id, mind)
	w.Redraw(id)
	if mind.State != view.Asleep {
		w.ScheduleTurn(id, kind.Pace)
	}
	return id
}

// SpawnLoot lays an item on the nearest tile to at that has room for it.
func (w *World) SpawnLoot(loot Loot, at grid.Point) {
	stacks := loot.Choice == 0 && loot.Kind.Kind().Stacks()
	stacksOn := func(p grid.Point) *Loot {
		if there := w.Loot.Get(w.Occupant(p, Lying)); stacks && there != nil && there.Kind == loot.Kind && there.Choice == 0 {
			return there
		}
		return nil
	}
	place, ok := w.Nearest(at, func(p grid.Point) bool {
		t := w.Map.Terrain(p)
		bare := t.Walkable() && t != grid.Stairs && t != grid.SealedStairs && t != grid.Shrine && t != grid.OpenDoor
		return bare && (w.Occupant(p, Lying) == ecs.None || stacksOn(p) != nil)
	})
	switch {
	case !ok: // it fell where nothing can lie
	case stacksOn(place) != nil:
		stacksOn(place).Count += loot.Count
	default:
		id := w.spawn(place, Lying)
		w.Loot.Set(id, loot)
		w.Redraw(id)
	}
}

// TrapFits reports whether a trap can be laid on p.
func (w *World) TrapFits(p grid.Point) bool {
	there := w.Traps.Get(w.Occupant(p, Sunk))
	return w.Map.Terrain(p).Walkable() && (there == nil || there.Spent && there.Kind.Kind().Reset == 0)
}

// SpawnTrap lays an armed trap where TrapFits, in place of any spent one.
func (w *World) SpawnTrap(kind content.TrapID, at, facing grid.Point) ecs.ID {
	if spent := w.Occupant(at, Sunk); spent != ecs.None {
		w.Remove(spent)
	}
	if facing == (grid.Point{}) {
		facing = grid.Directions[0]
	}
	id := w.spawn(at, Sunk)
	w.Traps.Set(id, Trap{Kind: kind, Facing: facing, Armed: true, LooksArmed: true})
	w.Redraw(id)
	return id
}
