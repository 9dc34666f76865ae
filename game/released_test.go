package game_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/internal/fixture"
)

func TestReleasedSavesOpenWhole(t *testing.T) {
	for _, want := range fixture.Saves(t) {
		t.Run(want.Name, func(t *testing.T) {
			file, err := os.ReadFile(filepath.Join(fixture.Format1(t, want.Name), "run.save"))
			require.NoError(t, err)
			const stateLine = 2 // after the seal and the progress
			g, err := game.Restore(bytes.Split(file, []byte("\n"))[stateLine])
			require.NoError(t, err)
			require.NoError(t, g.Check())

			got := describeRun(g.View())
			want.Pack, got.Pack = compareInstruments(t, want.Pack, got.Pack, &g.View().Hero)
			got.Name, got.Seed = want.Name, want.Seed
			slices.Sort(want.Monsters) // Those that are equally near may come in any order.
			slices.Sort(got.Monsters)
			assert.Equal(t, want, got)
		})
	}
}

// compareInstruments checks that each instrument of a released pack now teaches a verb of its own, and that
// there are beats in place of its charges. It returns the rest of both packs.
func compareInstruments(t *testing.T, was, is []string, hero *view.Hero) (restWas, restIs []string) {
	t.Helper()
	require.Len(t, is, len(was))
	released := regexp.MustCompile(`^(tuning fork|metronome|felt damper|cracked sandglass|foreman's whistle|conductor's baton|hand gong) x1`)
	verbs := view.EditSet(0)
	for i, item := range slices.DeleteFunc(slices.Clone(hero.Pack[:]), func(item view.Item) bool { return item.Count == 0 }) {
		if !released.MatchString(was[i]) {
			restWas, restIs = append(restWas, was[i]), append(restIs, is[i])
			continue
		}
		assert.True(t, hero.Verbs.Has(item.Kind.Teaches) && !verbs.Has(item.Kind.Teaches), "%s teaches nothing new", was[i])
		assert.Zero(t, item.Charges)
		verbs = verbs.With(item.Kind.Teaches)
	}
	assert.Equal(t, view.MaxBeats, hero.Beats)
	return restWas, restIs
}

func describeRun(v *view.View) fixture.Run {
	h := &v.Hero
	run := fixture.Run{
		Kit: v.Kit, Region: v.Region.ID, Depth: v.Depth, Turn: v.Turn,
		Health: h.Health, Max: h.Max, Armour: h.Armour, Honing: h.Honing, Kills: h.Kills,
	}
	for _, item := range h.Pack {
		if item.Count > 0 {
			run.Pack = append(run.Pack, fmt.Sprintf("%s x%d +%d", item.Kind.Name, item.Count, item.Charges))
		}
	}
	for _, relic := range h.Relics {
		if relic.Class != view.Knack { // which the kit has gained
			run.Relics = append(run.Relics, relic.ID)
		}
	}
	for _, m := range v.Monsters {
		run.Monsters = append(run.Monsters, fmt.Sprintf("%s %d", m.Kind.ID, m.Health))
	}
	for _, job := range v.Timeline {
		if job.Kind == view.WindupJob || job.Kind == view.FuseJob {
			run.Strikes = append(run.Strikes, fmt.Sprintf("%s %s in %d", job.Kind, job.Move.Name, job.In))
		}
	}
	return run
}
