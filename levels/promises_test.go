package levels

import (
	"cmp"
	"fmt"
	"slices"

	"knell/levels/grid"
)

// floor is a generated floor under inspection. The checks walk it with a flood
// fill of their own, and share none of the generator's reasoning.
type floor struct {
	*Blueprint
	spec    Spec
	inPiece grid.Set
	found   []string
}

func inspect(spec Spec, seed int) *floor {
	d := generate(spec, stream(seed))
	return &floor{Blueprint: &d.Blueprint, spec: spec, inPiece: d.fixed}
}

// scaled is a figure for a floor of full width, in proportion to this one's.
func (f *floor) scaled(n int) int { return n * cmp.Or(f.spec.Width, grid.Width) / grid.Width }

func (f *floor) expect(ok bool, what string, p grid.Point) {
	if !ok {
		f.found = append(f.found, fmt.Sprintf("%s: %v", what, p))
	}
}

// steps holds one more than the distance to each tile, and 0 where there is no way.
type steps [grid.Area]int

func (s *steps) reach(p grid.Point) bool { return s[grid.Index(p)] > 0 }
func (s *steps) to(p grid.Point) int     { return s[grid.Index(p)] - 1 }

func flood(open func(grid.Point) bool, from ...grid.Point) *steps {
	var s steps
	for _, p := range from {
		s[grid.Index(p)] = 1
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, step := range grid.Directions {
			if p := queue[0].Add(step); grid.InBounds(p) && !s.reach(p) && open(p) {
				s[grid.Index(p)] = s[grid.Index(queue[0])] + 1
				queue = append(queue, p)
			}
		}
	}
	return &s
}

// through lets a walker cross the given terrains too.
func (f *floor) through(also ...grid.Terrain) func(grid.Point) bool {
	return func(p grid.Point) bool { return f.Map.Terrain(p).Passable() || slices.Contains(also, f.Map.Terrain(p)) }
}

func (f *floor) tiles(terrains ...grid.Terrain) (found []grid.Point) {
	for i, tile := range &f.Map {
		if slices.Contains(terrains, tile.Terrain) {
			found = append(found, grid.PointAt(i))
		}
	}
	return found
}

func (f *floor) tagged(tag Tag) []Spot {
	return slices.DeleteFunc(slices.Clone(f.Spots), func(s Spot) bool { return s.Tag != tag })
}

// faults lists the broken promises, which hold whatever the Spec.
func (f *floor) faults() []string {
	f.found = nil
	f.checkWays()
	f.checkSpots()
	f.checkTraps()
	f.checkCrushers()
	f.checkStart()
	f.checkGoal()
	f.checkUpgrades()
	f.checkLoops()
	f.checkWidth()
	f.checkCache()
	f.checkOpening()
	return f.found
}

func (f *floor) checkWays() {
	keyless, keyed := flood(f.through(), f.Start), flood(f.through(grid.LockedDoor), f.Start)
	caged := flood(f.through(grid.LockedDoor, grid.Grate, grid.HiddenDoor), f.Start)
	for i, tile := range &f.Map {
		p := grid.PointAt(i)
		f.expect(tile.Terrain != grid.Unknown, "no terrain", p)
		f.expect(grid.Interior(p) || tile.Terrain == grid.Wall, "hole in the outer wall", p)
		f.expect(!tile.Terrain.Passable() || caged.reach(p), "cut off", p)
	}
	for _, p := range f.tiles(grid.Stairs, grid.SealedStairs) {
		f.expect(keyless.reach(p), "stairs out of reach", p)
	}
	for _, p := range f.tiles(grid.Shrine) {
		f.expect(keyed.reach(p), "shrine out of reach", p)
	}
	for _, s := range f.Spots {
		f.expect(s.Role != Item || keyed.reach(s.At) || s.Hidden, "item out of reach", s.At)
		f.expect(s.Tag != Key || keyless.reach(s.At) && s.Group == 0, "key out of reach", s.At)
	}
	f.expect(len(f.tagged(Key)) >= len(f.tiles(grid.LockedDoor)), "too few keys", f.Start)
}

func (f *floor) checkSpots() {
	var taken [Trap + 1]grid.Set
	for _, s := range f.Spots {
		on := f.Map.Terrain(s.At)
		f.expect(on.Walkable() || s.Tag == Swimmer && on == grid.DeepWater, "nothing to stand on", s.At)
		f.expect(!taken[s.Role].Has(s.At), "shared tile", s.At)
		f.expect(s.At != f.Start && on != grid.Stairs && on != grid.SealedStairs, "on the start or stairs", s.At)
		taken[s.Role].Add(s.At)
	}
}

func (f *floor) checkTraps() {
	var shunned grid.Set
	for _, s := range f.Spots {
		if s.Role != Trap {
			continue
		}
		kind := trapNamed(s.Tag)
		f.expect(kind.id != "" && slices.Index(styles, kind.from) <= slices.Index(styles, f.spec.Style), "trap out of its region", s.At)
		f.expect(grid.Squared(s.Facing, grid.Point{}) == 1, "trap faces nowhere", s.At)
		f.expect(!slices.Contains(kind.area(&draft{Blueprint: *f.Blueprint}, s), f.Start), "trap covers the start", s.At)
		if kind.weight {
			shunned.Add(s.At)
		}
	}
	open := f.through(grid.HiddenDoor)
	careful := flood(func(p grid.Point) bool { return open(p) && !shunned.Has(p) }, f.Start)
	for p := range interior().tiles() {
		f.expect(!open(p) || f.inPiece.Has(p) || shunned.Has(p) || careful.reach(p), "only reached over a trap", p)
	}
}

