package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// crowd is a server's clients.
type crowd struct {
	host                *host
	players, spectators []*client
}

func playerName(i int) string { return fmt.Sprint("player", i) }

// grow connects more clients. Each spectator watches a different player, which is the most work for the server.
func (c *crowd) grow(players, spectators, headStart int) error {
	first := len(c.players)
	for i := first; i < players; i++ {
		player, err := connect(c.host, playerName(i), "play")
		if err != nil {
			return err
		}
		c.players = append(c.players, player)
	}
	if err := age(c.players[first:], headStart); err != nil {
		return err
	}
	for i := len(c.spectators); i < spectators; i++ {
		spectator, err := connect(c.host, fmt.Sprint("spectator", i), "watch "+playerName(i%players))
		if err != nil {
			return err
		}
		c.spectators = append(c.spectators, spectator)
	}
	return nil
}

// age has each player get some way into a run. Then snapshots and deaths come steadily, as on a real server.
func age(players []*client, mostKeys int) error {
	const atOnce = 400
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, player := range players {
		group.Go(func() (err error) {
			for keys := rand.N(mostKeys + 1); keys > 0 && err == nil; keys-- {
				_, err = player.play(1, brisk)
			}
			return err
		})
	}
	return group.Wait()
}

func (c *crowd) leave() {
	for _, client := range append(c.players, c.spectators...) {
		_ = client.conn.Close() // The server has most likely closed it.
	}
}

// result is what came of some keys.
type result struct {
	waits          []time.Duration // from each key to its frame
	turns, watched int
}

// play has each player press so many keys, on a beat of their own.
func (c *crowd) play(keys int, pace time.Duration) (all result, err error) {
	for _, spectator := range c.spectators {
		all.watched -= spectator.screen.look().changes
	}
	var mu sync.Mutex
	var players sync.WaitGroup
	for _, player := range c.players {
		players.Go(func() {
			time.Sleep(rand.N(pace))
			r, failure := player.play(keys, pace)
			mu.Lock()
			defer mu.Unlock()
			all.waits, all.turns, err = append(all.waits, r.waits...), all.turns+r.turns, cmp.Or(err, failure)
		})
	}
	players.Wait()
	for _, spectator := range c.spectators {
		all.watched += spectator.screen.look().changes
		select {
		case <-spectator.gone:
			err = cmp.Or(err, spectator.failure("was dropped"))
		default:
		}
	}
	return all, err
}
