package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
)

func TestACaptiveIsFreedLoudlyWhileThereIsRoom(t *testing.T) {
	s := stage(t, "@cccc\n.....", "c chained-acolyte")
	for followers := range view.MaxFollowers {
		clamour := s.walk("l").clamour()
		assert.Len(t, s.walk("g").View().Followers, followers+1)
		assert.Greater(t, s.clamour(), clamour)
	}
	assert.Equal(t, view.TooManyFollowers, s.walk("l").try(pickUp))
	assert.Empty(t, s.View().Monsters)
}

func TestNoAnswerGoesBeyondAFullCompany(t *testing.T) {
	s := stage(t, strings.Repeat("a", view.MaxFollowers)+"@|P", "a bell-hound follower", "P pallbearer tough").inscribe("toll/echo", "toll/conversion")
	assert.Empty(t, s.tollIn(1).until(view.Tolled).answers())
	assert.Len(t, s.View().Followers, view.MaxFollowers)
}

func TestAFollowerKeepsUpAndChangesPlaces(t *testing.T) {
	s := stage(t, `@a..........`, "a acolyte follower").afflict('a', view.Rooted).walk("l")
	assert.Equal(t, s.places['a'], s.at('@'))
	assert.Equal(t, s.places['@'], s.at('a'))
	assert.Zero(t, s.lost('a'))

	s = stage(t, `a@..+.^....`, "a acolyte follower", "^ jaw-trap").give("moth-wing").walk("llllllllll").pass(40)
	assert.LessOrEqual(t, s.gap('a'), 2)
	assert.Zero(t, s.count(view.Triggered), "it sets off no plates")
}

func TestFollowersComeDownTheStairsRested(t *testing.T) {
	s := stage(t, `@|P#a`, "a acolyte follower", "P pallbearer").inscribe("toll/conversion")
	s.setHealth('a', 1, s.kind('a').Health).tollIn(1).until(view.Tolled)
	require.True(t, s.is('P', view.Turned))
	assert.Len(t, s.descend().View().Followers, 2, "even from out of sight")
	assert.Greater(t, s.world.Health.Get(s.id('a')).Now, s.kind('a').Health/2)
	assert.False(t, s.is('P', view.Turned))
	assert.True(t, s.follows('P'), "it is one for good")
}

func TestAFollowerKeepsOffMarks(t *testing.T) {
	s := stage(t, "@....\n..a..\n...^.", "a acolyte follower", "^ loose-vault").knock()
	require.Contains(t, s.told(view.Triggered)[0].Tiles, s.places['a'])
	assert.Zero(t, s.until(view.Landed).lost('a'))
	assert.True(t, s.moved('a'))
}

func TestTheHeroAndFollowersNeverStrikeEachOther(t *testing.T) {
	s := stage(t, "@P\no.", "o old-ringer follower tough", "P gargoyle tough").afflict('P', view.Rooted).give("flail").inscribe("blow/peal", "blow/downpour")
	s.play(100, never, hold)
	require.True(t, s.saw("sally"))
	for _, event := range s.told(view.Harmed) {
		assert.NotEqual(t, event.Who.Hero || event.Who.Follower, event.Whom.Hero || event.Whom.Follower, "%s", event.Move.Name)
	}

	s = stage(t, `@a.G`, "a acolyte follower", "G gargoyle asleep tough").throw("javelin", 'G')
	assert.Zero(t, s.lost('a'), "it ducks")
	assert.Positive(t, s.lost('G'))
}

func TestAFollowerSpoilsNoAmbush(t *testing.T) {
	s := stage(t, `@aP`, "a bell-hound follower", "P pallbearer asleep").pass(100)
	assert.Equal(t, view.Asleep, s.mind('P'))
}

func TestAFollowersBlowIsOnTheTimelineToBeEditedAndMarksNothing(t *testing.T) {
	s := stage(t, "@o|\n##P", "o old-ringer follower tough", "P pallbearer tough").afflict('P', view.Rooted)
	theirs := func() int {
		return slices.IndexFunc(s.View().Timeline, func(j view.Job) bool { return j.Who.Follower && j.Kind == view.WindupJob })
	}
	job := s.play(100, func() bool { return theirs() >= 0 }).View().Timeline[theirs()]
	assert.Contains(t, job.Covers, s.at('P'))
	assert.Empty(t, job.Tiles)
	assert.False(t, job.Threat)

	delayed := s.Preview(view.Command{Verb: view.Edit, Edit: view.DelayEdit, Job: job.ID}).After
	s.Preview(knock)
	assert.Equal(t, job.Covers, delayed.Timeline[slices.IndexFunc(delayed.Timeline, func(j view.Job) bool { return j.ID == job.ID })].Covers)
	assert.Zero(t, s.lost('P'))
	assert.Positive(t, s.do(view.Command{Verb: view.Edit, Edit: view.HastenEdit, Job: job.ID}).pass(1).lost('P'))
}

func TestWhatCannotBeTurned(t *testing.T) {
	for _, monster := range []string{"sexton", "orrery", "marble-angel", "great-bell"} {
		s := stage(t, `@|m`, "m "+monster).inscribe("toll/conversion").tollIn(1).until(view.Tolled)
		assert.False(t, s.follows('m'), monster)
	}
}
