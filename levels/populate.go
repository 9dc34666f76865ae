package levels

import (
	"slices"

	"knell/levels/grid"
)

const (
	minJourney = 45 // steps from the start to the stairs
	minAside   = 14 // steps that fetching an upgrade adds to that journey
	homeSteps  = 8  // round the start, where no monster begins
)

// populate puts everything on a finished map, and reports whether all that
// must be there found a place.
func (d *draft) populate() bool {
	d.ground = make([]grid.Point, 0, maxWalkable)
	for p := range interior().tiles() {
		if d.editable(p) && d.Map.Terrain(p).Loose() {
			d.ground = append(d.ground, p)
		}
	}
	shuffle(d.rng, d.ground)
	for _, spot := range d.Spots {
		d.note(spot)
	}
	stairs, ok := d.placeStairs()
	if !ok || !d.placeStart(stairs) {
		return false
	}
	if !d.placeUpgrades(stairs) || !d.placeKeys() {
		return false
	}
	for range d.spec.Shrines {
		if p, ok := d.find(d.anywhere, d.awayFromHome, d.inTheOpen); ok {
			d.furnish(p, grid.Shrine)
		}
	}
	d.strew(stairs)
	d.placeTraps()
	d.scatter(d.spec.Items, Spot{Role: Item}, d.anywhere, d.inNook)
	first := len(d.Spots)
	d.scatter(d.spec.Monsters, Spot{Role: Monster, Party: true}, d.awayFromHome, d.inTheOpen)
	loose := d.Spots[first:]
	for i := range (len(loose)*d.spec.Sleepers + d.rng.IntN(100)) / 100 {
		loose[i].Asleep = true
	}
	d.castShadows()
	return d.placeOpening(stairs) && d.hideCache()
}

func (d *draft) add(spot Spot) {
	d.Spots = append(d.Spots, spot)
	d.note(spot)
}

func (d *draft) note(spot Spot) {
	d.used.Add(spot.At)
	if spot.Role == Trap {
		for _, p := range trapNamed(spot.Tag).area(d, spot) {
			d.danger.Add(p)
		}
	}
}

func (d *draft) furnish(p grid.Point, t grid.Terrain) {
	d.set(p, t)
	d.used.Add(p)
}

func (d *draft) placeStairs() (grid.Point, bool) {
	if d.spec.Boss {
		return d.Map.Find(grid.SealedStairs)
	}
	nearEnd := func(columns int) siting {
		return func(p grid.Point) bool { return min(p.X-d.bounds.x, d.bounds.x+d.bounds.w-1-p.X) < d.scaled(columns) }
	}
	p, ok := d.find(func(p grid.Point) bool { return d.elbowRoom(p) >= 5 && !d.chokes(p) }, nearEnd(24), nearEnd(14), d.inTheOpen)
	if ok {
		d.furnish(p, grid.Stairs)
	}
	return p, ok
}

// fitToStart wants dry, empty ground, where a mistaken first step does no harm.
func (d *draft) fitToStart(p grid.Point) bool {
	return d.is(p, grid.Floor) && d.vacant(p) && d.elbowRoom(p) >= 5 && !d.chokes(p) && d.around(p, grid.Terrain.Pit) == 0
}

// placeStart looks for a tile far from the stairs that no set piece's monster overlooks.
func (d *draft) placeStart(stairs grid.Point) bool {
	var posts []grid.Point
	for _, spot := range d.Spots {
		if spot.Role == Monster {
			posts = append(posts, spot.At)
		}
	}
	watched := d.stepsFrom(homeSteps, posts...)
	d.measure(d.Map.WalkCost, stairs)
	furthest := 0
	for _, p := range d.ground {
		furthest = max(furthest, d.distance(p))
	}
	var candidates []grid.Point
	for _, p := range d.ground {
		if d.distance(p) >= max(d.scaled(minJourney), furthest*3/4) && !watched.Has(p) && d.fitToStart(p) {
			candidates = append(candidates, p)
		}
	}
	eye, opaque := grid.NewEye(1), d.Map.Opaque()
	for _, p := range candidates[:min(len(candidates), 6)] {
		d.home = eye.Look(opaque, p, grid.Width)
		if slices.ContainsFunc(posts, d.home.Has) {
			continue
		}
		doorstep := d.stepsFrom(homeSteps, p)
		for q := range doorstep.All() {
			d.home.Add(q)
		}
		d.Start = p
		d.used.Add(p)
		return true
	}
	return false
}

// placeUpgrades keeps those of the set pieces' upgrades that are wanted and
// far enough from the way, makes treasures of the rest, and posts a guard over
// each one more that is needed.
func (d *draft) placeUpgrades(stairs grid.Point) bool {
	d.measure(d.keyCost, stairs)
	back := d.field
	d.measure(d.keyCost, d.Start)
	detour := func(p grid.Point) int {
		steps, _ := back.At(p)
		return d.distance(p) + steps - d.distance(stairs)
	}
	wanted := d.spec.Upgrades
	for i, spot := range d.Spots {
		switch {
		case spot.Tag != Upgrade:
		case wanted > 0 && detour(spot.At) >= d.aside:
			wanted--
		default:
			d.Spots[i].Tag = Treasure
		}
	}
	for ; wanted > 0; wanted-- {
		at, ok := d.find(
			func(p grid.Point) bool {
				return detour(p) >= d.aside && d.awayFromHome(p) && d.around(p, grid.Terrain.Loose) >= 3
			},
			d.apartFrom(Item, 6), d.inNook,
			func(p grid.Point) bool { return detour(p) >= d.aside*3/2 })
		if !ok {
			return false
		}
		d.add(Spot{At: at, Role: Item, Tag: Upgrade})
		post, ok := d.find(
			func(p grid.Point) bool { return grid.Distance(p, at) == 1 && d.awayFromHome(p) },
			func(p grid.Point) bool { return detour(p) < detour(at) })
		if !ok {
			return false
		}
		d.add(Spot{At: post, Role: Monster, Tag: Guard, Party: true, Posted: true, Asleep: !d.oneIn(3)})
	}
	return true
}

// placeKeys adds a key for each locked door that its set piece brought none for.
func (d *draft) placeKeys() bool {
	missing := 0
	for i := range d.Map {
		if d.Map[i].Terrain == grid.LockedDoor {
			missing++
		}
	}
	for _, spot := range d.Spots {
		if spot.Tag == Key {
			missing--
		}
	}
	return d.scatter(missing, Spot{Role: Item, Tag: Key}, d.awayFromHome, d.inNook)
}
