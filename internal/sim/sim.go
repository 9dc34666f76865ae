// Package sim has bots play many games, on all cores, and sums up what happened.
// The same Options give the same Report, however many cores there are.
package sim

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"knell/game"
	"knell/game/bot"
)

// Options says which games to play.
type Options struct {
	Games int
	Seed  uint64 // of the first game; each of the others has the next
	Style bot.Style
	Kit   string   // if empty, the kits are taken in turn
	Gifts []string // that each hero starts with
	Check bool     // test the game's invariants after every step
	// Progress, if set, is told how many games have finished, by one goroutine at a time.
	Progress func(done int)
}

// Run plays the games. It stops early, with the context's error, if that ends.
func Run(ctx context.Context, options Options) (*Report, error) {
	var (
		report  = newReport(options)
		taken   atomic.Int64
		adding  sync.Mutex
		players sync.WaitGroup
	)
	for range min(runtime.GOMAXPROCS(0), options.Games) {
		players.Go(func() {
			for n := int(taken.Add(1)); n <= options.Games && ctx.Err() == nil; n = int(taken.Add(1)) {
				played := play(options.setup(n-1), options.Style.New(), options.Check)
				adding.Lock()
				if report.add(played); options.Progress != nil {
					options.Progress(report.Games)
				}
				adding.Unlock()
			}
		})
	}
	players.Wait()
	report.finish()
	return report, ctx.Err()
}

func (o *Options) setup(number int) game.Setup {
	setup := game.Setup{Seed: o.Seed + uint64(number), Kit: o.Kit, Gifts: o.Gifts}
	if kits := game.Kits(); o.Kit == "" {
		setup.Kit = kits[setup.Seed%uint64(len(kits))].ID
	}
	return setup
}
