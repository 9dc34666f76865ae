package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels"
	"knell/levels/grid"
)

// sturdy is a health that no scene uses up, whatever the tables say.
const sturdy = 2000

// scene is a game on a floor that a test has drawn. Its hero is sturdy, and has
// a sword, all its beats and nothing else, not even a knack.
type scene struct {
	*Game
	t      *testing.T
	places map[byte]grid.Point // where each letter was first drawn
	ids    map[byte]ecs.ID     // the monster or trap that began there
	events []view.Event        // all that has happened
}

// stage sets up a drawing, which needs no outer wall. Its terrains have their
// usual symbols, and x, y and z name plain tiles. Each line of the cast gives
// another symbol a meaning, as in "P pallbearer asleep" or "^ piston west":
//
//   - the ID of a monster, an item, a trap or a terrain, or "dark"
//   - "upgrade" for the floor's prize, and "hidden" for an item that hums in a wall
//   - "asleep", "wandering" or "posted" for a monster, which otherwise is hunting
//   - "follower" for a monster on the hero's side
//   - "tough" for a monster that must outlast the scene
//   - "grouped" for a pack, or for a choice among items
//   - a point of the compass for a trap
func stage(t *testing.T, drawing string, cast ...string) *scene {
	t.Helper()
	return stageWith(t, Setup{}, drawing, cast...)
}

func stageWith(t *testing.T, setup Setup, drawing string, cast ...string) *scene {
	t.Helper()
	legend, notes := levels.Legend{'x': {}, 'y': {}, 'z': {}}, map[byte][]string{}
	for _, line := range cast {
		notes[line[0]] = strings.Fields(line[1:])
		legend[line[0]] = markOf(t, notes[line[0]])
	}
	rows := []string{" "}
	for row := range strings.Lines(strings.Trim(drawing, "\n\t")) {
		rows = append(rows, " "+strings.Trim(row, "\n\t"))
	}
	var err error
	setup.Floor, err = levels.Parse(strings.Join(rows, "\n"), legend)
	require.NoError(t, err)
	g, err := New(setup)
	require.NoError(t, err)

	s := &scene{Game: g, t: t, places: map[byte]grid.Point{}, ids: map[byte]ecs.ID{}}
	g.world.Kit, *g.world.Pack() = "", world.Pack{Beats: view.MaxBeats}
	s.setHealth('@', sturdy, sturdy).give("sword")
	for y, row := range rows {
		for x, symbol := range []byte(row) {
			s.direct(symbol, grid.Pt(x, y), notes[symbol])
		}
	}
	return s.refresh()
}

func markOf(t *testing.T, words []string) (mark levels.Mark) {
	t.Helper()
	for _, word := range words {
		switch compass := slices.Index([]string{"east", "south", "west", "north"}, word); {
		case compass >= 0:
			mark.Facing = grid.Directions[compass]
		case word == "asleep":
			mark.Asleep = true
		case word == "posted":
			mark.Posted = true
		case word == "grouped":
			mark.Group = 1
		case word == "hidden":
			mark.Hidden = true
		case word == "dark":
			mark.Dark = true
		case word == "wandering" || word == "tough" || word == "follower":
		case roleOf(word) != 0:
			mark.Role, mark.Tag = roleOf(word), levels.Tag(word)
		default:
			for mark.On = grid.Wall; mark.On.String() != word; mark.On++ {
				require.Less(t, mark.On+1, grid.Terrains, "%q means nothing in a cast", word)
			}
		}
	}
	return mark
}

func roleOf(id string) levels.Role {
	if _, ok := content.FindMonster(id); ok {
		return levels.Monster
	}
	if _, ok := content.FindItem(id); ok || id == string(levels.Upgrade) {
		return levels.Item
	}
	if _, ok := content.FindTrap(id); ok {
		return levels.Trap
	}
	return 0
}

