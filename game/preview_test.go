package game

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
	"knell/sched"
)

// laidBare returns the game with nothing in it that the hero does not know.
func laidBare(g *Game, next view.Command) *Game {
	bare := copyOf(g)
	w := bare.world
	copyKnown(g.world, w, aimOf(g.world, next))
	w.Scratch = world.Scratch{}
	w.Chance = g.world.Chance
	for i := range w.Lore {
		w.Lore[i].Known = true
	}
	return bare
}

func TestPreviewAgreesWithStep(t *testing.T) {
	hits, dangers := 0, 0
	during(t, testsize.Pick(20, 2000), func(g *Game, next view.Command, where string) {
		bare := laidBare(g, next)
		preview, start := bare.Preview(next), bare.world.Now()
		turnDue := slices.ContainsFunc(bare.View().Timeline, func(j view.Job) bool {
			// A monster's next turn follows its wind-up by at least half the move's time.
			return j.Kind == view.TurnJob && j.In <= preview.Ticks || j.Kind == view.WindupJob && j.Move != nil && j.In+j.Move.Time/2 < preview.Ticks
		})
		turnDue = turnDue || followerActs(bare.world, preview.Ticks)
		events := bare.Step(next)
		if preview.Refusal != "" || len(events) > 0 && events[0].Kind == view.Refused {
			require.Equal(t, []view.Event{{Kind: view.Refused, Refusal: preview.Refusal}}, events, where)
			return
		}
		harm := harmByVictim(events)
		for _, hit := range preview.Hits {
			// An edit's blows have yet to land, and what dies part way through a chain takes no more.
			if next.Verb != view.Edit && bare.world.Alive(ecs.ID(hit.Whom)) {
				hits++
				require.GreaterOrEqual(t, harm[hit.Whom], hit.Damage.Min, where)
			}
		}
		if turnDue || bare.world.Outcome != view.Playing || slices.ContainsFunc(events, brings) {
			return
		}
		suffered := harm[view.ID(bare.world.Hero)]
		dangers += min(suffered, 1)
		require.True(t, preview.Danger.Min <= suffered && suffered <= preview.Danger.Max, "%d is not in %v at %s", suffered, preview.Danger, where)
		if next.Verb != view.Descend {
			require.Equal(t, preview.Ticks, bare.world.Now()-start, where)
		}
	})
	assert.Positive(t, hits)
	assert.Positive(t, dangers)
}

func harmByVictim(events []view.Event) map[view.ID]int {
	harm := map[view.ID]int{}
	for _, event := range events {
		if event.Kind == view.Harmed || event.Kind == view.Ambushed {
			harm[event.Whom.ID] += event.Amount
		}
	}
	return harm
}

// followerActs reports whether one does within so many ticks. Its turns are not on the timeline.
func followerActs(w *world.World, ticks int) bool {
	next := w.FindJob(func(job *world.Job) bool { return w.Follows(job.Owner) && job.Awaited() })
	return next != nil && next.At-w.Now() <= ticks
}

// brings reports whether an event gives some monster a turn that it did not have.
func brings(e view.Event) bool {
	return slices.Contains([]view.EventKind{view.Roused, view.Noticed, view.Appeared, view.Missed, view.Interrupted, view.Edited, view.Joined}, e.Kind)
}

func TestAnEditIsRefusedOrLeavesTheTimelineJustAsItsPreviewSays(t *testing.T) {
	edits := 0
	during(t, testsize.Pick(20, 2000), func(g *Game, next view.Command, where string) {
		unseen := func(id view.JobID) bool {
			entry := g.world.Timer.Find(sched.Handle(id))
			return entry != nil && entry.Job.Owner != ecs.None && !g.world.Seen(entry.Job.Owner)
		}
		offstage := !g.View().Visible.Has(next.At) || slices.ContainsFunc(blows(g.View()), func(j view.Job) bool { return unseen(j.ID) })
		if offstage && (next.Edit == view.TurnEdit || next.Edit == view.ChordEdit) {
			return // These depend on the ground that a blow crosses, which may have changed out of sight.
		}
		next.Verb = view.Edit
		preview, after := g.Preview(next), copyOf(g)
		require.Equal(t, preview.Refusal, act(after.world, next).Refusal, where)
		if preview.Refusal != "" {
			return
		}
		edits++
		due := func(v *view.View) (ticks []int) {
			for _, job := range v.Timeline {
				if job.Fixed || job.ID == next.Job {
					ticks = append(ticks, job.In)
				}
			}
			return ticks
		}
		// An edit may bring more into sight, and what is out of sight may answer an edit in its own way.
		// An answer may shove a monster out of sight, onto ground that the hero does not know.
		gone := slices.ContainsFunc(g.View().Monsters, func(m view.Monster) bool { return after.world.Alive(ecs.ID(m.ID)) && !after.world.Seen(ecs.ID(m.ID)) })
		if now := after.View(); now.Visible == g.View().Visible && !unseen(next.Job) && !unseen(next.Other) && !gone {
			require.Equal(t, due(now), due(preview.After), where)
		}
		require.Equal(t, after.View().Hero.At, preview.After.Hero.At, where)
	})
	assert.Greater(t, edits, 50)
}

func TestAPreviewAllowsForASoftBlowAndAHardAnswer(t *testing.T) {
	s := stage(t, room, "P pallbearer").until(view.WoundUp).walk(".")
	slam, cut := s.job(view.WindupJob).Damage, s.Preview(s.hitting('P')).Hits[0].Damage
	s.setHealth('P', cut.Max, sturdy).setHealth('@', slam.Max, sturdy)
	preview := s.Preview(s.hitting('P'))
	assert.Equal(t, view.Range{Max: slam.Max}, preview.Danger)
	assert.True(t, preview.Lethal)
}

func TestAPreviewShowsTheDangerOfStayingAndOfGoing(t *testing.T) {
	s := stage(t, room, "P pallbearer").until(view.WoundUp).walk(".")
	slam := s.job(view.WindupJob).Damage
	assert.Equal(t, slam, s.Preview(wait).Danger)
	assert.Zero(t, s.Preview(s.stepping('h')).Danger)
	assert.False(t, s.setHealth('@', slam.Max+1, sturdy).Preview(wait).Lethal)
	assert.True(t, s.setHealth('@', slam.Max, sturdy).Preview(wait).Lethal)
}

func TestAPreviewSeesPastAToll(t *testing.T) {
	s := stage(t, `@.^`, "^ pendulum").give("mail").tollIn(1)
	assert.Positive(t, s.Preview(s.using("mail", '@')).Danger.Min)
}

func TestAPreviewAllowsForASoftBlow(t *testing.T) {
	s := stage(t, `@G`, "G glass-saint")
	s.setHealth('G', s.takes('G'), sturdy)
	preview := s.Preview(s.hitting('G'))
	assert.Equal(t, s.View().Monsters[0].Takes, preview.Hits[0].Damage)
	assert.Zero(t, preview.Danger.Min)
	assert.Positive(t, preview.Danger.Max, "it may live to spray splinters")
	assert.Equal(t, []view.ID{view.ID(s.id('G'))}, preview.Hearers)
}

func TestAPreviewKnowsThatATrapWhichIsSeenToBeResettingIsSpent(t *testing.T) {
	s := stage(t, `@.^`, "^ pendulum").tollIn(1).until(view.Landed).tollIn(1).give("mail")
	require.NotEmpty(t, s.jobs(view.ResetJob))
	undress, before := s.using("mail", '@'), s.suffered()
	assert.Zero(t, s.Preview(undress).Danger)
	assert.Equal(t, before, s.do(undress).suffered())
}
