package plain

import (
	"fmt"
	"slices"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// compass is the eight steps in the order in which they are read out.
var compass = [8]grid.Point{{Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}}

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

// openSteps lists the adjacent tiles that the hero could stand on.
func (s *session) openSteps() (tiles []grid.Point) {
	for _, step := range compass {
		if at := s.v.Hero.At.Add(step); s.v.Map.Terrain(at).Walkable() && s.v.MonsterAt(at) == nil {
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
	cost := func(at grid.Point) int {
		if !s.v.Map.Terrain(at).Walkable() || s.v.MonsterAt(at) != nil {
			return grid.Blocked
		}
		return 1
	}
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

// strikes lists the wind-ups and fuses that will reach the hero's tile.
func (s *session) strikes() []view.Job {
	return slices.DeleteFunc(slices.Clone(s.v.Timeline), func(j view.Job) bool { return !j.Threat || j.Kind == view.TurnJob })
}

// warning is what the player has been told of the blows aimed at the hero.
type warning struct {
	jobs    []view.JobID
	escapes string
}

// alarm words what is about to harm the hero, and what can be done about it. It
// only counts down a blow already told of, and keeps safe steps that have not
// changed until they are needed.
func (s *session) alarm(told *warning) string {
	var parts []string
	before, strikes, blows := *told, s.strikes(), 0
	*told = warning{}
	for _, job := range strikes {
		told.jobs = append(told.jobs, job.ID)
		parts = append(parts, s.strikeText(job, slices.Contains(before.jobs, job.ID)))
	}
	if len(strikes) > 0 && s.foeInReach() {
		blows = strikes[0].In / max(s.v.Hero.BlowTicks, 1)
	}
	cloud := s.v.Map.At(s.v.Hero.At).Cloud
	if cloud.Harmful() {
		parts = append(parts, "You are in "+words.DescribeCloud(cloud).Title+".")
	}
	if s.v.MarkAt(s.v.Hero.At) != nil || cloud.Harmful() {
		told.escapes = s.escapes()
		parts = append(parts, onlyIf(told.escapes != before.escapes || blows == 0, told.escapes))
	}
	if blows > 0 {
		parts = append(parts, "Time for "+words.Count(blows, "blow")+" first.")
	}
	if harm := s.quickHarm(); harm >= s.v.Hero.Health {
		parts = append(parts, fmt.Sprintf("Quick attacks could kill you where you stand: up to %d damage.", harm))
	}
	return onlyIf(len(parts) > 0, "Danger! "+strings.Join(parts, " "))
}

func (s *session) strikeText(job view.Job, known bool) string {
	ticks := words.Count(job.In, "tick")
	if known {
		return sentence(words.JobLabel(&job) + " in " + ticks)
	}
	return sentence(words.JobDeed(s.v, s.labelled(job))+" on you in "+ticks, onlyIf(job.Damage.Max > 0, "for "+words.Span(job.Damage)),
		onlyIf(job.Damage.Max >= s.v.Hero.Health, "which can kill you"), onlyIf(len(job.Tiles) == 0, "and follows you"))
}

// quickHarm is the most that monsters could do with their next turns, within a step's time.
func (s *session) quickHarm() (harm int) {
	for _, job := range s.v.Timeline {
		if job.Threat && job.Kind == view.TurnJob && job.In < s.v.Hero.Pace {
			harm += job.Damage.Max
		}
	}
	return harm
}

func (s *session) foeInReach() bool {
	return slices.ContainsFunc(s.v.Monsters, func(m view.Monster) bool { return s.v.Map.Reaches(s.v.Hero.At, m.At, s.v.Hero.Blow.Range) })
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

func (s *session) safety() {
	if alarm := s.alarm(&warning{}); alarm != "" {
		s.say(alarm)
	} else {
		s.say("Your tile is not marked.", s.escapes())
	}
	s.say(s.cautions())
}

// grouping gathers directions under what lies that way, so that each is said once.
type grouping struct {
	headings []string
	members  [][]string
}

func (g *grouping) add(heading, member string) {
	i := slices.Index(g.headings, heading)
	if i < 0 {
		i, g.headings, g.members = len(g.headings), append(g.headings, heading), append(g.members, nil)
	}
	g.members[i] = append(g.members[i], member)
}

func (g *grouping) lines() (lines []string) {
	for i, heading := range g.headings {
		lines = append(lines, sentence(heading+": "+strings.Join(g.members[i], ", ")))
	}
	return lines
}

func (s *session) directions(tiles []grid.Point) (names []string) {
	for _, at := range tiles {
		names = append(names, words.Direction(s.v.Hero.At, at))
	}
	return names
}
