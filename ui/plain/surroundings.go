package plain

import (
	"cmp"
	"fmt"
	"slices"

	"knell/levels/grid"
	"knell/ui/words"
)

// around follows each direction to the first thing of note, as a cane would, and
// then names the nearest of each kind of ground in sight.
func (s *session) around() {
	hero := s.v.Hero.At
	var groups grouping
	for _, step := range compass {
		at := hero.Add(step)
		if ground := s.v.Map.Terrain(at); s.obstacle(at) == "" && ground != s.v.Map.Terrain(hero) {
			groups.add(groundName(ground), s.where(at))
		}
		for s.obstacle(at) == "" {
			at = at.Add(step)
		}
		groups.add(s.obstacle(at), s.where(at))
	}
	s.say(sentence("you are on "+groundName(s.v.Map.Terrain(hero)), onlyIf(s.v.Map.At(hero).Dark, "in the dark")))
	s.say(groups.lines()...)

	var names, features []string
	for _, at := range grid.NearestFirst(hero, slices.Collect(s.v.Visible.All())) {
		tile, name := s.v.Map.At(at), groundName(s.v.Map.Terrain(at))
		if tile.Cloud != grid.Clear {
			name = words.DescribeCloud(tile.Cloud).Title
		} else if tile.Terrain <= grid.Floor || tile.Terrain == s.v.Map.Terrain(hero) {
			continue
		}
		if !slices.Contains(names, name) && !slices.Contains(groups.headings, name) {
			names, features = append(names, name), append(features, name+", "+s.where(at))
		}
	}
	s.say(roll("Also in sight:", features))
}

// obstacle names what is on a tile, unless it is only ground.
func (s *session) obstacle(at grid.Point) string {
	switch m, l, trap, tile := s.v.MonsterAt(at), s.v.LootAt(at), s.v.TrapAt(at), s.v.Map.At(at); {
	case m != nil:
		return s.monsterThing(m).label()
	case s.v.FollowerAt(at) != nil:
		return s.followerThing(s.v.FollowerAt(at)).label()
	case trap != nil:
		return s.trapThing(trap).label()
	case l != nil:
		return s.lootThing(l).label()
	case tile.Cloud != grid.Clear:
		return words.DescribeCloud(tile.Cloud).Title
	case tile.Terrain.Loose(), tile.Terrain == grid.Bridge:
		return ""
	default:
		return groundName(tile.Terrain)
	}
}

// exits lists the landmarks, then the nearest doors and unexplored ways, with
// the length of the walk where that is not the straight distance.
func (s *session) exits() {
	const fewDoors, fewEdges, edgesApart = 4, 3, 6
	var field grid.Field
	var doors, edges []grid.Point
	cost := func(at grid.Point) int {
		if s.v.Map.Terrain(at) == grid.LockedDoor {
			return 1
		}
		return s.v.Map.WalkCost(at)
	}
	allDoors := s.doors()
	for at := range field.Spread(cost, s.v.Hero.At) {
		near := func(edge grid.Point) bool { return grid.Distance(edge, at) < edgesApart }
		switch unexplored := s.game.Unexplored(at); {
		case slices.Contains(allDoors, at):
			if len(doors) < fewDoors || unexplored {
				doors = append(doors, at)
			}
		case unexplored && len(edges) < fewEdges && !slices.ContainsFunc(edges, near):
			edges = append(edges, at)
		}
	}
	var lines []string
	for _, at := range slices.Concat(s.landmarks(), doors, edges) {
		t, walk := s.exitThing(at), "no known way there"
		if steps, reached := field.At(at); reached {
			walk = onlyIf(steps > grid.Distance(at, s.v.Hero.At)+2, fmt.Sprintf("%d steps round", steps))
		}
		if slices.Contains(edges, at) {
			t.name = "unexplored way"
		}
		lines = append(lines, sentence(t.label(), s.where(at), walk, onlyIf(slices.Contains(doors, at) && s.game.Unexplored(at), "unexplored")))
	}
	s.list(lines, "You know of no exits.")
}

// chart prints rows that fit a 40-cell braille display, with the hero in the middle.
func (s *session) chart() {
	const across, down = 9, 4
	s.sayf("%d rows, north first. You are the at sign, in the middle.", 2*down+1)
	for y := -down; y <= down; y++ {
		row := make([]byte, 0, 2*across+1)
		for x := -across; x <= across; x++ {
			row = append(row, s.symbol(s.v.Hero.At.Shift(x, y)))
		}
		s.answer = append(s.answer, string(row))
	}
}

func (s *session) symbol(at grid.Point) (symbol byte) {
	if s.v.FollowerAt(at) != nil {
		return '8' // as on the full screen
	}
	for _, sprite := range s.v.Sprites {
		if sprite.At == at {
			symbol = sprite.ASCII
		}
	}
	if symbol == 0 && s.v.MarkAt(at) != nil {
		return '*'
	}
	return cmp.Or(symbol, s.v.Map.Terrain(at).Symbol())
}
