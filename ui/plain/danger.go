package plain

import (
	"fmt"
	"slices"
	"strings"

	"knell/game/view"
	"knell/ui/words"
)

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
	if known {
		return sentence(words.JobDue(&job))
	}
	follows := ""
	if job.Follows() {
		follows = "and " + words.Following(&job)
	}
	return sentence(words.JobDeed(s.v, s.labelled(job))+" on you in "+words.Count(job.In, "tick"), onlyIf(job.Damage.Max > 0, "for "+words.Span(job.Damage)),
		onlyIf(job.Damage.Max >= s.v.Hero.Health, "which can kill you"), follows)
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

func (s *session) safety() {
	if alarm := s.alarm(&warning{}); alarm != "" {
		s.say(alarm)
	} else {
		s.say("Your tile is not marked.", s.escapes())
	}
	s.say(s.cautions())
}
