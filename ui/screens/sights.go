package screens

import (
	"slices"

	"knell/levels/grid"
	"knell/ui/scene"
)

func (p *playScreen) foes() []grid.Point {
	var tiles []grid.Point
	for i := range p.v.Monsters {
		tiles = append(tiles, p.v.Monsters[i].At)
	}
	return tiles
}

// sights lists the tiles worth a look: monsters, then the rest by distance, then the hero.
func (p *playScreen) sights() []grid.Point {
	var others []grid.Point
	for _, sprite := range p.v.Sprites {
		others = append(others, sprite.At)
	}
	for _, heard := range p.v.Heard {
		others = append(others, heard.At)
	}
	tiles := p.foes()
	for _, at := range grid.NearestFirst(p.v.Hero.At, append(others, p.landmarks()...)) {
		if at != p.v.Hero.At && !slices.Contains(tiles, at) {
			tiles = append(tiles, at)
		}
	}
	return append(tiles, p.v.Hero.At)
}

func (p *playScreen) landmarks() []grid.Point {
	return p.v.Map.FindAll(grid.Stairs, grid.SealedStairs, grid.Shrine, grid.LockedDoor)
}

// firstSight is the nearest monster, or else the nearest thing in view.
func (p *playScreen) firstSight() scene.Focus {
	tiles := p.sights()
	if i := slices.IndexFunc(tiles, p.v.Visible.Has); i >= 0 {
		return scene.Focus{OnMap: true, At: tiles[i]}
	}
	return scene.Focus{OnMap: true, At: p.v.Hero.At}
}

// targets lists what is worth aiming at: monsters, then armed traps in sight.
func (p *playScreen) targets() []grid.Point {
	var traps []grid.Point
	for i := range p.v.Traps {
		if trap := &p.v.Traps[i]; trap.Armed && p.v.Visible.Has(trap.At) {
			traps = append(traps, trap.At)
		}
	}
	return append(p.foes(), grid.NearestFirst(p.v.Hero.At, traps)...)
}
