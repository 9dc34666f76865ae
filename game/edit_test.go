package game

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// slamming is a scene in which a wind-up has just begun on the hero's tile. A bystander, G, is in the slammer's reach.
func slamming(t *testing.T) (s *scene, due int) {
	t.Helper()
	s = stage(t, `
		.......
		....G..
		.x@P...
		.......
		.......`, "P pallbearer tough", "G gargoyle asleep tough").until(view.WoundUp)
	return s, s.due(view.WindupJob)
}

func amountOf(verb view.EditVerb) int { return verb.Kind().Effect.Amount.Min }

// blows lists when and where the jobs of a View will strike.
func blows(v *view.View) (strikes []view.Job) {
	for _, job := range v.Timeline {
		if job.Kind == view.WindupJob || job.Kind == view.FuseJob {
			strikes = append(strikes, view.Job{ID: job.ID, In: v.Now + job.In, Move: job.Move, Tiles: job.Tiles, Damage: job.Damage, Fixed: job.Fixed})
		}
	}
	return strikes
}

// foreseen does an edit, which must cost its beats and one tick, and leave things as its preview said.
func (s *scene) foreseen(edit view.Command) *scene {
	s.t.Helper()
	preview, before, start := s.Preview(edit), s.suffered(), s.View().Clone()
	require.Empty(s.t, preview.Refusal)
	now := s.do(edit).View()
	assert.Equal(s.t, start.Hero.Beats-edit.Edit.Kind().Beats, preview.After.Hero.Beats)
	assert.Equal(s.t, start.Now+1, now.Now)
	assert.Equal(s.t, preview.After.Hero.At, now.Hero.At)
	assert.Equal(s.t, preview.After.Hero.Held, now.Hero.Held)
	within(s.t, preview.Danger, s.suffered()-before)
	for _, blow := range blows(preview.After) {
		if blow.In >= now.Now {
			assert.Contains(s.t, blows(now), blow)
		}
	}
	return s
}

func within(t *testing.T, want view.Range, got int) {
	t.Helper()
	assert.True(t, want.Min <= got && got <= want.Max, "%d is not in %v", got, want)
}

// strikes does an edit, and stands still until its blows have landed. They must harm
// just these monsters, by as much as the preview said.
func (s *scene) strikes(edit view.Command, victims ...byte) *scene {
	s.t.Helper()
	preview := s.Preview(edit)
	require.Len(s.t, preview.Hits, len(victims))
	s.foreseen(edit)
	for _, blow := range blows(preview.After) {
		for slices.ContainsFunc(s.View().Timeline, func(j view.Job) bool { return j.ID == blow.ID }) {
			s.do(listen)
		}
	}
	for i, victim := range victims {
		require.Equal(s.t, view.ID(s.id(victim)), preview.Hits[i].Whom)
		within(s.t, preview.Hits[i].Damage, s.lost(victim))
	}
	return s
}

func TestEveryoneKnowsTwoVerbsAndAnInstrumentTeachesEachOther(t *testing.T) {
	for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
		s, _ := slamming(t)
		innate := verb == view.DelayEdit || verb == view.HastenEdit
		assert.Equal(t, innate, s.View().Hero.Verbs.Has(verb), verb)
		assert.Equal(t, innate, s.job(view.WindupJob).Edits.Has(verb), verb)
		assert.Equal(t, !innate, s.try(view.Command{Verb: view.Edit, Edit: verb, Job: s.job(view.WindupJob).ID}) == view.Untaught, verb)
		assert.True(t, s.teach(verb).View().Hero.Verbs.Has(verb), verb)
	}
	for _, verb := range []view.EditVerb{view.NoEdit, view.EditVerbs} {
		assert.Equal(t, view.Nonsense, stage(t, `@`).try(view.Command{Verb: view.Edit, Edit: verb}))
	}
}

func TestOnlySoManyInstrumentsCanBeCarried(t *testing.T) {
	s, instruments := stage(t, `@x`), content.ItemsOf(view.Instrument)
	for _, kind := range instruments[:view.MaxInstruments] {
		s.give(kind.Kind().ID)
	}
	dropped, found := instruments[0].Kind(), instruments[view.MaxInstruments]
	s.world.SpawnLoot(world.Loot{Item: world.NewItem(found, 1)}, s.at('x'))
	assert.Equal(t, view.TooManyInstruments, s.walk("l").try(pickUp))
	verbs := s.do(view.Command{Verb: view.Drop, Slot: s.slot(dropped.ID)}).walk("g").View().Hero.Verbs
	assert.True(t, verbs.Has(found.Kind().Teaches))
	assert.False(t, verbs.Has(dropped.Teaches))
}

func TestEveryVerbNeedsItsBeatsAndAJobThatIsKnownAndNotYetEdited(t *testing.T) {
	for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
		s, _ := slamming(t)
		edit := s.editing(verb, view.WindupJob)
		assert.Equal(t, view.NoBeats, s.setBeats(verb.Kind().Beats-1).try(edit), verb)
		assert.Equal(t, view.JobFixed, s.setBeats(view.MaxBeats).edit(view.DelayEdit, view.WindupJob).try(edit), verb)
		assert.Zero(t, s.job(view.WindupJob).Edits)

		s = stage(t, `@#P`, "P pallbearer").teach(verb)
		edit.Job = view.JobID(s.world.NextAct(s.id('P')).Handle)
		assert.Equal(t, view.NoSuchJob, s.try(edit), verb)
		assert.Equal(t, view.MaxBeats, s.beats())
	}
}

func TestWhichVerbsWorkOnWhichJobs(t *testing.T) {
	s := stage(t, `
		.@^......P
		.........G`, "^ spike-plate", "P pallbearer", "G gargoyle asleep").afflict('@', view.Mighty).walk("l").cloud('G', grid.Gas)
	for verb := range view.EditVerbs {
		s.teach(verb)
	}
	timed := []view.EditVerb{view.DelayEdit, view.HastenEdit, view.SwapEdit, view.RestEdit}
	for kind, verbs := range map[view.JobKind][]view.EditVerb{
		view.TollJob: timed, view.StatusJob: timed, view.TurnJob: timed, view.PulseJob: nil,
		view.FuseJob: append(timed, view.EchoEdit, view.HoldEdit),
	} {
		for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
			works := slices.Contains(verbs, verb)
			assert.Equal(t, works, s.job(kind).Edits.Has(verb), "%s on %s", verb, kind)
			edit := s.editing(verb, kind)
			edit.Other = s.job(view.TollJob).ID
			assert.Equal(t, !works, s.Preview(edit).Refusal == view.CannotEdit, "%s on %s", verb, kind)
		}
	}
	assert.Equal(t, view.EditSet(0).With(view.CueEdit).With(view.RewindEdit), s.View().Hero.Edits)
	assert.Equal(t, view.CannotEdit, s.try(s.editingSelf(view.DelayEdit, '@')))
}
