package bot

import (
	"knell/game/view"
	"knell/levels/grid"
)

// followHums goes for a treasure that is heard: the prize while it is unsealed, and then what is in a wall.
func (c *careful) followHums(v *view.View) (view.Command, bool) {
	for _, sound := range [...]view.Sound{view.Hum, view.WalledHum} {
		for _, heard := range v.Heard {
			if heard.Sound != sound {
				continue
			}
			if command, ok := c.followHum(v, heard); ok {
				return command, true
			}
		}
	}
	return wait, false
}

func (c *careful) followHum(v *view.View, hum view.Heard) (view.Command, bool) {
	const near = 7
	var besideWall grid.Set
	opened := false
	for _, step := range grid.Directions[:4] {
		wall, at := v.Map.Terrain(hum.At.Add(step)), hum.At.Add(step.Mul(2))
		if opened = opened || wall.Passable(); hum.Sound == view.WalledHum && v.Map.Terrain(at).Walkable() && !c.rapped.Has(at) {
			besideWall.Add(at)
		}
	}
	switch {
	case opened:
		besideWall = grid.Set{}
	case besideWall.Has(v.Hero.At) && v.Drowned:
		return wait, c.atEase(v)
	case besideWall.Has(v.Hero.At):
		c.rapped.Add(v.Hero.At)
		return view.Command{Verb: view.Knock}, true
	}
	if c.lostHum.Has(hum.At) && besideWall == (grid.Set{}) && !opened {
		return wait, false
	}
	command, ok := c.head(v, func(at grid.Point) bool {
		return besideWall.Has(at) || besideWall == (grid.Set{}) && grid.Distance(at, hum.At) <= near && c.pilot.Frontier(v, at)
	})
	if !ok {
		c.lostHum.Add(hum.At) // until exploring brings the hero to it
	}
	return command, ok
}

// harksFirst reports whether to listen before a step that opens a door, or leads into the dark.
func (c *careful) harksFirst(v *view.View, step view.Command) bool {
	const fresh = 7 // tiles, within which the last listen will do
	tile := v.Map.At(step.At)
	if step.Verb != view.Step || tile.Terrain != grid.Door && !tile.Dark || c.harked != (grid.Point{}) && grid.Distance(c.harked, v.Hero.At) < fresh {
		return false
	}
	if v.Drowned || len(v.Monsters) > 0 || !c.atEase(v) {
		return false
	}
	c.harked = v.Hero.At
	return true
}
