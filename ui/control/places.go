package control

import (
	"slices"
	"strings"

	"knell/levels/grid"
	"knell/ui/words"
)

func (r *Run) foes() (tiles []grid.Point) {
	for i := range r.v.Monsters {
		tiles = append(tiles, r.v.Monsters[i].At)
	}
	return tiles
}

func (r *Run) landmarks() []grid.Point {
	return r.v.Map.FindAll(grid.Stairs, grid.SealedStairs, grid.Shrine, grid.LockedDoor)
}

// Sights lists the tiles worth a look: monsters, then the rest by distance, then the hero.
func (r *Run) Sights() []grid.Point {
	others := r.landmarks()
	for _, sprite := range r.v.Sprites {
		others = append(others, sprite.At)
	}
	for _, heard := range r.v.Heard {
		others = append(others, heard.At)
	}
	tiles := r.foes()
	for _, at := range grid.NearestFirst(r.v.Hero.At, others) {
		if at != r.v.Hero.At && !slices.Contains(tiles, at) {
			tiles = append(tiles, at)
		}
	}
	return append(tiles, r.v.Hero.At)
}

// askPlace lists the sleeping boss, and the landmarks, items and hums that the hero knows of, to go to one.
func (r *Run) askPlace() Order {
	v, p := r.v, &Prompt{Form: InList, Title: "Go to"}
	add := func(at grid.Point, label string) {
		key := r.config.Keys().Letter(len(p.Options))
		p.Options = append(p.Options, Option{Order: r.Travel(at), Key: key, Label: label, Note: words.Bearing(v.Hero.At, at), At: at})
	}
	if boss, known := r.pilot.Master(); known {
		add(boss.At, words.The(boss.Kind.Name))
	}
	for _, at := range grid.NearestFirst(v.Hero.At, r.landmarks()) {
		add(at, words.Terrain(v.Map.Terrain(at)))
	}
	var loot []grid.Point
	for i := range v.Items {
		loot = append(loot, v.Items[i].At)
	}
	for _, at := range grid.NearestFirst(v.Hero.At, loot) {
		add(at, strings.TrimSuffix(words.ItemName(v.LootAt(at).Item)+", "+words.LootNote(v.LootAt(at)), ", "))
	}
	for _, heard := range v.Heard {
		if heard.Sound.Hums() {
			add(heard.At, words.Sound(heard.Sound))
		}
	}
	if len(p.Options) == 0 {
		return Order{Refusal: r.config.Invite.NowhereToGo()}
	}
	return Order{Prompt: p}
}
