package backup

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/host/account"
	"knell/internal/host/data"
	"knell/internal/profile"
	"knell/internal/store"
)

// history is what a player has done.
type history struct {
	runs    []string // IDs, the oldest first
	turn    int      // of the last, or 0 if it has ended
	deleted bool
}

// player is a bot with an account on a server's folder.
type player struct {
	mu sync.Mutex
	history
	who     account.Account
	profile *profile.Profile
	random  *rand.Rand
	run     *profile.Run
	bot     bot.Bot
}

// server is a server's folder, and the bots who have played there.
type server struct {
	dir     *data.Dir
	seed    uint64
	mu      sync.Mutex
	players []*player
}

func newServer(t *testing.T, seed uint64) *server {
	t.Helper()
	s := &server{dir: data.New(store.Folder(t.TempDir())), seed: seed}
	require.NoError(t, s.dir.Open())
	t.Cleanup(func() {
		for _, p := range s.players {
			require.NoError(t, p.leave())
		}
		require.NoError(t, s.dir.Close())
	})
	return s
}

// join registers a player, whose snapshots are taken after a pause.
func (s *server) join(pause time.Duration) (*player, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	name := fmt.Sprint("bot", len(s.players))
	who, err := s.dir.Accounts.Register(name, account.Credential(name), time.Now())
	if err != nil {
		return nil, err
	}
	p := &player{who: who, profile: s.dir.Profile(who, time.Now), random: rand.New(rand.NewPCG(s.seed, uint64(len(s.players))))}
	p.profile.Pause, s.players = pause, append(s.players, p)
	return p, nil
}

// play has a new player act until it is stopped, and tells anyone who is waiting of each act.
func (s *server) play(ctx context.Context, acted chan<- struct{}) error {
	const mostActs = 150
	p, err := s.join(time.Millisecond)
	for acts := 0; acts < mostActs && err == nil && ctx.Err() == nil; acts++ {
		err = p.act()
		select {
		case acted <- struct{}{}:
		default:
		}
	}
	return err
}

func (s *server) remove(p *player) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.deleted = true
	return errors.Join(s.dir.Accounts.MarkDeleted(p.who.ID), p.leave(), s.dir.Purge(p.who.ID))
}

func (s *server) histories() map[account.ID]history {
	s.mu.Lock()
	defer s.mu.Unlock()
	all := map[account.ID]history{}
	for _, p := range s.players {
		p.mu.Lock()
		all[p.who.ID] = history{slices.Clone(p.runs), p.turn, p.deleted}
		p.mu.Unlock()
	}
	return all
}

// act takes up a run, plays some turns of it, gives it up or leaves it.
func (p *player) act() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch roll := p.random.IntN(8); {
	case p.run == nil:
		return p.arrive()
	case roll == 0:
		return p.leave()
	case roll <= 2:
		return p.step(view.Command{Verb: view.Abandon})
	}
	var err error
	for turns := p.random.IntN(40); turns > 0 && p.run != nil && err == nil; turns-- {
		err = p.step(p.bot.Next(p.run))
	}
	return err
}

func (p *player) arrive() (err error) {
	if p.profile.InProgress() {
		p.run, err = p.profile.Resume()
		return err
	}
	if p.run, err = p.profile.Start(profile.Plan{Setup: game.Setup{Seed: p.random.Uint64()}}); err != nil {
		return err
	}
	p.run.RecordTurn()
	id, err := profile.RunID(p.profile.Folder)
	styles := bot.Styles()
	p.runs, p.bot = append(p.runs, id), styles[slices.IndexFunc(styles, func(s bot.Style) bool { return s.Name == "naive" })].New()
	return err
}

func (p *player) step(command view.Command) error {
	p.run.Step(command)
	if p.turn = p.run.View().Turn; p.run.View().Outcome == view.Playing {
		return p.run.Trouble()
	}
	p.turn = 0
	return p.leave()
}

func (p *player) leave() (err error) {
	if p.run != nil {
		err, p.run = p.run.Close(), nil
	}
	return err
}
