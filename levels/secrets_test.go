package levels

import (
	"slices"

	"knell/levels/grid"
)

func (f *floor) checkWidth() {
	left, right := grid.Width, 0
	for i, tile := range &f.Map {
		if x := grid.PointAt(i).X; tile.Terrain != grid.Wall {
			left, right = min(left, x), max(right, x)
		}
	}
	const walls = 2
	f.expect(right-left+1+walls <= f.scaled(grid.Width), "too wide", grid.Pt(left, right))
}

// checkCache wants one closet that only its hidden door leads to, with a tile to knock from.
func (f *floor) checkCache() {
	doors := f.tiles(grid.HiddenDoor)
	caches := slices.DeleteFunc(slices.Clone(f.Spots), func(s Spot) bool { return !s.Hidden })
	if wanted := min(len(f.spec.Cache), 1); len(doors) != wanted || len(caches) != wanted {
		f.expect(false, "wrong number of caches", f.Start)
		return
	}
	for i, cache := range caches {
		f.expect(cache.Tag == f.spec.Cache && grid.Distance(cache.At, doors[i]) == 1, "cache is not behind its door", cache.At)
		for _, step := range grid.Directions {
			f.expect(f.Map.Terrain(cache.At.Add(step)).Looks() == grid.Wall, "cache shows", cache.At)
		}
		f.expect(flood(f.through(grid.HiddenDoor), f.Start).reach(cache.At), "cache out of reach", cache.At)
	}
}

// checkOpening wants a party awake in the light, a short walk from the start, with a choice of instruments by it.
func (f *floor) checkOpening() {
	parties, gifts := f.tagged(Opening), f.tagged(Instrument)
	if !f.spec.Opening || len(parties) != 1 {
		f.expect(!f.spec.Opening && len(parties)+len(gifts) == 0, "wrong number of opening parties", f.Start)
		return
	}
	party, walk := parties[0], flood(f.through(), f.Start)
	f.expect(walk.reach(party.At) && walk.to(party.At) <= 25, "opening far from the start", party.At)
	f.expect(party.Posted && !party.Asleep && !f.Map.At(party.At).Dark, "opening cannot be found", party.At)
	f.expect(len(gifts) > 1, "no choice of instruments", party.At)
	for _, s := range f.Spots {
		if s.Role == Item && len(gifts) > 0 && (s.Tag == Instrument || s.Group == gifts[0].Group) {
			f.expect(s.Tag == Instrument && s.Group != 0 && s.Group == gifts[0].Group && grid.Distance(s.At, party.At) <= 2, "stray in the opening's choice", s.At)
		}
	}
}
