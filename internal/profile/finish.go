package profile

import (
	"errors"
	"time"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
)

// Finished is all that a summary is made from.
type Finished struct {
	Record *store.Record
	View   *view.View
	Floors []Floor
	Replay *replay.Replay // nil if it cannot be read
}

// finish records a run that has ended, and only then removes its save. Each step
// can be done again, so after a crash or a failure the next resume completes it.
func (r *Run) finish() {
	r.RecordTurn()
	err := r.renewIfFinished()
	if r.progress.FirstID != "" {
		r.checkpoint() // or a crash would have it recorded again, under yet another ID
	}
	if err == nil {
		err = r.archive()
	}
	if err != nil {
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

	// The end is on the disk first, so that no power cut brings back a run that has a replay.
	if err := errors.Join(r.sync(), r.mendReplay()); err != nil {
		return err
	}
	chunks, err := r.wholeChunks()
	record := r.newRecord()
	if err == nil {
		err = r.writeFinished(record, chunks)
	}
	if err == nil {
		err = r.profile.Records.Add(*record)
	}
	if err == nil {
		err = r.claim.Clear()
	}
	if err == nil {
		r.record, r.archived, r.trouble, r.stopped = record, chunks, trouble{}, true
		r.profile.writeCodex(r.met)
	}
	return err
}

// writeFinished writes the replay and the summary, unless an earlier try did.
func (r *Run) writeFinished(record *store.Record, chunks []byte) error {
	c := r.profile
	file, err := replay.Encode(r.progress.header(c.Player), chunks)
	if err == nil {
		err = c.Folder.Create(replayName(record.ID), file)
	}
	if err != nil || c.Summarize == nil {
		return err
	}
	run := &Finished{Record: record, View: r.View(), Floors: r.progress.Floors}
	run.Replay, _ = replay.Decode(file) // One that is beyond the limits costs only the last messages.
	return c.Folder.Create(summaryName(record.ID), []byte(c.Summarize(run)))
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
