package control

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

func (r *Run) mapPrompt(d draft, tiles []grid.Point) *Prompt {
	p := &Prompt{Form: OnMap, Title: words.Aiming(r.v, d.Command), Key: r.verbKey(d.Edit)}
	p.Tile = func(at grid.Point) Option {
		d.At = at
		return Option{Order: r.offer(d), At: at}
	}
	for _, at := range tiles {
		p.Options = append(p.Options, p.Tile(at))
	}
	return p
}

// aimAt starts on a monster that would be hurt; of those, on the one aimed at last, or else one that hunts.
func (r *Run) aimAt(d draft, tiles []grid.Point) Order {
	p := r.mapPrompt(d, tiles)
	return p.rank(func(i int) int {
		m := r.v.MonsterAt(p.Options[i].At)
		if m == nil {
			return 0
		}
		return score(p.Options[i].Preview.Harms(m.ID), m.ID == r.target, m.Mind == view.Hunting, true)
	})
}

func (r *Run) askFoe(d draft) Order {
	order := r.aimAt(d, r.foes())
	order.Prompt.Optional = true
	return order
}

// askTile tries monsters, then armed traps in sight. A trap to lay goes beside the hero, on their side.
func (r *Run) askTile(d draft) Order {
	hero := r.v.Hero.At
	var traps []grid.Point
	for i := range r.v.Traps {
		if trap := &r.v.Traps[i]; trap.Armed && r.v.Visible.Has(trap.At) {
			traps = append(traps, trap.At)
		}
	}
	tiles := append(r.foes(), grid.NearestFirst(hero, traps)...)
	if d.Verb == view.Use && r.v.Hero.Pack[d.Slot].Kind.Class == view.Device {
		tiles = grid.NearestFirst(append(tiles, hero)[0], r.neighbours())
	}
	return r.aimAt(d, tiles)
}

// askNeighbour offers the tiles beside the hero that the rules accept. If there are none, it gives the most telling reason.
func (r *Run) askNeighbour(d draft) Order {
	p, usual := r.mapPrompt(d, r.neighbours()), r.offer(d)
	refused := usual
	p.Options = slices.DeleteFunc(p.Options, func(o Option) bool {
		if o.Refusal != nil && o.Preview.Refusal != usual.Preview.Refusal {
			refused = o.Order
		}
		return o.Refusal != nil
	})
	if len(p.Options) == 0 {
		return refused
	}
	p.Obvious = len(p.Options) == 1
	return Order{Prompt: p}
}

func (r *Run) neighbours() (tiles []grid.Point) {
	for _, step := range grid.Directions {
		tiles = append(tiles, r.v.Hero.At.Add(step))
	}
	return tiles
}
