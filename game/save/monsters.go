package save

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

type monster struct {
	ID       uint32         `json:"id"`
	Kind     string         `json:"kind"`
	State    string         `json:"state"`
	Goal     point          `json:"goal,omitzero"`
	Heard    bool           `json:"heard,omitzero"`
	Patience int            `json:"patience,omitzero"`
	Post     point          `json:"post,omitzero"`
	Group    int            `json:"group,omitzero"`
	Chase    int            `json:"chase,omitzero"`
	Unmasked bool           `json:"unmasked,omitzero"`
	Wakeful  int            `json:"wakeful,omitzero"`
	Yielded  int            `json:"yielded,omitzero"`
	Drawn    int            `json:"drawn,omitzero"`
	Summoned bool           `json:"summoned,omitzero"`
	Ready    map[string]int `json:"ready,omitempty"` // by the move's ID
	Route    route          `json:"route,omitzero"`
}

type route struct {
	To    point   `json:"to"`
	From  point   `json:"from"`
	Steps []point `json:"steps,omitempty"` // that are left, the next one last
}

func describeMonster(w *world.World, id ecs.ID) monster {
	kind, mind := w.Monster(id), w.Minds.Get(id)
	saved := monster{
		ID: uint32(id), Kind: kind.ID, State: mind.State.String(), Goal: pointOf(mind.Goal), Heard: mind.Heard,
		Patience: mind.Patience, Post: pointOf(mind.Post), Group: mind.Group, Chase: mind.Chase, Yielded: mind.Yielded, Drawn: mind.Drawn,
		Unmasked: mind.Unmasked, Summoned: mind.Summoned, Wakeful: mind.Wakeful, Ready: map[string]int{},
		Route: route{
			To: pointOf(mind.Route.To), From: pointOf(mind.Route.From),
			Steps: convert(mind.Route.Steps[:mind.Route.Left], func(step uint8) point { return pointOf(grid.Directions[step]) }),
		},
	}
	for i := range kind.Moves {
		if mind.Ready[i] != 0 {
			saved.Ready[kind.Moves[i].ID] = mind.Ready[i]
		}
	}
	return saved
}

func (r *reader) mind(saved *monster, moves []view.Move) world.Mind {
	state, known := Find(saved.State, view.Minds)
	r.require(known, "a monster is %q", saved.State)
	mind := world.Mind{
		State: state, Goal: r.tile(saved.Goal), Heard: saved.Heard, Patience: saved.Patience, Post: r.tile(saved.Post),
		Group: saved.Group, Chase: saved.Chase, Yielded: r.amount("yield", saved.Yielded), Drawn: r.amount("answers drawn", saved.Drawn),
		Unmasked: saved.Unmasked, Summoned: saved.Summoned, Wakeful: saved.Wakeful,
		Route: world.Route{To: r.tile(saved.Route.To), From: r.tile(saved.Route.From)},
	}
	mind.Route.Left = copy(mind.Route.Steps[:], convert(saved.Route.Steps, r.direction))
	for i := range moves {
		mind.Ready[i] = saved.Ready[moves[i].ID]
	}
	return mind
}

// direction returns a step's place in grid.Directions.
func (r *reader) direction(step point) uint8 {
	i := slices.Index(grid.Directions[:], grid.Pt(step[0], step[1]))
	r.require(i >= 0, "%v is not a direction", step)
	return uint8(max(i, 0))
}
