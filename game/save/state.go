package save

import (
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
)

// state is the whole of a save.
type state struct {
	Format int `json:"format"`

	Seed       uint64          `json:"seed,string"`
	Kit        string          `json:"kit"`
	Authored   bool            `json:"authored,omitzero"`
	Ghost      Ghost           `json:"ghost,omitzero"`
	Turn       int             `json:"turn"`
	Kills      int             `json:"kills"`
	Outcome    string          `json:"outcome"`
	Cause      string          `json:"cause,omitzero"`
	Lore       map[string]lore `json:"lore"`
	PastPieces []string        `json:"past_pieces,omitempty"`
	Noise      int             `json:"noise"`
	Chance     []byte          `json:"chance"`

	Floor    floor    `json:"floor"`
	Entities entities `json:"entities"`
	Timer    timer    `json:"timer"`
}

// Ghost is the wire form of a world.Ghost.
type Ghost struct {
	Name   string `json:"name"`
	Depth  int    `json:"depth"`
	Weapon string `json:"weapon"`
	Armour string `json:"armour"`
}

func describe(w *world.World) state {
	chance, _ := w.Chance.MarshalBinary() // It cannot fail.
	return state{
		Format: Format, Seed: w.Seed, Kit: w.Kit, Authored: w.Authored, Ghost: Ghost(w.Ghost),
		Turn: w.Turn, Kills: w.Kills, Outcome: w.Outcome.String(), Cause: w.Cause,
		Lore: describeLore(w.Lore), PastPieces: w.PastPieces, Noise: w.Noise, Chance: chance,
		Floor: describeFloor(&w.Floor), Entities: describeEntities(w), Timer: describeTimer(w),
	}
}

func (r *reader) world(saved *state) *world.World {
	outcome, known := Find(saved.Outcome, view.Outcomes)
	r.require(known, "its outcome is %q", saved.Outcome)
	r.text("ghost", saved.Ghost.Name)
	r.within("ghost's depth", saved.Ghost.Depth, 0, content.Floors)
	w := world.From(world.State{
		Run: world.Run{
			Seed: saved.Seed, Kit: r.text("kit", saved.Kit), Authored: saved.Authored, Ghost: world.Ghost(saved.Ghost),
			Turn: r.within("turn", saved.Turn, 0, mostTicks), Kills: r.within("kills", saved.Kills, 0, mostTicks),
			Outcome: outcome, Cause: r.text("cause of death", saved.Cause),
			Lore: readLore(saved.Lore), PastPieces: saved.PastPieces, Noise: r.amount("noise", saved.Noise),
		},
		Floor: r.floor(&saved.Floor),
		Timer: r.timer(&saved.Timer),
	})
	r.require(w.Chance.UnmarshalBinary(saved.Chance) == nil, "its random stream is cut short")
	r.entities(w, &saved.Entities)
	return world.From(w.State) // which indexes the entities by place
}