// checkCrushers wants a way everywhere that cuts across no more than a crusher's corner.
func (f *floor) checkCrushers() {
	var under grid.Set
	for _, s := range f.tagged(crusher) {
		under.Add(s.At)
		for _, step := range straight() {
			under.Add(s.At.Add(step))
		}
	}
	open := f.through(grid.LockedDoor)
	bold, careful := flood(open, f.Start), flood(func(p grid.Point) bool { return open(p) && !under.Has(p) }, f.Start)
	for p := range interior().tiles() {
		f.expect(!bold.reach(p) || under.Has(p) || careful.reach(p), "only reached under a crusher", p)
	}
}

func (f *floor) checkStart() {
	f.expect(f.Map.Terrain(f.Start) == grid.Floor, "start is not plain floor", f.Start)
	for p := range grid.Disc(f.Start, 1) {
		f.expect(!f.Map.Terrain(p).Pit(), "start on a brink", p)
	}
	walk, seen := flood(f.through(), f.Start), grid.NewEye(1).Look(f.Map.Opaque(), f.Start, grid.Width)
	for _, s := range f.Spots {
		near := walk.reach(s.At) && walk.to(s.At) <= 8
		f.expect(s.Role != Monster || !near && !seen.Has(s.At), "monster at the start", s.At)
	}
}

func (f *floor) checkGoal() {
	stairs, bosses := f.tiles(grid.Stairs, grid.SealedStairs), f.tagged(Boss)
	if len(stairs) != 1 {
		f.expect(false, "not one flight of stairs", f.Start)
		return
	}
	f.expect(flood(f.through(), f.Start).to(stairs[0]) >= f.scaled(45), "stairs near the start", stairs[0])
	f.expect(f.spec.Boss == (f.Map.Terrain(stairs[0]) == grid.SealedStairs), "wrong kind of stairs", stairs[0])
	if !f.spec.Boss {
		f.expect(len(bosses) == 0, "a boss unasked", f.Start)
		return
	}
	f.expect(len(bosses) == 1 && bosses[0].Posted && bosses[0].Asleep, "not one sleeping boss", stairs[0])
	open, doorways := f.through(), 0
	arena := flood(func(p grid.Point) bool { return open(p) && f.inPiece.Has(p) }, stairs[0])
	for p := range interior().tiles() {
		for _, step := range straight() {
			if q := p.Add(step); arena.reach(p) && open(q) && !f.inPiece.Has(q) {
				doorways++
			}
		}
	}
	f.expect(doorways >= 2 && arena.reach(bosses[0].At), "arena lacks a second way in, or its boss", stairs[0])
}

func (f *floor) checkUpgrades() {
	upgrades := f.tagged(Upgrade)
	f.expect(len(upgrades) == f.spec.Upgrades, "wrong number of upgrades", f.Start)
	for _, u := range upgrades {
		guarded := slices.ContainsFunc(f.tagged(Guard), func(g Spot) bool { return g.Posted && grid.Distance(g.At, u.At) == 1 })
		f.expect(u.Group == 0 && (guarded || f.inPiece.Has(u.At)), "upgrade unguarded, or in a choice", u.At)
	}
}

// checkLoops looks for obstacles of some size that stand free of the outer wall.
func (f *floor) checkLoops() {
	var seen grid.Set
	var size func(p grid.Point) int
	size = func(p grid.Point) int {
		if !grid.InBounds(p) || seen.Has(p) || f.Map.Terrain(p).Passable() {
			return 0
		}
		seen.Add(p)
		return 1 + size(p.Shift(1, 0)) + size(p.Shift(-1, 0)) + size(p.Shift(0, 1)) + size(p.Shift(0, -1))
	}
	size(grid.Pt(0, 0))
	loops := 0
	for p := range interior().tiles() {
		if size(p) >= 8 {
			loops++
		}
	}
	f.expect(loops >= f.scaled(3), "too few loops", f.Start)
}

// shortfalls lists what a floor lacks of a Spec that there is room for.
func (f *floor) shortfalls() []string {
	f.found = nil
	var loose [Trap + 1]int
	asleep := 0
	for _, s := range f.Spots {
		if f.inPiece.Has(s.At) || s.Role != Trap && s.Tag != "" {
			continue
		}
		if loose[s.Role]++; s.Asleep {
			asleep++
		}
	}
	f.expect(loose[Monster] == f.spec.Monsters && max(100*asleep-f.spec.Monsters*f.spec.Sleepers, f.spec.Monsters*f.spec.Sleepers-100*asleep) < 100, "wrong number of monsters", f.Start)
	f.expect(loose[Item] == f.spec.Items, "wrong number of items", f.Start)
	f.expect(loose[Trap] >= f.spec.Traps, "too few traps", f.Start)
	f.expect(len(slices.DeleteFunc(f.tiles(grid.Shrine), f.inPiece.Has)) == f.spec.Shrines, "wrong number of shrines", f.Start)

	stairs := f.tiles(grid.Stairs, grid.SealedStairs)[0]
	out, back := flood(f.through(), f.Start), flood(f.through(), stairs)
	for _, u := range f.tagged(Upgrade) {
		f.expect(!out.reach(u.At) || out.to(u.At)+back.to(u.At)-out.to(stairs) >= f.scaled(10), "upgrade on the way", u.At)
	}
	return f.found
}
