// Loadtest measures a Knell server under load:
//
//	CGO_ENABLED=0 go build -o knell . && go run ./internal/sshd/loadtest ./knell
//
// It starts that binary as a server of its own, on loopback with a temporary
// folder, and is all of its clients. It needs Linux, whose /proc gives the
// server's memory, and OpenSSH's client. It fails if any client is dropped.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"time"
)

// plan is the size of a test.
type plan struct {
	players, spectators int
	keys                int           // that each of the full crowd presses
	pace                time.Duration // between a player's keys
	headStart           int           // the most keys that a player presses before any is timed
	connects            int
}

func main() {
	p := plan{pace: time.Second, connects: 21}
	flag.IntVar(&p.players, "players", 2000, "how many play at once")
	flag.IntVar(&p.spectators, "spectators", 200, "how many watch them")
	flag.IntVar(&p.keys, "keys", 120, "how many timed keys each presses, at one a second")
	flag.IntVar(&p.headStart, "head-start", 200, "the most keys that each presses before that, so that runs are of all ages")
	flag.Parse()
	if flag.NArg() != 1 || p.players < 10 || p.spectators < 0 || p.keys < 10 || p.headStart < 0 {
		fmt.Fprintln(os.Stderr, "usage: loadtest [-players N] [-spectators N] [-keys N] [-head-start N] KNELL, with at least 10 players and 10 keys")
		os.Exit(2)
	}
	debug.SetGCPercent(-1) // The clients collect between stages, or their pauses would be counted against the server.
	if err := p.run(flag.Arg(0), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}

func (p plan) run(binary string, out io.Writer) (err error) {
	h, err := startHost(binary, p.players+p.spectators+2*p.connects)
	if err != nil {
		return err
	}
	c := &crowd{host: h}
	defer func() {
		began := time.Now()
		if err = errors.Join(err, h.stop()); err == nil {
			fmt.Fprintf(out, "SIGTERM saved every run and stopped the server in %v.\n", time.Since(began).Round(time.Millisecond))
		}
		c.leave()
	}()
	if err := p.measureLoad(c, out); err != nil {
		return err
	}
	return p.measureConnecting(h, out)
}

// measureLoad grows the crowd from one player to a tenth, and then to all.
func (p plan) measureLoad(c *crowd, out io.Writer) error {
	idle, err := c.host.peakMemory()
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "The idle server holds %d MiB.\n\n", idle>>10)
	fmt.Fprintln(out, "players  spectators     keys    turns  frames watched   p50 ms   p99 ms  p99/lone   max ms  peak MiB  KiB/player")
	var lone time.Duration
	for _, stage := range []plan{
		{players: 1, keys: p.keys * int(p.pace/brisk) / 2, pace: brisk}, // It needs keys enough for a p99.
		{players: p.players / 10, spectators: p.spectators / 10, keys: p.keys / 4, pace: p.pace, headStart: p.headStart},
		p,
	} {
		if err := c.grow(stage.players, stage.spectators, stage.headStart); err != nil {
			return err
		}
		runtime.GC()
		r, err := c.play(stage.keys, stage.pace)
		memory, unread := c.host.peakMemory()
		if err = errors.Join(err, unread); err != nil {
			return err
		}
		p99 := percentile(r.waits, 99)
		if lone == 0 {
			lone = p99
		}
		fmt.Fprintf(out, "%7d  %10d  %7d  %7d  %14d  %7.2f  %7.2f  %8.1f  %7.1f  %8d  %10d\n",
			stage.players, stage.spectators, len(r.waits), r.turns, r.watched, ms(percentile(r.waits, 50)), ms(p99),
			float64(p99)/float64(lone), ms(percentile(r.waits, 100)), memory>>10, (memory-idle)/stage.players)
	}
	_, err = fmt.Fprint(out, "\nNo client was dropped.\n")
	return err
}

func (p plan) measureConnecting(h *host, out io.Writer) error {
	var first, again []time.Duration
	for i := range p.connects {
		visitor, err := newOpenSSH(h, fmt.Sprint("visitor", i))
		if err != nil {
			return err
		}
		for _, times := range []*[]time.Duration{&first, &again} {
			took, err := visitor.connect()
			if err != nil {
				return err
			}
			*times = append(*times, took)
		}
	}
	_, err := fmt.Fprintf(out, "From starting ssh to a playable screen, the median is %.0f ms for a new player and %.0f ms to resume.\n",
		ms(percentile(first, 50)), ms(percentile(again, 50)))
	return err
}

// percentile is by the nearest rank.
func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)*percent+99)/100-1]
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }
