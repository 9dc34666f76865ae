package levels

import (
	"slices"

	"knell/levels/grid"
)

// trapKind is what a generator must know of a trap to put it somewhere sensible.
type trapKind struct {
	id     Tag
	from   Style // the first region that has it
	weight bool  // it is set off by being stepped on
	// It strikes a disc of this radius, and a line that runs so far ahead and behind.
	radius, ahead, behind int
	// suits says whether it would make play at a spot. Nil takes any.
	suits func(*draft, Spot) bool
}

const (
	powderKeg Tag = "powder-keg"
	piston    Tag = "piston"
	crusher   Tag = "crusher"
)

var trapKinds = []trapKind{
	{id: "spike-plate", from: Undercroft, weight: true},
	{id: "dart-plate", from: Undercroft, weight: true, ahead: 5, behind: 5, suits: hasLane},
	{id: "jaw-trap", from: Undercroft, weight: true},
	{id: "alarm-wire", from: Undercroft, weight: true},
	{id: "loose-vault", from: Undercroft, radius: 1, suits: hasRoom},
	{id: "pendulum", from: Undercroft, ahead: 3, behind: 3, suits: hasLane},
	{id: "sluice", from: Cisterns, weight: true, ahead: 5, suits: facesPit},
	{id: "gas-vent", from: Cisterns, weight: true, radius: 2},
	{id: "trapdoor", from: Cisterns, weight: true},
	{id: "spark-jar", from: Cisterns, radius: 1, suits: byWater},
	{id: powderKeg, from: Foundry, weight: true, radius: 2, suits: hasRoom},
	{id: "flame-jet", from: Foundry, weight: true, ahead: 5, suits: backsOnWall},
	// The disc stands in for the valve's cone, which it covers.
	{id: "steam-valve", from: Foundry, radius: 4, suits: backsOnWall},
	{id: piston, from: Clockworks, ahead: 3, suits: backsOnWall},
	{id: crusher, from: Clockworks, radius: 1, suits: hasWayRound},
	{id: "stasis-plate", from: Clockworks, weight: true, radius: 2},
	{id: "shriek-glass", from: Choir, radius: 2, suits: hasRoom},
	{id: "censer", from: Choir, weight: true, radius: 2},
}

// trapNamed returns the zero kind if there is no such trap.
func trapNamed(id Tag) trapKind {
	for _, kind := range trapKinds {
		if kind.id == id {
			return kind
		}
	}
	return trapKind{}
}

func (k trapKind) area(d *draft, s Spot) []grid.Point {
	return slices.Concat(
		slices.Collect(grid.Disc(s.At, k.radius)),
		d.lane(s.At, s.Facing, k.ahead),
		d.lane(s.At, s.Facing.Mul(-1), k.behind))
}

// lane lists the tiles after from, up to the length or to something solid other than a door.
func (d *draft) lane(from, step grid.Point, length int) []grid.Point {
	var tiles []grid.Point
	for p := from.Add(step); len(tiles) < length; p = p.Add(step) {
		if t := d.Map.Terrain(p); t.Solid() && t != grid.Door {
			break
		}
		tiles = append(tiles, p)
	}
	return tiles
}

func hasLane(d *draft, s Spot) bool { return len(d.lane(s.At, s.Facing, 3)) == 3 }
func hasRoom(d *draft, s Spot) bool { return d.elbowRoom(s.At) >= 5 }
func byWater(d *draft, s Spot) bool { return d.around(s.At, grid.Terrain.Wet) >= 3 }

func backsOnWall(d *draft, s Spot) bool {
	return d.is(s.At.Sub(s.Facing), grid.Wall) && hasRoom(d, s) && hasLane(d, s)
}

func facesPit(d *draft, s Spot) bool {
	return slices.IndexFunc(d.lane(s.At, s.Facing, 5), func(p grid.Point) bool { return d.Map.Terrain(p).Pit() }) >= 2
}

func hasWayRound(d *draft, s Spot) bool {
	for p := range grid.Disc(s.At, 2) {
		if !d.Map.Terrain(p).Walkable() || !d.vacant(p) {
			return false
		}
	}
	return true
}

// install builds a trap into the region's own architecture.
func (d *draft) install(id Tag, at, facing grid.Point) {
	if d.common(at) && !d.used.Has(at) {
		d.add(Spot{At: at, Role: Trap, Tag: id, Facing: facing})
	}
}

// clearWays takes out any installed trap that would have to be stepped on, now that the doors are where they are.
func (d *draft) clearWays() {
	d.Spots = slices.DeleteFunc(d.Spots, func(s Spot) bool {
		return s.Role == Trap && trapNamed(s.Tag).weight && d.common(s.At) && d.chokes(s.At) && d.onlyWay(s.At)
	})
}

// onlyWay reports whether p's neighbours have no other way to each other outside the set pieces, however long.
func (d *draft) onlyWay(p grid.Point) bool {
	open := func(q grid.Point) bool { return q != p && d.common(q) }
	beside := slices.DeleteFunc(slices.Collect(grid.Disc(p, 1)), func(q grid.Point) bool { return !open(q) })
	d.measure(func(q grid.Point) int { return grid.StepIf(open(q)) }, beside[:min(len(beside), 1)]...)
	return slices.ContainsFunc(beside, func(q grid.Point) bool {
		_, reached := d.field.At(q)
		return !reached
	})
}

// placeTraps lays the loose traps: the region's own as often as all the rest together.
func (d *draft) placeTraps() {
	var known, own []trapKind
	for _, kind := range trapKinds {
		if slices.Index(styles, kind.from) <= slices.Index(styles, d.spec.Style) {
			known = append(known, kind)
		}
		if kind.from == d.spec.Style {
			own = append(own, kind)
		}
	}
	const triesEach = 8
	busy, placed := d.busyTiles(), 0
	for try := 0; placed < d.spec.Traps && try < triesEach*min(d.spec.Traps, len(d.ground)); try++ {
		if d.layTrap(oneOf(d.rng, oneOf(d.rng, own, known)...), &busy) {
			placed++
		}
	}
}

func (d *draft) layTrap(kind trapKind, busy *grid.Set) bool {
	facings := straight()
	shuffle(d.rng, facings[:])
	aim := func(p grid.Point) (Spot, bool) {
		for _, facing := range facings {
			spot := Spot{At: p, Role: Trap, Tag: kind.id, Facing: facing}
			if kind.suits != nil && !kind.suits(d, spot) {
				continue
			}
			if grid.Distance(p, d.Start) > 5 || !slices.Contains(kind.area(d, spot), d.Start) {
				return spot, true
			}
		}
		return Spot{}, false
	}
	spaced := d.apartFrom(Trap, 4)
	for _, wanted := range []siting{busy.Has, d.anywhere} {
		for _, p := range d.ground {
			if !wanted(p) || !d.vacant(p) || grid.Distance(p, d.Start) < 3 || d.chokes(p) || !spaced(p) {
				continue
			}
			if spot, ok := aim(p); ok {
				d.add(spot)
				return true
			}
		}
	}
	return false
}
