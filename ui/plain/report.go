package plain

import (
	"fmt"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// floor is what the player has been told of the present floor.
type floor struct {
	depth                  int
	handles                map[family][]int // the key of each thing, in the order of its number
	numbered               []view.JobID     // as last read out
	warned                 warning
	sighted                map[view.ID]sighting // at the last report
	found                  map[string]bool      // by handle
	caution                string               // these are as of the last report
	health, beats, clamour int
	stood                  grid.Point
	ground                 grid.Terrain
}

func newFloor(v *view.View) floor {
	return floor{depth: v.Depth, handles: map[family][]int{}, found: map[string]bool{}, sighted: map[view.ID]sighting{}, ground: grid.Floor}
}

// report says what has changed since the last one, the most urgent first. It
// opens with deed, if that is not empty, and says fallback if nothing else
// shows that the command was carried out.
func (s *session) report(deed, fallback string) {
	story := strings.TrimSpace(s.untold.String())
	s.untold = nil
	if story == "" && deed == "" {
		deed = fallback
	}
	if !s.playing() {
		s.say(story)
		s.ending()
		return
	}
	alarm := s.alarm(&s.warned)
	s.say(alarm)
	s.say(deed, story, s.healthNews(), s.meterNews())
	caution := s.cautions()
	s.say(onlyIf(alarm == "" && (caution != s.caution || s.stood != s.v.Hero.At), caution))
	s.caution = caution
	s.say(s.arrivals())
	s.say(s.movements()...)
	s.say(s.departures())
	s.say(s.finds())
	s.say(s.underfoot())
}

func (s *session) healthText() string {
	h := &s.v.Hero
	return fmt.Sprintf("Health %s%d/%d.", onlyIf(h.BadlyHurt(), "low: "), h.Health, h.Max)
}

func (s *session) healthNews() string {
	changed := s.health != s.v.Hero.Health
	s.health = s.v.Hero.Health
	return onlyIf(changed, s.healthText())
}

// finds names the traps, landmarks and items that have not been mentioned yet.
func (s *session) finds() string {
	const few, nearby = 5, 5
	var finds []string
	note := func(t thing, remark string) {
		if !s.found[t.handle] && t.at != s.v.Hero.At {
			finds = append(finds, t.label()+remark+", "+s.where(t.at))
		}
		s.found[t.handle] = true
	}
	for _, t := range s.knownTraps() {
		// One that was passed on a long walk can wait until the hero comes back.
		if s.v.Visible.Has(t.At) || grid.Distance(t.At, s.v.Hero.At) <= nearby {
			note(s.trapThing(t), "")
		}
	}
	for _, at := range s.landmarks() {
		note(s.exitThing(at), "")
	}
	for _, l := range s.knownLoot() {
		note(s.lootThing(l), onlyIf(words.LootNote(l) != "", ", "+words.LootNote(l)))
	}
	if len(finds) > few+1 {
		finds = append(finds[:few], fmt.Sprintf("and %d more: type traps or items", len(finds)-few))
	}
	return roll("Found:", finds)
}

// underfoot names the ground that the hero has come to, if that is news.
func (s *session) underfoot() string {
	at, ground := s.v.Hero.At, s.v.Map.Terrain(s.v.Hero.At)
	moved, changed := at != s.stood, ground != s.ground
	s.stood, s.ground = at, ground
	switch {
	case !moved || ground == grid.Shrine || ground == grid.Stairs: // The controller says what can be done there.
		return ""
	case ground == grid.OpenDoor:
		return "In a doorway."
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
