package game

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/internal/testsize"
	"knell/levels/grid"
)

// unharmed reports whether some first command, and then only steps, waits and blows, leave the hero untouched until a tick.
func unharmed(from *Fork, until int, first []view.Command) bool {
	var f Fork
	return slices.ContainsFunc(first, func(command view.Command) bool {
		from.CopyTo(&f)
		failed := slices.ContainsFunc(f.Step(command), func(e view.Event) bool { return e.Kind == view.Refused || e.Kind == view.Harmed && e.Whom.Hero })
		return !failed && (f.Now() >= until || unharmed(&f, until, plainCommands(&f)))
	})
}

func plainCommands(f *Fork) []view.Command {
	commands := []view.Command{wait, listen}
	for _, step := range grid.Directions {
		commands = append(commands, view.Command{Verb: view.Step, At: f.Hero().At.Add(step)})
	}
	for _, m := range f.Monsters() {
		commands = append(commands, view.Command{Verb: view.Attack, At: m.At})
	}
	return commands
}

// onlyAnEditHelps reports whether a blow is coming that one delay or hasten escapes, and nothing plainer does.
// It looks far enough ahead for a delayed blow to land, so putting harm off does not count.
func onlyAnEditHelps(g *Game) bool {
	v, last := g.View(), -1
	var edits []view.Command
	for _, job := range v.Timeline {
		if job.Kind == view.WindupJob {
			last = job.In
			edits = append(edits, view.Command{Verb: view.Edit, Edit: view.DelayEdit, Job: job.ID}, view.Command{Verb: view.Edit, Edit: view.HastenEdit, Job: job.ID})
		}
	}
	if last < 0 {
		return false
	}
	var f Fork
	g.Fork(&f)
	landed := v.Now + last + 1
	return !unharmed(&f, landed, plainCommands(&f)) && unharmed(&f, landed+amountOf(view.DelayEdit), edits)
}

func TestTheFirstFloorSoonHasABlowThatOnlyAnEditEscapes(t *testing.T) {
	const turns = 100
	seeds, found := testsize.Pick(40, 400), 0
	for seed := range seeds {
		g, err := New(Setup{Seed: uint64(seed), Kit: Kits()[seed%len(Kits())].ID})
		require.NoError(t, err)
		stairs, _ := g.world.Map.Find(grid.Stairs)
		s, met := &scene{Game: g, t: t, places: map[byte]grid.Point{'>': stairs}}, false
		// The hero makes for the stairs, fights what is in sight, and steps off marks.
		s.play(turns*view.StepTicks*2, func() bool {
			met = onlyAnEditHelps(g)
			return met || g.View().Turn >= turns || s.at('@') == stairs
		}, dodge, func(s *scene) (view.Command, bool) {
			command, ok := fight(s)
			return command, ok && len(s.View().Monsters) > 0
		}, leave)
		if met {
			found++
		}
	}
	t.Logf("%d of %d seeds", found, seeds)
	assert.GreaterOrEqual(t, 100*found, 90*seeds)
}
