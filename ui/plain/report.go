package plain

import (
	"fmt"
	"slices"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

const (
	logLength = 200
	// fewMonsters is how many monsters a report follows. The rest are counted.
	fewMonsters = 3
)

// floor is what the player has been told of the present floor.
type floor struct {
	depth     int
	handles   map[family][]int
	numbered  []view.JobID // as last read out
	warned    []view.JobID
	sighted   map[view.ID]sighting // at the last report
	found     map[string]bool      // by handle
	caution   string
	health    int
	stood     grid.Point
	ground    grid.Terrain
	captioned bool // the last report told of a sound
}

// sighting is how a monster was last described.
type sighting struct {
	where, mind string
	health      int
}

func newFloor(v *view.View) floor {
	return floor{depth: v.Depth, handles: map[family][]int{}, found: map[string]bool{}, ground: grid.Floor}
}

// report says what has changed since the last one, the most urgent first. It
// opens with deed, if that is not empty, and says fallback if nothing else
// shows that the command was carried out.
func (s *session) report(deed, fallback string) {
	story := s.story()
	if story == "" && deed == "" {
		deed = fallback
	}
	if !s.playing() {
		s.say(story)
		s.ending()
		return
	}
	alarm := s.alarm(s.warned)
	s.say(alarm)
	s.warned = s.warned[:0]
	for _, job := range s.strikes() {
		s.warned = append(s.warned, job.ID)
	}
	s.say(deed, story, s.healthNews())
	caution := s.cautions()
	s.say(onlyIf(alarm == "" && (caution != s.caution || s.stood != s.v.Hero.At), caution))
	s.caution = caution
	s.say(s.monsterNews()...)
	s.say(s.finds())
	s.say(s.underfoot())
}

// story words the events since the last report, and logs them.
func (s *session) story() string {
	// These are told with their handles, among the finds.
	events := slices.DeleteFunc(s.untold, func(e view.Event) bool { return e.Kind == view.Spotted && e.Who.Kind != nil })
	text := s.narrator.Tell(s.v, events)
	for i := range events {
		if events[i].Kind == view.Killed {
			delete(s.sighted, events[i].Whom.ID)
		}
	}
	s.untold = s.untold[:0]
	s.captioned = slices.ContainsFunc(text, func(p words.Phrase) bool { return p.Tone == words.Heard })
	if len(text) > 0 {
		s.log = append(s.log[max(len(s.log)+1-logLength, 0):], fmt.Sprintf("Turn %d: %s", s.v.Turn, text))
	}
	return text.String()
}

func (s *session) healthText() string {
	h := &s.v.Hero
	return fmt.Sprintf("Health %s%d/%d.", onlyIf(h.Health*3 <= h.Max, "low: "), h.Health, h.Max)
}

func (s *session) healthNews() string {
	changed := s.health != s.v.Hero.Health
	s.health = s.v.Hero.Health
	return onlyIf(changed, s.healthText())
}

// monsterNews introduces the monsters that have come into sight, and follows
// the nearest of the others. One that sleeps is mentioned only from close by.
func (s *session) monsterNews() (news []string) {
	before, moved := s.sighted, 0
	s.sighted = map[view.ID]sighting{}
	for i := range s.v.Monsters {
		m := &s.v.Monsters[i]
		now := sighting{s.where(m.At), words.Mind(m.Mind).Text, m.Health}
		was, known := before[m.ID]
		s.sighted[m.ID] = now
		name := s.monsterThing(m).label()
		switch {
		case !known:
			news = append(news, sentence("you see "+name, now.mind, now.where))
		case now == was, m.Mind == view.Asleep && now.health == was.health && grid.Distance(m.At, s.v.Hero.At) > 2:
		case i >= fewMonsters && now.health == was.health:
			moved++
		default:
			// The story has already told of a monster that began to hunt.
			changes := sentence(onlyIf(now.mind != was.mind && m.Mind != view.Hunting, now.mind),
				onlyIf(now.health != was.health, fmt.Sprintf("%d health", now.health)), onlyIf(now.where != was.where, now.where))
			news = append(news, onlyIf(changes != "", words.Capital(name)+": "+strings.ToLower(changes)))
		}
	}
	news = append(news, onlyIf(moved > 0, fmt.Sprintf("%d more further off.", moved)))
	var lost []string
	for _, id := range s.handles[monsters] {
		_, was := before[view.ID(id)]
		if _, is := s.sighted[view.ID(id)]; was && !is {
			lost = append(lost, s.handle(monsters, id))
		}
	}
	return append(news, onlyIf(len(lost) > 0, "Out of sight: "+words.List(lost)+"."))
}

// finds names the traps, landmarks and items that have not been mentioned yet.
func (s *session) finds() string {
	var finds []string
	note := func(t thing, remark string) {
		if !s.found[t.handle] && t.at != s.v.Hero.At {
			finds = append(finds, t.label()+remark+", "+s.where(t.at))
		}
		s.found[t.handle] = true
	}
	for _, t := range s.knownTraps() {
		note(s.trapThing(t), "")
	}
	for _, at := range s.landmarks() {
		note(s.exitThing(at), "")
	}
	for _, l := range s.knownLoot() {
		note(s.lootThing(l), onlyIf(l.Choice, ", a choice"))
	}
	const few = 5
	if len(finds) > few+1 {
		finds = append(finds[:few], fmt.Sprintf("and %d more: type traps or items", len(finds)-few))
	}
	return onlyIf(len(finds) > 0, "Found: "+strings.Join(finds, "; ")+".")
}

// underfoot says what the hero has come to stand on, if that is news.
func (s *session) underfoot() string {
	at, ground := s.v.Hero.At, s.v.Map.Terrain(s.v.Hero.At)
	moved, changed := at != s.stood, ground != s.ground
	s.stood, s.ground = at, ground
	switch l := s.v.LootAt(at); {
	case !moved:
		return ""
	case l != nil:
		return "Here: " + words.AnItem(l.Item) + ". Type get to take it" + onlyIf(l.Choice, "; the other choices then vanish") + "."
	case ground == grid.Shrine:
		return "Here: a shrine. Type get to spend it and heal."
	case ground == grid.Stairs:
		return "Here: the stairs. Type down."
	case changed && ground != grid.Floor:
		return "On " + groundName(ground) + "."
	default:
		return ""
	}
}

// groundName is a terrain's name, and how it sounds if that is unusual.
func groundName(t grid.Terrain) string {
	unusual := t.Walkable() && words.Noise(t.Loudness()) != words.Noise(grid.Floor.Loudness())
	return words.Terrain(t) + onlyIf(unusual, " ("+words.Noise(t.Loudness())+")")
}
