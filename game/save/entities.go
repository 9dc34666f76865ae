package save

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// entities keeps each list in its component's own order, which the rules follow.
// How an entity is drawn is not kept: that belongs to its kind.
type entities struct {
	Generations []uint16   `json:"generations"`
	Free        []uint32   `json:"free,omitempty"`
	Hero        uint32     `json:"hero"`
	Pack        pack       `json:"pack"`
	Places      []place    `json:"places"`
	Creatures   []creature `json:"creatures"`
	Monsters    []monster  `json:"monsters,omitempty"`
	Stolen      []loot     `json:"swag,omitempty"`
	Loot        []loot     `json:"loot,omitempty"`
	Traps       []trap     `json:"traps,omitempty"`
}

type place struct {
	ID uint32 `json:"id"`
	At point  `json:"at"`
}

type creature struct {
	ID         uint32   `json:"id"`
	Health     int      `json:"health"`
	Max        int      `json:"max"`
	Statuses   []string `json:"statuses,omitempty"`
	Trail      []point  `json:"trail,omitempty"`
	Controller string   `json:"controller"`
	Faction    string   `json:"faction"`
}

type loot struct {
	ID uint32 `json:"id"`
	item
	Seen    bool     `json:"seen,omitzero"`
	Spurned bool     `json:"spurned,omitzero"`
	Prize   bool     `json:"prize,omitzero"`
	Hums    bool     `json:"hums,omitzero"`
	Choice  int      `json:"choice,omitzero"`
	Deal    []string `json:"deal,omitempty"`
}

type trap struct {
	ID         uint32 `json:"id"`
	Kind       string `json:"kind"`
	Facing     point  `json:"facing"`
	Armed      bool   `json:"armed,omitzero"`
	Spent      bool   `json:"spent,omitzero"`
	Spotted    bool   `json:"spotted,omitzero"`
	LooksArmed bool   `json:"looks_armed,omitzero"`
}

func describeEntities(w *world.World) entities {
	saved := entities{Generations: w.Entities.Generations, Free: w.Entities.Free, Hero: uint32(w.Hero), Pack: describePack(w.Pack())}
	for id, physics := range w.Physics.All() {
		saved.Places = append(saved.Places, place{uint32(id), pointOf(physics.At)})
	}
	for id, health := range w.Health.All() {
		c := creature{ID: uint32(id), Health: health.Now, Max: health.Max, Controller: w.Input.Get(id).Controller.String(), Faction: w.Side(id).String()}
		for status := range w.StatusesOf(id).All() {
			c.Statuses = append(c.Statuses, status.String())
		}
		c.Trail = convert(w.Trails.Get(id)[:], pointOf)
		saved.Creatures = append(saved.Creatures, c)
	}
	for _, id := range w.Species.Owners() {
		saved.Monsters = append(saved.Monsters, describeMonster(w, id))
	}
	for id, stolen := range w.Stolen.All() {
		saved.Stolen = append(saved.Stolen, loot{ID: uint32(id), item: describeItem(*stolen)})
	}
	for id, l := range w.Loot.All() {
		saved.Loot = append(saved.Loot, loot{uint32(id), describeItem(l.Item), l.Seen, l.Spurned, l.Prize, l.Hums, l.Choice, describeDeal(&l.Deal)})
	}
	for id, t := range w.Traps.All() {
		saved.Traps = append(saved.Traps, trap{uint32(id), t.Kind.Kind().ID, pointOf(t.Facing), t.Armed, t.Spent, t.Spotted, t.LooksArmed})
	}
	return saved
}

func (r *reader) entities(w *world.World, saved *entities) {
	w.Entities, w.Hero = ecs.Entities{Generations: saved.Generations, Free: saved.Free}, ecs.ID(saved.Hero)
	if r.checkIDs(&w.Entities, saved.Places); r.err != nil {
		return
	}
	levels := r.kinds(w, saved)
	taken := map[world.Physics]bool{}
	for _, p := range saved.Places {
		id := ecs.ID(p.ID)
		level, kept := levels[id]
		if !kept {
			w.Entities.Destroy(id)
			continue
		}
		physics := world.Physics{At: r.tile(p.At), Level: level}
		r.require(grid.Interior(physics.At) && !taken[physics], "entity %d has no place of its own", id)
		taken[physics] = true
		w.Physics.Set(id, physics)
		w.Redraw(id)
	}
	for _, c := range saved.Creatures {
		if id := ecs.ID(c.ID); levels[id] == world.Standing {
			r.creature(w, id, &c)
		}
	}
	for id, level := range levels {
		r.require(level != world.Standing || w.Health.Has(id), "a creature has no health")
	}
	for _, stolen := range saved.Stolen {
		if id, it := ecs.ID(stolen.ID), r.item(stolen.item); it.Count > 0 && w.Species.Has(id) {
			w.Stolen.Set(id, it)
		}
	}
}

