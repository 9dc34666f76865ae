package game

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
	"knell/levels"
	"knell/levels/grid"
)

// eachFloor calls visit on every floor of some seeds' dungeons.
func eachFloor(seeds int, visit func(w *world.World, where string)) {
	for seed := range uint64(seeds) {
		w := world.New(seed, content.Kits[0])
		for depth := 1; depth <= Floors; depth++ {
			enterDepth(w, depth)
			visit(world.From(w.Clone()), fmt.Sprintf("seed %d, depth %d", seed, depth))
			w.Events = nil
		}
	}
}

// requireWays fails unless the hero can walk to the stairs and to every key
// with no key, and to all else with the keys and a knock.
func requireWays(t *testing.T, w *world.World, where string) {
	t.Helper()
	var free, unlocked grid.Field
	free.Fill(w.Map.WalkCost, grid.Area, w.HeroAt())
	unlocked.Fill(func(p grid.Point) int {
		if t := w.Map.Terrain(p); t == grid.LockedDoor || t == grid.HiddenDoor {
			return 1
		}
		return w.Map.WalkCost(p)
	}, grid.Area, w.HeroAt())
	reach := func(field *grid.Field, p grid.Point, what string) {
		if _, ok := field.At(p); !ok {
			require.Failf(t, "no way", "to the %s at %v: %s", what, p, where)
		}
	}
	goals := 0
	for i, tile := range &w.Map {
		if tile.Terrain == grid.Stairs || tile.Terrain == grid.SealedStairs {
			goals++
			reach(&free, grid.PointAt(i), "stairs")
		}
	}
	require.Equal(t, min(Floors-w.Depth, 1), goals, where)
	for id, loot := range w.Loot.All() {
		if reach(&unlocked, w.At(id), loot.Kind.Kind().Name); loot.Kind.Kind().Class == view.Key {
			reach(&free, w.At(id), "key")
		}
	}
	for id, species := range w.Species.All() {
		if slices.Contains(species.Kind().Tags, levels.Boss) {
			reach(&free, w.At(id), "boss")
		}
	}
}

func TestEveryFloorIsPopulatedAndCanBeWalked(t *testing.T) {
	eachFloor(testsize.Pick(12, 1000), func(w *world.World, where string) {
		require.NoError(t, w.Check(), where)
		requireWays(t, w, where)
		bosses := 0
		for _, species := range w.Species.Values() {
			if traits := species.Kind().Traits; traits.Has(view.Sealing) || traits.Has(view.Final) {
				bosses++
			}
		}
		if w.Depth%content.FloorsPerRegion == 0 || w.Depth == Floors {
			bosses--
		}
		require.Zero(t, bosses, where)
		if w.Depth < Floors {
			require.NotZero(t, w.Species.Len()*w.Loot.Len()*w.Traps.Len(), where)
		}
	})
}

func TestTrapsAndMachinesCloseNoWay(t *testing.T) {
	const floors = 10_000
	eachFloor(testsize.Pick(4, floors/Floors), func(w *world.World, where string) {
		*w.Health.Get(w.Hero) = world.Health{Now: sturdy, Max: sturdy}
		for id, trap := range w.Traps.All() {
			effect.Trigger(w, w.At(id), trap.Kind.Kind().Triggers[0])
		}
		// Monsters stay where they are, so that only the floor itself acts.
		w.Timer.CancelFunc(func(job world.Job) bool { return job.Kind == view.TurnJob })
		for entry := range w.Timer.Flush(w.Now() + 400) {
			if entry.Job.Kind != view.TurnJob {
				effect.Run(w, entry.Job)
			}
		}
		if w.Outcome == view.Playing {
			requireWays(t, w, where)
		}
	})
}

// onOffer takes the hero to each workbench and casket, and lists the items that they hold.
func onOffer(w *world.World) (items []content.ItemID) {
	for id, loot := range w.Loot.All() {
		if loot.Kind.Kind().Class.Offers() && w.Free(w.Hero, w.At(id)) {
			w.Put(w.Hero, w.At(id))
			w.Observe()
			items = append(items, loot.Deal.Items[:loot.Deal.ItemCount]...)
		}
	}
	return items
}

