//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/effect"
	"knell/game/view"
)

// timeOps are the edits that change when a job runs.
var timeOps = map[view.Op]scenario{
	view.Delay: func(t T) {
		s, due := slamming(t)
		assert.Equal(t, due+amountOf(view.DelayEdit), s.foreseen(s.editing(view.DelayEdit, view.WindupJob)).until(view.Harmed).View().Now)

		s = stage(t, `@`)
		toll := s.due(view.TollJob)
		assert.Equal(t, toll+amountOf(view.DelayEdit), s.edit(view.DelayEdit, view.TollJob).due(view.TollJob))
	},
	view.Hasten: func(t T) {
		s, _ := slamming(t)
		hasten := s.editing(view.HastenEdit, view.WindupJob)
		full := s.job(view.WindupJob).Damage
		assert.Equal(t, view.Range{Min: view.Scale(full.Min, 50), Max: view.Scale(full.Max, 50)}, s.Preview(hasten).Danger, "the hero is braced for it")
		assert.Positive(t, s.foreseen(hasten).lost('@'), "it lands at once")

		s, _ = slamming(t)
		unhurried := s.until(view.Landed).due(view.TurnJob)
		s, _ = slamming(t)
		assert.Equal(t, unhurried, s.edit(view.HastenEdit, view.WindupJob).due(view.TurnJob), "its doer gains no time")

		s = stage(t, `@..^.P`, "^ spike-plate", "P pallbearer tough").until(view.Triggered)
		s.strikes(s.editing(view.HastenEdit, view.FuseJob), 'P')
	},
	view.Swap: func(t T) {
		s, due := slamming(t)
		toll := s.tollIn(s.job(view.WindupJob).In + view.StepTicks).due(view.TollJob)
		assert.Equal(t, view.Useless, s.try(s.swapping(view.WindupJob, view.WindupJob)))
		assert.Equal(t, view.CannotEdit, s.try(s.editing(view.SwapEdit, view.WindupJob)), "it needs another job")
		assert.Equal(t, toll, s.foreseen(s.swapping(view.WindupJob, view.TollJob)).due(view.WindupJob))
		assert.Equal(t, due, s.due(view.TollJob))
		assert.True(t, s.job(view.TollJob).Fixed)

		s, _ = slamming(t)
		assert.Equal(t, view.JobFixed, s.edit(view.DelayEdit, view.TollJob).try(s.swapping(view.WindupJob, view.TollJob)))
	},
	view.Chord: func(t T) {
		s, _ := slamming(t)
		assert.Equal(t, view.CannotEdit, s.try(s.editing(view.ChordEdit, view.WindupJob)), "one blow is no chord")

		s = stage(t, `P@...^G`, "P pallbearer", "^ loose-vault", "G gargoyle asleep tough").until(view.WoundUp)
		effect.Trigger(s.world, s.at('^'), view.ByNoise)
		slam, due := s.refresh().job(view.WindupJob).Damage, s.due(view.FuseJob)
		require.NotEqual(t, due, s.due(view.WindupJob))
		chord := s.editing(view.ChordEdit, view.FuseJob)
		for _, blow := range blows(s.Preview(chord).After) {
			assert.Equal(t, due, blow.In)
		}
		assert.GreaterOrEqual(t, s.strikes(chord, 'P', 'G').lost('@'), view.Scale(slam.Min, 100+amountOf(view.ChordEdit)))
	},
	view.Cancel: func(t T) {
		s, due := slamming(t)
		assert.Empty(t, s.foreseen(s.editing(view.RestEdit, view.WindupJob)).jobs(view.WindupJob))
		assert.Greater(t, s.due(view.TurnJob), due, "its doer waits as if it had landed")
		assert.Equal(t, 1, s.count(view.Interrupted))
		assert.Empty(t, s.feats(), "an edit does not pay for itself")

		s = stage(t, `@....P`, "P pallbearer")
		due = s.due(view.TurnJob)
		assert.Greater(t, s.edit(view.RestEdit, view.TurnJob).due(view.TurnJob), due, "a turn is skipped")

		assert.False(t, stage(t, `@`).afflict('@', view.Slowed).edit(view.RestEdit, view.StatusJob).is('@', view.Slowed))

		s = stage(t, `@`)
		due = s.due(view.TollJob)
		assert.Equal(t, 2*due, s.edit(view.RestEdit, view.TollJob).until(view.Tolled).View().Now)
	},
	view.Sync: func(t T) {
		turns := stage(t, `@|d.rP`, "d drummer", "r crypt-rat", "P pallbearer").until(view.Edited).jobs(view.TurnJob)
		assert.Equal(t, turns[0].In, turns[1].In)
		assert.True(t, turns[0].Fixed)
	},
}

func TestAChordJarsItsDoers(t *testing.T) {
	s := stage(t, `P@Q`, "P pallbearer tough", "Q pallbearer tough").until(view.WoundUp).until(view.WoundUp)
	chord := s.editing(view.ChordEdit, view.WindupJob)
	assert.Len(t, s.Preview(chord).Hits, 2)
	s.do(chord).until(view.Landed).do(wait)
	assert.Positive(t, s.lost('P'))
	assert.Equal(t, s.lost('P'), s.lost('Q'))
}
