package plain

import (
	"fmt"
	"slices"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// fewMonsters is how many monsters a report follows step by step. The rest are counted.
const fewMonsters = 3

// sighting is how a monster was last described.
type sighting struct {
	thing
	where   string
	mind    view.Mind
	fleeing bool
	health  int
	windup  view.JobID
}

// windup is a monster's coming move, unless the alarm tells of it.
func (s *session) windup(m *view.Monster) (job view.Job) {
	if i := slices.IndexFunc(s.v.Timeline, func(j view.Job) bool { return j.Who.ID == m.ID && j.Kind == view.WindupJob && !j.Threat }); i >= 0 {
		job = s.v.Timeline[i]
	}
	return job
}

// arrivals introduces the monsters that have come into sight.
func (s *session) arrivals() string {
	var seen []string
	for i := range s.v.Monsters {
		m := &s.v.Monsters[i]
		if _, known := s.sighted[m.ID]; !known {
			s.sighted[m.ID] = sighting{thing: s.monsterThing(m), where: s.where(m.At), mind: m.Mind, fleeing: m.Fleeing, health: m.Health}
			seen = append(seen, s.monsterThing(m).label()+", "+words.Mind(m).Text+", "+s.where(m.At))
		}
	}
	return roll("You see", seen)
}

// movements says what has changed about each monster in sight. The story has
// told of one that began to hunt, and a sleeper matters only from close by.
func (s *session) movements() (news []string) {
	further := 0
	for i := range s.v.Monsters {
		m := &s.v.Monsters[i]
		job := s.windup(m)
		was, now := s.sighted[m.ID], sighting{s.monsterThing(m), s.where(m.At), m.Mind, m.Fleeing, m.Health, job.ID}
		s.sighted[m.ID] = now
		changes := slices.DeleteFunc([]string{
			onlyIf(now.fleeing != was.fleeing || now.mind != was.mind && m.Mind != view.Hunting, words.Mind(m).Text),
			onlyIf(now.health != was.health, fmt.Sprintf("%d health", m.Health)),
			onlyIf(now.windup != was.windup && job.ID != 0, words.JobDue(&job)),
		}, func(change string) bool { return change == "" })
		moved := now.where != was.where && (m.Mind != view.Asleep || grid.Distance(m.At, s.v.Hero.At) <= 2)
		switch {
		case moved && i >= fewMonsters && len(changes) == 0:
			further++
		case moved:
			changes = append(changes, now.where)
		}
		news = append(news, onlyIf(len(changes) > 0, sentence(s.monsterThing(m).label()+": "+strings.Join(changes, ", "))))
	}
	return append(news, onlyIf(further > 0, fmt.Sprintf("%d more further off.", further)))
}

// departures names the waking monsters that have gone out of sight.
func (s *session) departures() string {
	var lost []string
	for _, key := range s.handles[monsters] {
		was, known := s.sighted[view.ID(key)]
		if !known || slices.ContainsFunc(s.v.Monsters, func(m view.Monster) bool { return m.ID == view.ID(key) }) {
			continue
		}
		if delete(s.sighted, view.ID(key)); was.mind != view.Asleep {
			lost = append(lost, was.handle)
		}
	}
	return onlyIf(len(lost) > 0, "Out of sight: "+words.List(lost)+".")
}

// leftBehind lists the monsters out of sight that are known to be where they were.
func (s *session) leftBehind() (things []thing) {
	for _, who := range s.game.LeftBehind() {
		things = append(things, thing{s.handle(monsters, int(who.ID)), who.Kind.Name, who.At})
	}
	return things
}

func (s *session) leftAsleep() string {
	var left []string
	for _, t := range nearest(s.v, s.leftBehind(), func(t *thing) grid.Point { return t.at }) {
		left = append(left, t.label()+", "+s.where(t.at))
	}
	return roll("Left behind:", left)
}
