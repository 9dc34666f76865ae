package game

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
)

// built gives a scene's hero the knack, gear, relics and inscriptions that a seed draws.
func (s *scene) built(seed uint64) *scene {
	s.t.Helper()
	m := newMonkey(^seed)
	s.world.Kit = pick(m, Kits()).ID
	s.give("stone", "jerkin", pick(m, content.ItemsOf(view.Instrument)).Kind().ID)
	m.build(s.t, s.world)
	return s.refresh()
}

// brawl is mostly what a player would do in a fight, and otherwise anything.
func (m monkey) brawl(s *scene) view.Command {
	tactic := pick(m, by(fight, fight, dodge, forestall, pelt("stone"), nil))
	if tactic != nil {
		if command, ok := tactic(s); ok {
			return command
		}
	}
	return m.command(s.View())
}

// requireBounded fails if an answer has come more often in one step than the chain rule allows.
// It returns how many were set off by others.
func requireBounded(t *testing.T, build *world.Build, events []view.Event, where string) (links int) {
	t.Helper()
	encores := len(slices.DeleteFunc(slices.Clone(build.Traits), func(trait view.Trait) bool { return trait != view.Encore }))
	left := map[*view.Move]int{}
	for _, answer := range build.Answers {
		left[answer.Ref.Move()] += 1 + encores
	}
	for _, event := range events {
		if event.Kind != view.Answered {
			continue
		}
		left[event.Move]--
		require.GreaterOrEqual(t, left[event.Move], 0, "%s answers too often: %s", event.Move.ID, where)
		if event.After != nil {
			links++
		}
	}
	return links
}

// foretold takes a step with real rolls and no monster's turn, which is what a preview speaks of. Each harm must be
// within what the preview says, unless it kills and so cuts the rest short. It returns how many there were.
func foretold(t *testing.T, g *Game, command view.Command, where string) (harms int) {
	t.Helper()
	bare := laidBare(g, command)
	w, preview := bare.world, bare.Preview(command)
	require.Equal(t, preview.Refusal, act(w, command).Refusal, where)
	var actual view.Preview
	for i := range w.Events {
		noteAction(&actual, &w.Events[i])
	}
	if preview.Refusal != "" {
		return 0
	}
	for _, hit := range slices.Concat(actual.Hits, preview.Hits) {
		said, done := hitOn(&preview.Hits, hit.Whom).Damage, hitOn(&actual.Hits, hit.Whom).Damage.Max
		if command.Verb != view.Edit && w.Alive(ecs.ID(hit.Whom)) {
			assert.True(t, said.Min <= done && done <= said.Max, "a hit of %d is not in %v: %s, %s", done, said, where, command.Verb)
		}
	}
	runJobs(w, command, nil)
	suffered := (&scene{events: w.Events}).suffered()
	assert.True(t, preview.Danger.Min <= suffered && suffered <= preview.Danger.Max, "a danger of %d is not in %v: %s", suffered, preview.Danger, where)
	return len(actual.Hits) + min(suffered, 1)
}

// rote is the things that a player could do again and again, whatever happens.
var rote = []tactic{
	idle,
	func(*scene) (view.Command, bool) { return knock, true },
	func(s *scene) (view.Command, bool) { return s.throwing("stone", 'm'), true },
	hold,
}

func TestRandomBuildsHaveNoEndlessChainNoSafeHeroAndNoFalsePreview(t *testing.T) {
	const steps, patience = 5, 1500
	links, harms := 0, 0
	for seed := range uint64(testsize.Pick(400, 10_000)) {
		m, where := newMonkey(seed), fmt.Sprint("seed ", seed)
		foe := func() string { return pick(m, content.Monsters).ID }
		s := stageWith(t, Setup{Seed: seed}, ".~~.,.\n.@m.b.\n..a.^.", "m "+foe(), "a "+foe(), "b asleep "+foe(), "^ spike-plate").built(seed)
		s.tollIn(1 + m.IntN(steps*view.StepTicks))
		for step := 0; step < steps && s.View().Outcome == view.Playing; step++ {
			command, build := m.brawl(s), s.world.Build()
			harms += foretold(t, s.Game, command, where)
			before := len(s.events)
			if s.try(command); build == s.world.Build() {
				links += requireBounded(t, build, s.events[before:], where)
			}
		}

		s = stage(t, "......\n.@...m\n......", "m "+pick(m, []string{"risen-skeleton", "pallbearer", "crypt-rat"})).built(seed)
		s.setHealth('m', 30*sturdy, 30*sturdy).play(patience, func() bool { return s.lost('@') > 0 }, unheard, pick(m, rote))
		if s.suffered() == 0 {
			t.Errorf("%s cannot be hurt, with the answers %v", where, slices.Compact(slices.Sorted(slices.Values(s.answers()))))
		}
	}
	t.Logf("%d links of chains, %d harms foretold", links, harms)
	assert.Positive(t, links)
	assert.Positive(t, harms)
}
