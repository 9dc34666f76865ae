package auto

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// Strike is a blow that is going to land on some tiles.
type Strike struct {
	In    int
	Tiles []grid.Point
	Move  *view.Move
	Job   *view.Job  // if it is on the timeline already
	Trap  *view.Trap // if it is not: the trap that the beat or the toll will set off
}

// Forecast appends the strikes that will land within some ticks and some tiles
// of the hero: those that are marked, and those of traps that keep time.
func (p *Pilot) Forecast(strikes []Strike, v *view.View, ticks, radius int) []Strike {
	near := func(at grid.Point) bool { return grid.Distance(at, v.Hero.At) <= radius }
	toll := ticks
	for i := range v.Timeline {
		job := &v.Timeline[i]
		if job.Kind == view.TollJob {
			toll = job.In
		}
		if slices.ContainsFunc(job.Tiles, near) {
			strikes = append(strikes, Strike{In: job.In, Tiles: job.Tiles, Move: job.Move, Job: job})
		}
	}
	beat, beating := p.nextBeat(v)
	for i := range v.Traps {
		trap := &v.Traps[i]
		if !keepsTime(trap) || !slices.ContainsFunc(trap.Tiles, near) {
			continue
		}
		move := &trap.Kind.Moves[0]
		first, period := toll, ticks
		if trap.Kind.SetOffBy(view.ByBeat) && beating {
			// A machine's marks may be out of sight, so the last beat counts too.
			first, period = beat-view.BeatTicks, view.BeatTicks
		}
		for in := first + move.Windup; in < ticks; in += period {
			if in >= move.Windup || in >= 0 && !v.Visible.Has(trap.At) {
				strikes = append(strikes, Strike{In: in, Tiles: trap.Tiles, Move: move, Trap: trap})
			}
		}
	}
	return strikes
}

// nextBeat is the time until the machines next beat, if the hero has seen them do so.
func (p *Pilot) nextBeat(v *view.View) (in int, known bool) {
	if in = p.beat - v.Now; in < 0 {
		in = (in%view.BeatTicks + view.BeatTicks) % view.BeatTicks
	}
	return in, p.beat != 0
}
