package backup

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"knell/game/view"
	"knell/internal/testsize"
)

const backupsPerSeed = 4

func TestBackupsAtRandomMomentsHoldEveryRunOnce(t *testing.T) {
	for seed := range uint64(testsize.Pick(2, 50)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s, random := newServer(t, seed), rand.New(rand.NewPCG(seed, 1<<32))
			const bots = 4
			playing, stop := context.WithCancel(t.Context())
			var group errgroup.Group
			defer func() { stop(); require.NoError(t, group.Wait()) }()
			acted := make(chan struct{})
			for range bots {
				group.Go(func() error { return s.play(playing, acted) })
			}
			go func() { _ = group.Wait(); close(acted) }() // The deferred Wait has the error.

			var backups []taken
			for range backupsPerSeed {
				for range random.IntN(20) {
					<-acted
				}
				backups = append(backups, s.backUp(t.Context(), t))
			}
			stop()
			for _, b := range backups {
				b.check(t)
			}
		})
	}
}

// meddler acts each time that it is asked whether to go on, as it is before each file is read.
type meddler struct {
	context.Context //nolint:containedctx // It is one.
	act             func()
}

func (m meddler) Err() error {
	m.act()
	return nil
}

// This reaches the orders of events that are rare in real time, and a seed repeats them.
func TestWhateverHappensBetweenTwoReadsABackupHoldsEveryRunOnce(t *testing.T) {
	for seed := range uint64(testsize.Pick(3, 100)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s, random := newServer(t, seed), rand.New(rand.NewPCG(seed, 1<<32))
			var present []*player
			act := func() {
				switch roll := random.IntN(30); {
				case roll == 0 || len(present) < 2:
					p, err := s.join(time.Hour)
					require.NoError(t, err)
					present = append(present, p)
				case roll == 1:
					require.NoError(t, s.remove(present[0]))
					present = present[1:]
				default:
					require.NoError(t, present[random.IntN(len(present))].act())
				}
			}
			for range 15 {
				act()
			}
			for range backupsPerSeed {
				left := 40
				s.backUp(meddler{context.Background(), func() {
					if random.IntN(4) > 0 {
						return
					}
					for burst := random.IntN(8); burst > 0 && left > 0; burst, left = burst-1, left-1 {
						act()
					}
				}}, t).check(t)
			}
		})
	}
}

func TestEachChangeAtEachMomentOfABackupLeavesEveryRunOnce(t *testing.T) {
	wait, abandon := view.Command{Verb: view.Wait}, view.Command{Verb: view.Abandon}
	another := func(_ *server, p *player) error { return errors.Join(p.step(abandon), p.arrive(), p.step(wait)) }
	for name, change := range map[string]func(*server, *player) error{
		"two snapshots": func(_ *server, p *player) error {
			return errors.Join(p.step(wait), p.leave(), p.arrive(), p.step(wait), p.leave())
		},
		"another run": another,
		"two more":    func(s *server, p *player) error { return errors.Join(another(s, p), another(s, p)) },
		"deletion":    (*server).remove,
	} {
		t.Run(name, func(t *testing.T) {
			for moment, reached := 0, true; reached; moment++ {
				s := newServer(t, 1)
				p, err := s.join(time.Hour)
				require.NoError(t, err)
				require.NoError(t, errors.Join(p.arrive(), another(s, p), p.leave(), p.arrive()))
				asked := 0
				b := s.backUp(meddler{context.Background(), func() {
					if asked++; asked == moment+1 {
						require.NoError(t, change(s, p))
					} else if asked <= moment && asked <= 4 { // so that the second reading has a run to copy again
						require.NoError(t, p.step(wait))
					}
				}}, t)
				b.check(t)
				reached = asked > moment
			}
		})
	}
}