// checkIDs makes sure that the living IDs are just those with places, and the free ones are free.
func (r *reader) checkIDs(ids *ecs.Entities, places []place) {
	r.amount("number of entities", len(ids.Generations))
	r.require(len(places)+len(ids.Free) == len(ids.Generations), "its entities do not add up")
	if r.err != nil {
		return
	}
	var spare ecs.Entities
	ids.CopyTo(&spare)
	for _, p := range places {
		r.require(spare.Alive(ecs.ID(p.ID)), "entity %d is not alive, or has two places", p.ID)
		spare.Destroy(ecs.ID(p.ID))
	}
	slices.Sort(spare.Free)
	for i, slot := range spare.Free {
		r.require(int(slot) == i && spare.Generations[i]%2 == 0, "its free entities are in use")
	}
}

// kinds reads what each entity is, leaving out those of kinds that are gone.
func (r *reader) kinds(w *world.World, saved *entities) map[ecs.ID]world.Level {
	levels := map[ecs.ID]world.Level{}
	admit := func(id ecs.ID, level world.Level) bool {
		_, twice := levels[id]
		levels[id] = level
		return r.require(w.Alive(id) && !twice, "entity %d is nowhere, or is two things", id)
	}
	if admit(w.Hero, world.Standing) {
		w.Packs.Set(w.Hero, r.pack(&saved.Pack))
	}
	for i := range saved.Monsters {
		m := &saved.Monsters[i]
		if kind, ok := content.FindMonster(r.current(m.Kind)); ok && admit(ecs.ID(m.ID), world.Standing) {
			w.Species.Set(ecs.ID(m.ID), kind)
			w.Minds.Set(ecs.ID(m.ID), r.mind(m, w.Monster(ecs.ID(m.ID)).Moves))
		}
	}
	for _, l := range saved.Loot {
		if it := r.item(l.item); it.Count > 0 && admit(ecs.ID(l.ID), world.Lying) {
			w.Loot.Set(ecs.ID(l.ID), world.Loot{Item: it, Seen: l.Seen, Spurned: l.Spurned, Prize: l.Prize, Hums: l.Hums, Choice: l.Choice, Deal: r.deal(it.Kind, l.Deal)})
		}
	}
	for _, t := range saved.Traps {
		if kind, ok := content.FindTrap(r.current(t.Kind)); ok && admit(ecs.ID(t.ID), world.Sunk) {
			w.Traps.Set(ecs.ID(t.ID), world.Trap{
				Kind: kind, Facing: grid.Directions[r.direction(t.Facing)],
				Armed: t.Armed, Spent: t.Spent, Spotted: t.Spotted, LooksArmed: t.LooksArmed,
			})
		}
	}
	return levels
}

func (r *reader) creature(w *world.World, id ecs.ID, saved *creature) {
	var statuses view.StatusSet
	for _, name := range saved.Statuses {
		if status, ok := Find(r.current(name), view.Statuses); ok {
			statuses = statuses.With(status)
		}
	}
	controller, controlled := Find(saved.Controller, world.Controllers)
	faction, sided := Find(saved.Faction, world.Factions)
	r.require(controlled && sided && (controller == world.ByPlayer || w.Minds.Has(id)), "a creature is controlled by %q for %q", saved.Controller, saved.Faction)
	w.Input.Set(id, world.Input{Controller: controller})
	w.Factions.Set(id, faction)
	w.Health.Set(id, world.Health{Now: r.within("health", saved.Health, -mostAmount, mostAmount), Max: r.within("full health", saved.Max, 1, mostAmount)})
	var trail world.Trail
	copy(trail[:], convert(saved.Trail, r.tile))
	w.Trails.Set(id, trail)
	w.Statuses.Set(id, statuses)
}
