package plain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

func (s *session) status() {
	h := &s.v.Hero
	var conditions, tolls []string
	for _, job := range s.v.Timeline {
		switch {
		case job.Kind == view.StatusJob && job.Who.Hero:
			conditions = append(conditions, words.Status(job.Status)+" for "+words.Count(job.In, "tick"))
		case job.Kind == view.TollJob:
			tolls = append(tolls, "next toll in "+words.Count(job.In, "tick"))
		}
	}
	s.say(s.healthText(), sentence(conditions...), onlyIf(h.Armour > 0, fmt.Sprintf("Armour %d.", h.Armour)),
		sentence(fmt.Sprintf("%s: %s damage in %s", words.Weapon(h), words.Span(h.Damage), words.Count(h.BlowTicks, "tick"))),
		onlyIf(h.Pace != view.StepTicks, "A step takes "+words.Count(h.Pace, "tick")+"."))
	s.say(s.beatsText(), "You know "+words.List(s.verbs())+".", sentence(words.Holding(h)))
	s.say(fmt.Sprintf("Depth %d, turn %d.", s.v.Depth, s.v.Turn),
		s.clamourText(), sentence(tolls...),
		onlyIf(s.v.Drowned, "The toll is drowning all noise."), onlyIf(h.Noise > 0, "Your last action was "+words.Noise(h.Noise)+"."))
}

func (s *session) threats() {
	s.foes()
	s.say(s.leftAsleep())
}

func (s *session) foes() {
	s.say(s.alarm(&warning{}))
	var lines []string
	for i := range s.v.Monsters {
		m := &s.v.Monsters[i]
		clauses := []string{s.monsterThing(m).label(), s.where(m.At), words.Mind(m).Text, fmt.Sprintf("%d health", m.Health)}
		for status := range view.Statuses {
			clauses = append(clauses, onlyIf(m.Statuses.Has(status), words.Status(status)))
		}
		clauses = append(clauses, onlyIf(m.Mind != view.Hunting && m.HearsSteps, "can hear your steps"), s.intent(m))
		lines = append(lines, sentence(clauses...))
	}
	s.list(lines, "No monster is in sight."+onlyIf(len(s.v.Heard) > 0, " Type sounds for what you have heard."))
	s.say(s.company())
}

// intent says when a monster next acts, and what it could do to the hero then.
func (s *session) intent(m *view.Monster) string {
	i := slices.IndexFunc(s.v.Timeline, func(j view.Job) bool { return j.Who.ID == m.ID && j.Kind != view.StatusJob })
	if i < 0 {
		return ""
	}
	job := &s.v.Timeline[i]
	return words.JobDue(job) + onlyIf(job.Threat && job.Damage.Max > 0, " for "+words.Span(job.Damage))
}

func (s *session) items() {
	var lines []string
	for _, l := range s.knownLoot() {
		lines = append(lines, sentence(s.lootThing(l).label(), s.where(l.At), words.LootNote(l)))
	}
	s.list(lines, "You know of no items on this floor.")
}

func (s *session) traps() {
	var lines []string
	for _, t := range s.knownTraps() {
		var causes []string
		for _, trigger := range t.Kind.Triggers {
			causes = append(causes, string(trigger))
		}
		state := "not armed"
		if t.Armed {
			state = "set off by " + strings.Join(causes, " or ")
		}
		lines = append(lines, sentence(s.trapThing(t).label(), s.where(t.At), state, onlyIf(slices.Contains(t.Tiles, s.v.Hero.At), "covers your tile")))
	}
	s.list(lines, "You have spotted no traps on this floor.")
}

func (s *session) sounds() {
	var lines []string
	for _, h := range nearest(s.v, s.v.Heard, func(h *view.Heard) grid.Point { return h.At }) {
		lines = append(lines, sentence(words.HeardName(h), s.where(h.At), onlyIf(h.Age > 0 && !h.Sound.Hums(), words.Count(h.Age, "tick")+" ago")))
	}
	s.list(lines, "You have heard nothing lately from out of sight.")
}

// look describes a place or an item. A bare letter is a slot of the pack, unless
// it is a direction.
func (s *session) look(p phrase) problem {
	if len(p.args) == 0 {
		s.foes()
		s.around()
		s.say(s.inSight())
		return ""
	}
	at, trouble := s.place(p.args)
	if trouble != "" {
		if item, _, _ := s.item(s.carried(), p.args); item != nil {
			return s.pack(p)
		}
		return trouble
	}
	for i, entry := range words.Look(s.v, at) {
		entry.Title += onlyIf(i == 0 && at != s.v.Hero.At, ", "+s.where(at))
		s.describe(entry)
	}
	if trap := s.v.TrapAt(at); trap != nil && len(trap.Tiles) > 0 {
		const fewTiles = 8
		var tiles []string
		for _, tile := range grid.NearestFirst(s.v.Hero.At, slices.Clone(trap.Tiles)) {
			tiles = append(tiles, s.where(tile))
		}
		s.say("It strikes:", words.Some(tiles, fewTiles)+".")
	}
	return ""
}

// inSight names the items and traps that can be seen from here.
func (s *session) inSight() string {
	var seen []string
	for _, t := range s.things() {
		if lying := strings.HasPrefix(t.handle, string(loot)) || strings.HasPrefix(t.handle, string(traps)); lying && s.v.Visible.Has(t.at) {
			seen = append(seen, t.label()+", "+s.where(t.at))
		}
	}
	return roll("On the floor:", seen)
}

func (s *session) recall(p phrase) problem {
	count := 5
	if len(p.args) > 0 {
		var err error
		if count, err = strconv.Atoi(strings.Join(p.args, " ")); err != nil || count < 1 {
			return "Give a number of messages, as in: log 20."
		}
	}
	var lines []string
	messages := s.game.Log.Messages()
	for _, message := range messages[max(len(messages)-count, 0):] {
		lines = append(lines, fmt.Sprintf("Turn %d: %s", message.Turn, message.Full()))
	}
	s.list(lines, "Nothing has happened yet.")
	return ""
}
