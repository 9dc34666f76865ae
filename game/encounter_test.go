package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
)

// windingUp listens until so many blows are on the timeline.
func (s *scene) windingUp(blows int) []view.Job {
	s.t.Helper()
	s.play(200, func() bool { return len(s.jobs(view.WindupJob)) >= blows })
	require.Len(s.t, s.jobs(view.WindupJob), blows)
	return s.jobs(view.WindupJob)
}

func TestASecondAttackerCoversTheWayOut(t *testing.T) {
	jobs := stage(t, "..a\n.@b\n...", "a pallbearer", "b pallbearer").windingUp(2)
	assert.True(t, jobs[0].Threat)
	assert.False(t, jobs[1].Threat)

	s := stage(t, `
		#.#
		b@a`, "a pallbearer", "b pallbearer")
	s.windingUp(2)
	_, escapes := dodge(s)
	assert.False(t, escapes)
}

func TestASeizeFollowsItsTargetForAFewTiles(t *testing.T) {
	s := seizing(t)
	seize := s.job(view.WindupJob)
	assert.Empty(t, seize.Tiles)
	assert.True(t, s.walk("h").job(view.WindupJob).Threat)
	assert.Positive(t, s.walk("h").lost('@'))

	s = seizing(t).edit(view.DelayEdit, view.WindupJob).walk(strings.Repeat("h", seize.Move.Size))
	assert.Equal(t, []view.Feat{view.Dodged}, s.pass(1).feats(), "a delay gives time to get clear")
	assert.Zero(t, s.lost('@'))
}

func TestDodgingAgainAndAgainBringsALunge(t *testing.T) {
	s := stage(t, arena, "m pallbearer")
	s.play(600, func() bool { return s.saw("lunge") }, dodge)
	assert.True(t, s.saw("lunge"))
	assert.Zero(t, s.suffered())
	assert.Greater(t, s.count(view.Missed), 1)
	assert.Positive(t, s.play(60, never, dodge).suffered())

	assert.False(t, stage(t, arena, "m pallbearer").pass(600).saw("lunge"), "one that keeps landing its blows has no need")
}

// tampers reports whether a monster edits the timeline, or takes the means to.
func tampers(kind *content.Monster) bool {
	return slices.ContainsFunc(kind.Moves, func(m view.Move) bool { return effect.Edits(&m) || m.Does(view.Sap) || m.Does(view.Toll) })
}

// abetted is a scene in which a monster behind bars, m, has just edited a job of a slammer's.
func abetted(t T, monster string, tactics ...tactic) (s *scene, edit view.Event) {
	t.Helper()
	s = stage(t, `
		...|..
		.@P|.m
		...|..`, "P pallbearer", "m "+monster).afflict('m', view.Rooted)
	if slices.ContainsFunc(s.kind('m').Moves, func(m view.Move) bool { return m.Does(view.Hasten) }) {
		s.world.Timer.Reschedule(s.world.NextAct(s.id('m')).Handle, s.world.NextAct(s.id('P')).At+1) // while there is time to gain
	}
	s.play(400, func() bool { return s.count(view.Edited) > 0 }, tactics...)
	require.Positive(t, s.count(view.Edited))
	return s, s.told(view.Edited)[0]
}

//nolint:thelper // a scenario is a subtest, not a helper
func TestEachMonsterThatTampersWithTime(t *testing.T) {
	var tamperers []string
	for _, kind := range content.Monsters {
		if tampers(kind) {
			tamperers = append(tamperers, kind.ID)
		}
	}
	hurries := func(monster string) scenario {
		return func(t T) {
			s, edit := abetted(t, monster)
			assert.Equal(t, view.ID(s.id('P')), edit.Whom.ID)
			assert.Negative(t, edit.Amount)
		}
	}
	repeats := func(monster string) scenario {
		return func(t T) {
			s, _ := abetted(t, monster)
			slams := s.jobs(view.WindupJob)
			require.Len(t, slams, 2)
			assert.Equal(t, slams[0].Tiles, slams[1].Tiles)
			assert.Equal(t, view.JobFixed, s.try(s.editing(view.DelayEdit, view.WindupJob)), "the hero is too late")
		}
	}
	stalls := func(s *scene) {
		edit := s.until(view.Edited).told(view.Edited)[0]
		assert.True(s.t, edit.Whom.Hero)
		assert.Positive(s.t, edit.Amount)
	}
	scenarios(t, tamperers, map[string]scenario{
		"knocker-up": hurries("knocker-up"), "foreman": hurries("foreman"), "drummer": hurries("drummer"),
		"well-echo": repeats("well-echo"), "repeater": repeats("repeater"),
		"weathercock": func(t T) {
			s, edit := abetted(t, "weathercock", dodge)
			assert.Equal(t, view.Turn, edit.Op)
			assert.Positive(t, s.play(20, never).suffered(), "the blow that was dodged lands after all")
		},
		"regulator":  func(t T) { stalls(stage(t, `@.|R`, "R regulator")) },
		"escapement": func(t T) { stalls(stage(t, `@|E`, "E escapement").setHealth('E', 1, 100)) },
		"hour-moth":  func(t T) { assert.Less(t, stage(t, `@m`, "m hour-moth").pass(60).beats(), view.MaxBeats) },
		"ringer": func(t T) {
			s := stage(t, `@|r`, "r ringer")
			due := s.due(view.TollJob)
			assert.Less(t, s.until(view.Tolled).View().Now, due)
		},
	})
}

func TestEveryRegionHasAHunterByEarAndATamperer(t *testing.T) {
	for _, region := range content.Regions[:len(content.Regions)-1] { // The Bell has only its own.
		has := func(quality func(*content.Monster) bool) bool {
			return slices.ContainsFunc(content.Monsters, func(m *content.Monster) bool {
				return m.Weight > 0 && m.Depths.Min <= region.First && region.First <= m.Depths.Max && quality(m)
			})
		}
		assert.True(t, has(tampers), region.ID)
		assert.True(t, has(func(m *content.Monster) bool { return m.Traits.Has(view.Blind) && m.Traits.Has(view.KeenEared) }), region.ID)
	}
}

func TestAShutDoorStopsALunge(t *testing.T) {
	s := stage(t, `@'P`, "P pallbearer")
	s.world.Minds.Get(s.id('P')).Chase = sturdy
	require.Equal(t, content.Lunge(), s.windingUp(1)[0].Move)
	assert.Zero(t, s.do(view.Command{Verb: view.Close, At: s.at('\'')}).pass(content.Lunge().Windup).lost('@'))
}

func TestNoMonstersEditBringsABlowAheadOfTheHerosNextTurn(t *testing.T) {
	hurried := 0
	for start := range 2 * view.StepTicks {
		s := stage(t, "...|..\n.@K|.m\n...|..", "K "+[]string{"tomb-knight", "pallbearer"}[start/view.StepTicks], "m knocker-up").afflict('m', view.Rooted)
		s.world.Timer.Reschedule(s.world.NextAct(s.id('K')).Handle, 1+start)
		s.world.Timer.Reschedule(s.world.NextAct(s.id('m')).Handle, 2+start)
		for range 20 {
			s.events = nil
			foreseen := s.refresh().Preview(wait).Danger
			for _, edit := range s.do(wait).told(view.Edited) {
				hurried -= edit.Amount
				struck := slices.ContainsFunc(s.told(view.Harmed), func(e view.Event) bool { return e.Whom.Hero && e.Move == edit.Move })
				assert.False(t, struck && foreseen.Max == 0, "start %d, tick %d", start, s.View().Now)
			}
		}
	}
	assert.Positive(t, hurried)
}
