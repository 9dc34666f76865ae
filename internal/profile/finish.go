package profile

import (
	"errors"
	"io/fs"
	"time"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
)

// finish records a run that has ended, and only then removes its save. Each step
// can be done again, so after a crash or a failure the next resume completes it.
func (r *Run) finish() {
	r.RecordTurn()
	if err := r.archive(); err != nil {
		r.checkpoint() // so that the end stands even under other rules
		r.mu.Lock()
		defer r.mu.Unlock()
		r.setTrouble(err)
	}
}

func (r *Run) archive() error {
	r.writing.Lock()
	defer r.writing.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()

	c, record := r.profile, r.newRecord()
	film, err := r.film(nil)
	if err == nil {
		err = c.Folder.Write(replayName(record.ID), film)
	}
	if err == nil && c.Summarize != nil {
		err = c.Folder.Write(summaryName(record.ID), []byte(c.Summarize(&Finished{record, r.View(), r.progress.Floors, r.recorder.Recent()})))
	}
	if err == nil {
		err = c.Records.Add(*record)
	}
	if err == nil {
		err = r.claim.Clear()
	}
	if err == nil {
		r.record, r.trouble, r.stopped = record, trouble{}, true
		c.writeCodex(r.met)
	}
	return err
}

// film returns the replay so far. Damage to the reel costs only the takes that it touches.
func (r *Run) film(crash *replay.Crash) ([]byte, error) {
	reel, err := r.claim.Read(store.Chunks)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	header := r.progress.header(r.profile.Player)
	header.Crash = crash
	reel = replay.Salvage(reel[:min(int64(len(reel)), r.progress.Reel)])
	return replay.Encode(header, append(reel, replay.Compress(r.recorder.Takes())...))
}

func (r *Run) newRecord() *store.Record {
	p, v := &r.progress, r.View()
	return &store.Record{
		ID: p.ID, Account: r.profile.Account, Player: r.profile.Player, Ended: r.profile.Now().UTC().Truncate(time.Second),
		Seed: p.Seed, Kit: p.Kit, Rules: game.RulesVersion, Daily: p.Daily, Seeded: p.Seeded, Ranked: p.Ranked && !r.profile.overdue(p.Daily),
		Outcome: v.Outcome.String(), Cause: v.Cause, Score: score(v), Depth: v.Depth, Turns: v.Turn, Kills: v.Hero.Kills,
		Seconds: int(p.Played / 1000), Weapon: inUse(&v.Hero, view.Weapon), Armour: inUse(&v.Hero, view.Armour),
	}
}

func inUse(hero *view.Hero, class view.Class) string {
	for _, item := range &hero.Pack {
		if item.InUse && item.Kind.Class == class {
			return item.Kind.ID
		}
	}
	return ""
}

// score counts depth above all. Kills only settle ties, and never add up to a floor,
// so that sneaking past is no worse than fighting; a win is worth more for being quick.
func score(v *view.View) int {
	const perFloor, forWinning, slowWin, turnsPerPoint = 100, 1000, 10_000, 10
	points := perFloor*v.Depth + min(v.Hero.Kills/2, perFloor-1)
	if v.Outcome == view.Won {
		points += forWinning + max(slowWin-v.Turn, 0)/turnsPerPoint
	}
	return points
}

// Finished is all that a summary is made from.
type Finished struct {
	Record *store.Record
	View   *view.View
	Floors []Floor
	Recent []replay.Message
}
