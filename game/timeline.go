package game

import (
	"slices"

	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

func (v viewer) fillTimeline() {
	w := v.w
	v.Timeline = v.Timeline[:0]
	for entry := range w.Timer.All() {
		job := &entry.Job
		if !effect.Known(w, job) {
			continue
		}
		known := view.Job{
			ID: view.JobID(entry.Handle), In: entry.At - w.Now(), Kind: job.Kind,
			Who: w.Who(job.Owner), Status: job.Status, Fixed: job.Fixed, Edits: effect.EditsOf(w, job),
		}
		switch {
		case job.Strikes():
			v.describeStrike(&known, job)
		case job.Kind == view.TurnJob && known.Who.Kind != nil:
			v.describeTurn(&known, job)
		}
		v.Timeline = append(v.Timeline, known)
	}
}

func (v viewer) describeStrike(known *view.Job, job *world.Job) {
	w, move := v.w, job.Move()
	tiles := effect.Tiles(w, job.Cast)
	switch {
	case known.Who.Follower:
		known.Move, known.Covers = move, v.charted(tiles)
		return
	case !job.Marks():
		known.Threat = move.Shape == view.Single && job.Target == w.Hero && len(tiles) > 0
	case known.Who.Kind != nil || known.Who.Hero || slices.ContainsFunc(tiles, v.Visible.Has): // a sound alone marks nothing
		known.Threat = slices.Contains(tiles, w.HeroAt())
		known.Tiles = v.charted(tiles)
	}
	// Marks give away what is coming, even when its doer is unseen or dead.
	if known.Who.Kind != nil || known.Threat || len(known.Tiles) > 0 {
		known.Move, known.Damage = move, effect.Expected(w, job.Cast, w.Hero)
	}
	known.Threat = known.Threat && !effect.Futile(w, job.Cast, w.Hero)
	// In a fork, a blow that its unseen doer is still making is loose too, and must not name it.
	making := job.Ref.Table == content.OfMonster && move.On == "" && !job.Stray
	if cued := known.Who.Hero && job.Stray; job.Loose && !cued && !making && known.Who.Kind == nil && len(known.Tiles) > 0 {
		known.Who = view.Who{At: job.Aim, Kind: job.Ref.Owner()}
	}
}

// describeTurn finds the worst that a hunter could do at once, from where it stands.
func (v viewer) describeTurn(known *view.Job, job *world.Job) {
	w, id := v.w, job.Owner
	if w.Minds.Get(id).State != view.Hunting {
		return
	}
	moves, at, hero := w.Monster(id).Moves, w.At(id), w.HeroAt()
	for i := range moves {
		move := &moves[i]
		instant := move.On == "" && move.Windup == 0 && move.Shape != view.Self && move.Shape != view.Allies
		if !instant || grid.Distance(at, hero) < move.MinRange || !w.Map.Reaches(at, hero, move.Range) {
			continue
		}
		if damage := effect.Expected(w, w.MonsterCast(id, i, hero), w.Hero); damage.Max > known.Damage.Max {
			known.Threat, known.Move, known.Damage = true, move, damage
		}
	}
}
