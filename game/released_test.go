package game_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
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
			got.Name, got.Seed = want.Name, want.Seed
			slices.Sort(want.Monsters) // Those that are equally near may come in any order.
			slices.Sort(got.Monsters)
			assert.Equal(t, want, got)
		})
	}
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
		run.Relics = append(run.Relics, relic.ID)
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