// direct notes what was drawn at p, and gives a monster there its part.
func (s *scene) direct(symbol byte, p grid.Point, notes []string) {
	w := s.world
	id := w.CreatureAt(p)
	if _, drawn := s.places[symbol]; !drawn {
		if s.places[symbol], s.ids[symbol] = p, id; id == ecs.None {
			s.ids[symbol] = w.Occupant(p, world.Sunk)
		}
	}
	if !w.Minds.Has(id) {
		return
	}
	if slices.Contains(notes, "tough") {
		*w.Health.Get(id) = world.Health{Now: sturdy, Max: sturdy}
	}
	calm := func(note string) bool { return note == "asleep" || note == "wandering" || note == "posted" }
	if !slices.ContainsFunc(notes, calm) {
		effect.Alert(w, id, w.HeroAt())
	}
	if slices.Contains(notes, "follower") {
		w.Enlist(id)
	}
}

// refresh must follow any change that a test makes behind the rules' back.
func (s *scene) refresh() *scene {
	s.world.MapChanged()
	s.world.GearChanged()
	s.world.Observe()
	s.viewed = false
	return s
}

// give puts known items in the pack. Gear goes straight into use, and a knack or a keystone is as any relic.
func (s *scene) give(ids ...string) *scene {
	s.t.Helper()
	pack := s.world.Pack()
	for _, id := range ids {
		kind, ok := content.FindItem(id)
		require.True(s.t, ok, "there is no item %q", id)
		item := world.NewItem(kind, 1)
		if class := kind.Kind().Class; class.Gear() {
			if last := pack.Equipped(class); last != nil {
				*last = world.Item{}
			}
			item.InUse = true
		} else if class == view.Missile {
			item.Count = 30
		} else if class == view.Knack || class == view.Keystone {
			pack.Relics[pack.RelicCount] = kind
			pack.RelicCount++
			continue
		}
		pack.Stow(item)
		s.world.Lore[kind].Known = true
	}
	return s.refresh()
}

func (s *scene) setHealth(symbol byte, now, full int) *scene {
	*s.world.Health.Get(s.id(symbol)) = world.Health{Now: now, Max: full}
	return s.refresh()
}

func (s *scene) setBeats(beats int) *scene {
	s.world.Pack().Beats = beats
	return s.refresh()
}

// teach gives the hero the instrument for a verb, unless it is known.
func (s *scene) teach(verb view.EditVerb) *scene {
	for _, kind := range content.ItemsOf(view.Instrument) {
		if kind.Kind().Teaches == verb && !s.world.Pack().Verbs().Has(verb) {
			s.give(kind.Kind().ID)
		}
	}
	return s
}

// nearMark leaves clamour so far short of a mark, as if those below it had acted.
func (s *scene) nearMark(mark view.Mark, short int) *scene {
	s.world.Clamour, s.world.Passed = s.View().Clamour.Marks[mark]-short, int(mark)
	return s.refresh()
}

// pastMark leaves clamour at a mark, as if that had acted.
func (s *scene) pastMark(mark view.Mark) *scene {
	s.nearMark(mark, 0).world.Passed++
	return s.refresh()
}

// afflict gives a creature a status for longer than most scenes last.
func (s *scene) afflict(symbol byte, status view.Status) *scene {
	const ticks = 250
	w, id := s.world, s.id(symbol)
	*w.Statuses.Get(id) = w.Statuses.Get(id).With(status)
	w.Schedule(ticks, world.Job{Kind: view.StatusJob, Cast: world.Cast{Owner: id}, Status: status})
	return s.refresh()
}

// tollIn moves the next toll.
func (s *scene) tollIn(ticks int) *scene {
	s.world.Timer.Reschedule(s.world.FloorJob(view.TollJob).Handle, s.world.Now()+ticks)
	return s.refresh()
}

// cloud fills the tile where a creature is, or where anything else was drawn.
func (s *scene) cloud(symbol byte, cloud grid.Cloud) *scene {
	const pulses = 3
	w, at := s.world, grid.Index(s.at(symbol))
	w.Map[at].Cloud, w.Map[at].Life = cloud, pulses
	if w.FloorJob(view.PulseJob) == nil {
		w.Schedule(1, world.Job{Kind: view.PulseJob})
	}
	return s.refresh()
}

// arena is open ground, with a monster some way off.
const arena = `
	...........
	...........
	...........
	...@....m..
	...........
	...........
	...........`
