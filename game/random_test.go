package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
	"knell/levels/grid"
)

// monkey plays any command at all, sensible or not.
type monkey struct{ *rand.Rand }

func newMonkey(seed uint64) monkey { return monkey{rand.New(rand.NewPCG(seed, 1))} }

var verbs = append(slices.DeleteFunc(Verbs(), func(v view.Verb) bool { return v == view.Abandon }), view.NoVerb)

func (m monkey) command(v *view.View) view.Command {
	c := view.Command{Verb: view.Step, At: v.Hero.At.Add(grid.Directions[m.IntN(8)])}
	if m.IntN(2) == 0 {
		return c
	}
	c.Verb, c.Slot = verbs[m.IntN(len(verbs))], m.IntN(view.PackSize+2)-1
	if m.IntN(2) == 0 {
		c.Verb = []view.Verb{view.Use, view.Throw}[m.IntN(2)]
	}
	c.Job, c.Other = v.Timeline[m.IntN(len(v.Timeline))].ID, v.Timeline[m.IntN(len(v.Timeline))].ID
	switch {
	case len(v.Monsters) > 0 && m.IntN(2) == 0:
		c.At = v.Monsters[m.IntN(len(v.Monsters))].At
	case m.IntN(2) == 0:
		c.At = v.Hero.At.Shift(m.IntN(21)-10, m.IntN(21)-10)
	}
	return c
}

// mayhem starts a sturdy hero at some depth with a random pack and relics, among
// monsters of any kind, so that random play soon makes the systems meet.
func mayhem(t *testing.T, seed uint64) *Game {
	t.Helper()
	g, err := New(Setup{Seed: seed})
	require.NoError(t, err)
	w, m := g.world, newMonkey(^seed)
	enterDepth(w, 1+m.IntN(Floors))
	*w.Health.Get(w.Hero) = world.Health{Now: 900, Max: 900}
	for range 24 {
		if kind := content.ItemID(m.IntN(len(content.Items))); w.Pack().Fits(kind) {
			w.Pack().Stow(world.NewItem(kind, kind.Kind().Stack))
		}
	}
	for range 8 {
		near := w.HeroAt().Shift(m.IntN(9)-4, m.IntN(9)-4)
		if !w.TrapFits(near) {
			continue
		}
		w.SpawnTrap(content.TrapID(m.IntN(len(content.Traps))), near, grid.Directions[m.IntN(4)])
		w.SpawnMonster(content.MonsterID(m.IntN(len(content.Monsters))), near, world.Mind{State: view.Mind(m.IntN(2))})
	}
	w.MapChanged()
	w.Observe()
	return g
}

func TestRandomPlayKeepsTheInvariants(t *testing.T) {
	for seed := range uint64(testsize.Pick(60, 5000)) {
		g, m := mayhem(t, seed), newMonkey(seed)
		for step := 0; step < 250 && g.View().Outcome == view.Playing; step++ {
			command := m.command(g.View())
			playable(t, g.Step(command))
			require.NoError(t, g.Check(), "seed %d, step %d: %+v", seed, step, command)
		}
	}
}

func TestTheSameSeedAndCommandsGiveTheSameState(t *testing.T) {
	for seed := range uint64(testsize.Pick(10, 300)) {
		watched, unwatched, m := mayhem(t, seed), mayhem(t, seed), newMonkey(seed)
		for step := 0; step < 200 && watched.View().Outcome == view.Playing; step++ {
			command := m.command(watched.View())
			watched.Preview(command) // looking must change nothing
			require.Equal(t, watched.Step(command), unwatched.Step(command), "seed %d, step %d", seed, step)
		}
		require.Equal(t, watched.world.State, unwatched.world.State, "seed %d", seed)
	}
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	refusals := 0
	for seed := range uint64(testsize.Pick(4, 200)) {
		g, m := mayhem(t, seed), newMonkey(seed)
		for step := 0; step < 100 && g.View().Outcome == view.Playing; step++ {
			before, command := g.world.Clone(), m.command(g.View())
			if events := g.Step(command); len(events) > 0 && events[0].Kind == view.Refused {
				refusals++
				require.Equal(t, before, g.world.Clone(), "seed %d, step %d: %+v", seed, step, command)
			}
		}
	}
	require.NotZero(t, refusals)
}
