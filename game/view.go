package game

import (
	"cmp"
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// View returns what the hero knows. The next Step overwrites it; Clone keeps it.
func (g *Game) View() *view.View {
	if !g.viewed {
		viewer{g.world, &g.view}.fill()
		g.viewed = true
	}
	return &g.view
}

// viewer fills a View, reusing its slices.
type viewer struct {
	w *world.World
	*view.View
}

func (v viewer) fill() {
	w := v.w
	v.Outcome, v.Cause, v.Kit = w.Outcome, w.Cause, w.Kit
	v.Region, v.Depth, v.Turn, v.Now = w.Plan().Region, w.Depth, w.Turn, w.Now()
	v.Clamour, v.Drowned = w.Meter(), w.Drowned
	v.Peril = content.Peril(w.Depth, 100)
	v.Map, v.Visible = knownMap(w), *w.Visible()

	v.fillSprites()
	v.fillTraps()
	v.fillItems()
	v.fillMonsters()
	v.fillHero()
	v.fillOffers()
	v.fillTimeline()
	v.Heard = v.Heard[:0]
	for _, echo := range w.Echoes {
		heard := view.Heard{At: echo.At, Sound: echo.Sound, Age: w.Now() - echo.Tick, ID: view.ID(echo.Source), Asleep: echo.Asleep}
		if echo.Named {
			heard.Kind = &echo.Species.Kind().MonsterKind
		}
		v.Heard = append(v.Heard, heard)
	}
}

// knownMap is the floor as remembered, with the clouds that are in sight.
func knownMap(w *world.World) grid.Map {
	known := w.Memory
	for p := range w.Visible().All() {
		tile := w.Map[grid.Index(p)]
		tile.Terrain = tile.Terrain.Looks()
		known[grid.Index(p)] = tile
	}
	return known
}

// fillSprites is the render system: it walks the Render array, and keeps what the hero knows the place of.
func (v viewer) fillSprites() {
	v.Sprites = v.Sprites[:0]
	for id, render := range v.w.Render.All() {
		if v.w.Shown(id) {
			v.Sprites = append(v.Sprites, view.Sprite{At: v.w.At(id), Render: *render})
		}
	}
	slices.SortStableFunc(v.Sprites, func(a, b view.Sprite) int { return cmp.Compare(a.Layer, b.Layer) })
}

func (v viewer) fillTraps() {
	w := v.w
	v.Traps = v.Traps[:0]
	for id, trap := range w.Traps.All() {
		if !trap.Spotted {
			continue
		}
		known := view.Trap{ID: view.ID(id), At: w.At(id), Kind: &trap.Kind.Kind().TrapKind, Armed: trap.LooksArmed}
		known.Force = effect.ForceOnMonsters(w, id)
		if grid.Distance(known.At, w.HeroAt()) <= world.Vicinity {
			c := w.TrapCast(id)
			known.Tiles, known.Damage = v.charted(effect.Tiles(w, c)), effect.Expected(w, c, w.Hero)
		}
		v.Traps = append(v.Traps, known)
	}
	// The store's own order would tell of traps that have come and gone unseen.
	slices.SortFunc(v.Traps, func(a, b view.Trap) int { return cmp.Compare(a.ID, b.ID) })
}

// charted leaves out the tiles that the hero has never seen.
func (v viewer) charted(tiles []grid.Point) []grid.Point {
	return slices.DeleteFunc(tiles, func(p grid.Point) bool { return v.Map.Terrain(p) == grid.Unknown })
}

func (v viewer) fillItems() {
	w := v.w
	v.Items = v.Items[:0]
	for id, loot := range w.Loot.All() {
		if loot.Seen {
			v.Items = append(v.Items, view.Loot{
				ID: view.ID(id), At: w.At(id), Item: w.Describe(loot.Item), Wanted: w.Wants(loot), Choice: loot.Choice != 0,
				Prize: loot.Prize, Sealed: w.Sealed(loot),
			})
		}
	}
	for _, id := range w.Species.Owners() {
		if at := w.At(id); w.Masked(id) && w.Shown(id) {
			bait := &content.Bait.ItemKind
			v.Items = append(v.Items, view.Loot{ID: view.ID(id), At: at, Item: view.Item{Kind: bait, Count: 1}, Wanted: w.Pack().HasRoom()})
		}
	}
	slices.SortFunc(v.Items, func(a, b view.Loot) int { return grid.Index(a.At) - grid.Index(b.At) })
}

func (v viewer) fillMonsters() {
	w := v.w
	v.Monsters, v.Followers = v.Monsters[:0], v.Followers[:0]
	blow := w.Blow(w.HeroAt())
	for _, id := range w.Species.Owners() {
		if !w.Seen(id) {
			continue
		}
		health := w.Health.Get(id)
		monster := view.Monster{
			ID: view.ID(id), At: w.At(id), Kind: &w.Monster(id).MonsterKind, Health: health.Now, Max: health.Max,
			Mind: w.Minds.Get(id).State, Statuses: *w.Statuses.Get(id), Takes: effect.Expected(w, blow, id), Fleeing: w.Fleeing(id),
			Force: w.ForceOf(id), Beats: w.BeatsIn(id), Rare: w.RareIn(id),
		}
		if w.Follows(id) {
			monster.Takes = view.Range{}
			v.Followers = append(v.Followers, monster)
			continue
		}
		if moves := monster.Kind.Moves; len(moves) > 0 && !moves[0].Does(view.Perish) {
			monster.Deals = effect.Expected(w, w.MonsterCast(id, 0, w.HeroAt()), w.Hero)
		}
		v.Monsters = append(v.Monsters, monster)
	}
	// The store's own order would tell of monsters that have come and gone unseen.
	hero := w.HeroAt()
	nearer := func(a, b view.Monster) int {
		return cmp.Or(grid.Squared(hero, a.At)-grid.Squared(hero, b.At), grid.Index(a.At)-grid.Index(b.At))
	}
	if slices.SortFunc(v.Followers, nearer); len(v.Monsters) == 0 {
		return
	}
	hearers := effect.StepHearers(w)
	for i := range v.Monsters {
		v.Monsters[i].HearsSteps = slices.Contains(hearers, ecs.ID(v.Monsters[i].ID))
	}
	slices.SortFunc(v.Monsters, nearer)
}
