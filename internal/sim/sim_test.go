package sim

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/bot"
	"knell/game/view"
	"knell/internal/testsize"
)

func run(t *testing.T, options Options) *Report {
	t.Helper()
	report, err := Run(t.Context(), options)
	require.NoError(t, err)
	return report
}

func TestNoBotGetsStuckOrBreaksARule(t *testing.T) {
	for i, style := range bot.Styles() {
		t.Run(style.Name, func(t *testing.T) {
			games := testsize.Pick(2, 300)
			report := run(t, Options{Games: games, Seed: uint64(i * games), Style: style, Check: true})
			assert.Empty(t, report.Faults)
			assert.Equal(t, games, report.Wins+report.Deaths)
		})
	}
}

func TestTheSameOptionsGiveTheSameReport(t *testing.T) {
	var told []int
	options := Options{Games: 6, Seed: 9, Style: bot.Styles()[1], Progress: func(done int) { told = append(told, done) }}
	first := run(t, options)
	assert.Equal(t, []int{1, 2, 3, 4, 5, 6}, told)
	assert.Equal(t, first, run(t, options))
	assert.Equal(t, Counts{"fighter": 1, "sneak": 1, "trapper": 1, "bender": 1, "founder": 1, "cantor": 1}, first.GamesByKit)
	assert.Positive(t, first.KindsSeen.Monsters*first.KindsSeen.Items*first.KindsSeen.Traps*first.KindsSeen.SetPieces)
}

type botFunc func(*view.View) view.Command

func (f botFunc) Next(g bot.Game) view.Command { return f(g.View()) }

func styleOf(next botFunc) bot.Style {
	return bot.Style{Name: "broken", New: func() bot.Bot { return next }}
}

func TestAStuckOrCrashedGameIsReportedWithItsSeed(t *testing.T) {
	stuck := run(t, Options{Games: 1, Seed: 5, Kit: "sneak", Style: styleOf(func(*view.View) view.Command { return view.Command{Verb: view.Descend} })})
	assert.Equal(t, 1, stuck.Stuck)
	assert.Equal(t, []Fault{{Seed: 5, Kit: "sneak", Depth: 1, What: "stuck"}}, stuck.Faults)

	crashed := run(t, Options{Games: 2, Seed: 5, Style: styleOf(func(*view.View) view.Command { panic("oh dear") })})
	assert.Equal(t, 2, crashed.Crashed)
	assert.Contains(t, crashed.String(), "seed 6, fighter, depth 1, turn 0: oh dear")
}

func TestRunStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := Run(ctx, Options{Games: 1000, Style: bot.Styles()[3], Progress: func(int) { cancel() }})
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, report.Games, 1000)
}

func BenchmarkBots(b *testing.B) {
	for _, style := range bot.Styles()[:4] {
		b.Run(style.Name, func(b *testing.B) {
			options, turns := Options{Seed: 1}, 0
			for n := 0; b.Loop(); n++ {
				turns += play(options.setup(n), style.New(), false).turns
			}
			b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
		})
	}
}

func TestOverlapIsTheShareThatTwoWinsHaveInCommon(t *testing.T) {
	assert.InDelta(t, 0.5, overlapOf(Counts{"both": 2, "first's": 1, "second's": 1}, 2).Build, 1e-9)
	assert.Zero(t, overlapOf(Counts{"only": 1}, 1).Build)
}

func TestAGiftIsInTheHerosBuild(t *testing.T) {
	options := Options{Gifts: []string{"war-drum", "dodge/brand/2"}}
	quitter := botFunc(func(*view.View) view.Command { return view.Command{Verb: view.Abandon} })
	assert.Equal(t, []string{"dodge/brand", "war-drum"}, play(options.setup(0), quitter, true).parts)
}