func TestEveryKindAppears(t *testing.T) {
	met := map[string]bool{"ghost": true}
	var meet func(*view.Kind)
	meet = func(kind *view.Kind) {
		if met[kind.ID] {
			return
		}
		met[kind.ID] = true
		for _, move := range kind.Moves {
			for _, e := range move.Effects {
				if brought, ok := content.FindKind(e.Kind); ok {
					meet(brought)
				}
			}
		}
	}
	for _, kit := range Kits() {
		meet(&kit.Knack.Kind)
		meet(&Keystone(kit.Knack.Family).Kind)
	}
	eachFloor(40, func(w *world.World, _ string) {
		// What is on offer and what the Bell sends are brought out by the rules.
		effect.Clamour(w, w.Meter().Marks[view.WardenMark])
		for _, offered := range onOffer(w) {
			meet(&offered.Kind().Kind)
		}
		for _, species := range w.Species.Values() {
			meet(&species.Kind().Kind)
		}
		for _, loot := range w.Loot.Values() {
			meet(&loot.Kind.Kind().Kind)
		}
		for _, trap := range w.Traps.Values() {
			meet(&trap.Kind.Kind().Kind)
		}
	})
	for _, kind := range content.Monsters {
		assert.True(t, met[kind.ID], kind.ID)
	}
	for _, kind := range content.Items {
		assert.True(t, met[kind.ID], kind.ID)
	}
	for _, kind := range content.Traps {
		assert.True(t, met[kind.ID], "%s is on no floor: is it in trapKinds, in levels/traps.go?", kind.ID)
	}
}

func TestNoFoundGearIsPlain(t *testing.T) {
	found, flawed := 0, 0
	eachFloor(testsize.Pick(4, 200), func(w *world.World, where string) {
		for id, loot := range w.Loot.All() {
			if item := w.Describe(loot.Item); item.Kind.Class.Inscribable() {
				require.NotNil(t, item.Title, where)
				require.True(t, len(item.Inscribed()) > 0 && !item.Inscriptions[0].Flaw, where)
				require.False(t, w.Wants(w.Loot.Get(id)), where)
				if found++; slices.ContainsFunc(item.Inscribed(), func(i *view.Inscription) bool { return i.Flaw }) {
					flawed++
				}
			}
		}
	})
	assert.Positive(t, flawed)
	assert.Less(t, flawed, found)
}

func TestEachRegionKeepsItsOwnHours(t *testing.T) {
	type census struct{ all, awake, mixed int }
	regions := map[levels.Style]census{}
	eachFloor(6, func(w *world.World, _ string) {
		style := w.Plan().Spec.Style
		c, first := regions[style], map[int]content.MonsterID{}
		for id, mind := range w.Minds.All() {
			if c.all++; mind.State != view.Asleep {
				c.awake++
			}
			if species, ok := first[mind.Group]; !ok {
				first[mind.Group] = *w.Species.Get(id)
			} else if mind.Group >= 1000 && species != *w.Species.Get(id) {
				c.mixed++
			}
		}
		regions[style] = c
	})
	cisterns, foundry := regions[levels.Cisterns], regions[levels.Foundry]
	assert.Greater(t, 100*foundry.awake/foundry.all, 100*cisterns.awake/cisterns.all+10, "the shift has not stopped")
	delete(regions, levels.Belfry)
	for style, c := range regions {
		assert.Positive(t, c.mixed, "the parties of the %s are of several kinds", style)
	}
}

func TestEveryFloorHasDarkPlacesAndWhatItsPlanAsksFor(t *testing.T) {
	eachFloor(testsize.Pick(8, 500), func(w *world.World, where string) {
		if w.Depth == Floors {
			return
		}
		assert.True(t, slices.ContainsFunc(w.Map[:], func(t grid.Tile) bool { return t.Dark && t.Terrain.Walkable() }), "dark: %s", where)
		var prizes, caches, horrors int
		for _, loot := range w.Loot.Values() {
			if loot.Prize {
				prizes++
			} else if loot.Hums {
				caches++
			}
		}
		for _, species := range w.Species.Values() {
			if slices.Contains(species.Kind().Tags, content.Horror) {
				horrors++
			}
		}
		_, shrine := w.Map.Find(grid.Shrine)
		assert.True(t, prizes == 1 && caches == 1 && (shrine || w.Plan().Spec.Shrines == 0), "%d prizes, %d caches, shrine %t: %s", prizes, caches, shrine, where)
		assert.Equal(t, w.Plan().Horror, horrors == 1, "horror: %s", where)
	})
}

func TestARunOpensWithAPartyThatIsAwakeAndAChoiceOfInstruments(t *testing.T) {
	for seed := range uint64(testsize.Pick(40, 2000)) {
		g, err := New(Setup{Seed: seed})
		require.NoError(t, err)
		w := g.world
		offered := map[view.EditVerb]grid.Point{}
		for id, loot := range w.Loot.All() {
			if loot.Choice == 1 {
				offered[loot.Kind.Kind().Teaches] = w.At(id)
			}
		}
		require.Len(t, offered, 2, "seed %d", seed)
		for verb, at := range offered {
			require.NotEqual(t, view.NoEdit, verb, "seed %d", seed)
			awake := slices.DeleteFunc(slices.Collect(w.Near(w.Hero, at, 6)), w.Asleep)
			require.GreaterOrEqual(t, len(awake), 2, "seed %d", seed)
		}
	}
}
