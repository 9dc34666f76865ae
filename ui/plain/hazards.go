package plain

import (
	"slices"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// hazard says what would harm the hero on a tile, if anything is known to.
func (s *session) hazard(at grid.Point) string {
	mark, trap, cloud := s.v.MarkAt(at), s.v.TrapAt(at), s.v.Map.At(at).Cloud
	switch {
	case cloud.Harmful():
		return words.DescribeCloud(cloud).Title
	case mark != nil:
		return "marked"
	case trap != nil && trap.Armed && trap.Kind.SetOffBy(view.ByWeight):
		return trap.Kind.Name
	default:
		return ""
	}
}

// vacant reports whether the hero could stand on a tile.
func (s *session) vacant(at grid.Point) bool {
	return s.v.Map.Terrain(at).Walkable() && s.v.MonsterAt(at) == nil
}

// openSteps lists the adjacent tiles that the hero could stand on.
func (s *session) openSteps() (tiles []grid.Point) {
	for _, step := range compass {
		if at := s.v.Hero.At.Add(step); s.vacant(at) {
			tiles = append(tiles, at)
		}
	}
	return tiles
}

// escapes says which steps are safe, or failing that, how to get clear.
func (s *session) escapes() string {
	if s.v.Hero.Statuses.Has(view.Rooted) {
		return words.Refusal(view.Held)
	}
	switch safe := slices.DeleteFunc(s.openSteps(), func(at grid.Point) bool { return s.hazard(at) != "" }); len(safe) {
	case 0:
		return "No step is safe. " + s.wayOut()
	case len(compass):
		return "Any step is safe."
	default:
		return "Safe: " + strings.Join(s.directions(safe), ", ") + "."
	}
}

// wayOut finds the nearest safe tile, and says whether there is time to reach it.
func (s *session) wayOut() string {
	var field grid.Field
	cost := func(at grid.Point) int { return grid.StepIf(s.vacant(at)) }
	for at, steps := range field.Spread(cost, s.v.Hero.At) {
		if steps == 0 || s.hazard(at) != "" {
			continue
		}
		var route []string
		from, late := s.v.Hero.At, false
		for i, next := range field.PathTo(at) {
			mark := s.v.MarkAt(next)
			late = late || mark != nil && mark.In < (i+1)*s.v.Hero.Pace
			route, from = append(route, words.Direction(from, next)), next
		}
		return "The way out is " + strings.Join(route, ", then ") + onlyIf(late, ", but it is too far to reach in time") + "."
	}
	return ""
}

// cautions names the steps that lead into harm, grouped by cause.
func (s *session) cautions() string {
	var groups grouping
	for _, at := range s.openSteps() {
		if hazard := s.hazard(at); hazard != "" {
			groups.add(hazard, words.Direction(s.v.Hero.At, at))
		}
	}
	return onlyIf(len(groups.headings) > 0, "Careful. "+strings.Join(groups.lines(), " "))
}
