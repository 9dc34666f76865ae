package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/content"
	"knell/game/view"
	"knell/levels"
)

// An opening is one of the ways, named in its description, past a boss's ward.
type opening struct {
	boss, way, drawing string
	cast               []string
	act                func(*scene)
}

var openings = []opening{
	{"sexton", "an edit", room, nil, func(s *scene) { s.until(view.WoundUp).edit(view.DelayEdit, view.WindupJob) }},
	{"sexton", "a trap", `@....^P`, cast("^ jaw-trap"), func(s *scene) { s.until(view.Harmed) }},
	{"sexton", "his own grave", `....@P#zzz`, cast("z gargoyle asleep"), func(s *scene) {
		s.setHealth('P', 30, 72).until(view.Laid).walk("h").until(view.Afflicted)
	}},
	{"listener", "a decoy", `@....x..P`, nil, func(s *scene) { s.throw("stone", 'x').until(view.Missed) }},
	{"listener", "a toll", `@.|P`, nil, func(s *scene) { s.until(view.Tolled) }},
	{"crucible", "a trough", `@.~.P`, nil, func(s *scene) { s.until(view.Moved) }},
	{"crucible", "a flood", `@..P`, nil, func(s *scene) { s.throw("flood-tonic", 'P') }},
	{"escapement", "an edit", `@..P`, nil, func(s *scene) { s.edit(view.DelayEdit, view.TurnJob) }},
	{"escapement", "a machine", `@|^P`, cast("^ crusher"), func(s *scene) { s.until(view.Afflicted) }},
	{"escapement", "a toll", `@.|P`, nil, func(s *scene) { s.until(view.Tolled) }},
	{"precentor", "a silenced voice", `c@..P`, cast("c chorister"), func(s *scene) { s.slay('c') }},
	{"precentor", "a broken anthem", `@Pccc`, cast("c chorister"), func(s *scene) { s.pass(20).hit('P') }},
	{"great-bell", "a toll", `@P`, nil, func(s *scene) { s.until(view.Tolled) }},
}

func TestEachBossOpensInTheWaysThatItsDescriptionGives(t *testing.T) {
	for _, kind := range content.Monsters {
		solved := slices.ContainsFunc(openings, func(o opening) bool { return o.boss == kind.ID })
		assert.Equal(t, slices.Contains(kind.Tags, levels.Boss), solved, kind.ID)
	}
	for _, o := range openings {
		t.Run(o.boss+" by "+o.way, func(t *testing.T) {
			s := stage(t, o.drawing, append(cast("P "+o.boss), o.cast...)...)
			assert.Equal(t, 1, s.takes('P'))
			o.act(s)
			assert.Greater(t, s.takes('P'), 1)
		})
	}
}

func TestNoTileInReachOfTheBellIsSafeToStandOn(t *testing.T) {
	const reach = 3
	for dy := range reach + 1 {
		for dx := max(dy, 1); dx <= reach; dx++ {
			rows := slices.Repeat([]string{"...."}, reach+1)
			rows[0] = "P..."
			rows[dy] = rows[dy][:dx] + "@" + rows[dy][dx+1:]
			struck := slices.ContainsFunc(stage(t, strings.Join(rows, "\n"), "P great-bell").pass(90).told(view.WoundUp), func(e view.Event) bool {
				return e.Who.Kind.ID == "great-bell" && e.Move.Shape != view.Self
			})
			assert.True(t, struck, "%d across and %d down", dx, dy)
		}
	}
}

func TestABossIsNotSimplyShovedIntoAPitOrSungToSleep(t *testing.T) {
	for _, kind := range content.Monsters {
		if slices.Contains(kind.Tags, levels.Boss) {
			s := stage(t, "@P`", "P "+kind.ID).use("bellows", 'P').use("lullaby", '@').use("dirge", '@')
			assert.Equal(t, view.Hunting, s.mind('P'), kind.ID)
			assert.False(t, s.is('P', view.Afraid), kind.ID)
		}
	}
}
