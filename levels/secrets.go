package levels

import (
	"slices"

	"knell/levels/grid"
)

// castShadows puts some of the monsters, and the ground round them, in the dark.
func (d *draft) castShadows() {
	const reach = 5 // steps
	left := d.spec.Shadows
	for _, i := range d.rng.Perm(len(d.Spots)) {
		if spot := d.Spots[i]; left > 0 && spot.Party {
			left--
			pool := d.stepsFrom(reach, spot.At)
			for p := range pool.All() {
				d.Map[grid.Index(p)].Dark = d.Map[grid.Index(p)].Dark || !d.home.Has(p)
			}
		}
	}
}

// placeOpening posts a party in the open, on the way to the stairs and as near to the start as any monster may be.
func (d *draft) placeOpening(stairs grid.Point) bool {
	if !d.spec.Opening {
		return true
	}
	const furthest = 22 // steps
	d.measure(d.Map.WalkCost, stairs)
	back := d.field
	d.measure(d.Map.WalkCost, d.Start)
	onTheWay := func(p grid.Point) bool {
		steps, _ := back.At(p)
		return d.distance(p)+steps <= d.distance(stairs)+4
	}
	near := func(steps int) siting { return func(p grid.Point) bool { return d.distance(p) <= steps } }
	need := func(p grid.Point) bool {
		return d.awayFromHome(p) && near(furthest)(p) && !d.Map.At(p).Dark && d.elbowRoom(p) >= 5
	}
	at, ok := d.find(need, d.apartFrom(Monster, 6), onTheWay, near(furthest*2/3), d.inTheOpen)
	if !ok {
		return false
	}
	d.add(Spot{At: at, Role: Monster, Tag: Opening, Posted: true})
	const choices, group = 2, 1 // No set piece's items have this group.
	beyond := func(p grid.Point) bool { return d.distance(p) > d.distance(at) }
	for range choices {
		gift, ok := d.find(func(p grid.Point) bool { return grid.Distance(p, at) <= 2 && d.distance(p) <= d.distance(at)+2 }, beyond)
		if !ok {
			return false
		}
		d.add(Spot{At: gift, Role: Item, Tag: Instrument, Group: group})
	}
	return true
}

// hideCache digs a closet behind a hidden door, in rock that is thick enough to show no sign of it.
func (d *draft) hideCache() bool {
	if d.spec.Cache == "" {
		return true
	}
	steps := straight()
	way := func(p grid.Point) int {
		return slices.IndexFunc(steps[:], func(step grid.Point) bool { return d.holdsCloset(p, step) })
	}
	at, ok := d.find(func(p grid.Point) bool { return way(p) >= 0 }, d.awayFromHome)
	if !ok {
		return false
	}
	inwards := steps[way(at)]
	closet := at.Add(inwards.Mul(2))
	d.set(at.Add(inwards), grid.HiddenDoor)
	d.set(closet, grid.Floor)
	d.add(Spot{At: closet, Role: Item, Tag: d.spec.Cache, Hidden: true})
	return true
}

func (d *draft) holdsCloset(from, inwards grid.Point) bool {
	closet := from.Add(inwards.Mul(2))
	if !d.editable(closet) || !d.editable(from.Add(inwards)) {
		return false
	}
	return d.around(closet, func(t grid.Terrain) bool { return t == grid.Wall }) == len(grid.Directions) && d.is(closet, grid.Wall)
}
