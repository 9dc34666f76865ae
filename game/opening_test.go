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

// editsOf lists the edits of one job. Those that need a tile are aimed at each monster.
func editsOf(v *view.View, job view.JobID, verbs view.EditSet) (edits []view.Command) {
	for verb := range view.EditVerbs {
		for i, m := range v.Monsters {
			if verbs.Has(verb) && (i == 0 || verb.Kind().Needs == view.ATile) {
				edits = append(edits, view.Command{Verb: view.Edit, Edit: verb, Job: job, At: m.At})
			}
		}
	}
	return edits
}

// onlyAnEditHelps reports whether a blow is coming that one edit escapes, and nothing plainer does.
// It looks far enough ahead for a delayed blow to land, so putting harm off does not count.
func onlyAnEditHelps(g *Game) bool {
	v, last := g.View(), -1
	edits := editsOf(v, 0, v.Hero.Edits)
	for _, job := range v.Timeline {
		if job.Kind == view.WindupJob {
			last, edits = job.In, append(edits, editsOf(v, job.ID, job.Edits)...)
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
	seeds, found := testsize.Pick(100, 1000), 0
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
	assert.GreaterOrEqual(t, 100*found, 80*seeds)
}
