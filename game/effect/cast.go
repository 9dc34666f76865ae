package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Begin starts a move. One with no wind-up lands at once. A monster waits for a
// move that it chose; anything else that winds up is let loose.
func Begin(w *world.World, c world.Cast) {
	move := c.Move()
	if move.Windup == 0 {
		land(w, c)
		return
	}
	job := world.Job{Kind: view.WindupJob, Cast: c, Loose: c.Owner == w.Hero || move.On != ""}
	tiles := Tiles(w, c)
	job.Over = w.Hostile(c.Owner, w.Hero) && slices.Contains(tiles, w.HeroAt())
	delay := windupTicks(w, &job)
	if w.Schedule(delay, job); job.Over {
		Raise(w, view.OnThreat, c.Owner)
	}

	event := view.Event{Kind: view.WoundUp, Who: w.Who(c.Owner), Move: move, Amount: delay}
	if move.Marks() && !w.Follows(c.Owner) {
		event.Tiles = w.InSight(tiles)
	}
	if w.Seen(c.Owner) || len(event.Tiles) > 0 {
		w.Tell(event)
	}
	makeNoise(w, noise{source: c.Owner, at: c.From, loudness: 3, sound: "windup", routine: true})
}

func windupTicks(w *world.World, job *world.Job) int {
	ticks := job.Move().Windup
	if job.Loose {
		return ticks
	}
	if job.Over {
		ticks += view.DragTicks * w.Stacks(view.Dragging)
	}
	if w.Is(job.Owner, view.Burning) && !w.Follows(job.Owner) {
		ticks += view.SmoulderTicks * w.Stacks(view.Smouldering)
	}
	return w.Ticks(job.Owner, ticks)
}

// land applies a cast's effects, and returns whom it struck.
func land(w *world.World, c world.Cast) []ecs.ID {
	move, tiles := c.Move(), Tiles(w, c)
	if move.Shape == view.Bolt {
		tiles = UpToCreature(w, c.Owner, tiles)
		w.TellOn(view.Event{Kind: view.Flew, Who: w.Who(c.Owner), Move: move, Tiles: tiles})
		tiles = tiles[max(len(tiles)-1, 0):]
	}
	w.TellOn(view.Event{Kind: view.Landed, Who: w.Who(c.Owner), Move: move, Tiles: tiles})

	struck, sound := victims(w, c, tiles), soundOf(w, c)
	if mind := w.Minds.Get(c.Owner); mind != nil && move.On == "" && (len(struck) > 0 || c.Ref.Index == content.LungeIndex) {
		mind.Chase = 0
	}
	tellFailures(w, c, struck)
	shattering := len(struck) > 0 && shatters(w, c)
	for i := range move.Effects {
		switch e := &move.Effects[i]; {
		case !e.OnSelf:
			apply(w, c, e, tiles, struck)
		case !c.Stray:
			apply(w, c, e, w.Tiles.Of(c.From), w.IDs.Of(c.Owner))
		}
	}
	if shattering {
		Spend(w, view.ShatterClamour, move)
	}
	// The noise comes last, or it would wake a sleeper before the blow fell.
	sound.decoy = sound.decoy && len(struck) == 0
	makeNoise(w, sound)
	return struck
}

func soundOf(w *world.World, c world.Cast) noise {
	move := c.Move()
	n := noise{source: c.Owner, at: c.From, loudness: move.Noise, sound: move.Sound, paid: c.Ref == content.PealRef}
	switch {
	case c.Ref.Table == content.OfTrap:
		n.at, n.routine = c.Aim, isMachine(content.TrapID(c.Ref.Kind))
	case move.Shape == view.Blast || move.Shape == view.Cross:
		n.at, n.decoy = c.Aim, c.Owner == w.Hero && c.Aim != c.From && move.On == ""
	}
	return n
}

// maul lands the doer's own first attack.
func maul(w *world.World, c world.Cast, _ *view.Effect, victim ecs.ID) {
	if w.Alive(c.Owner) {
		c.Ref.Index, c.Target, c.From, c.Aim = 0, victim, w.At(c.Owner), w.At(victim)
		land(w, c)
	}
}

// landWindup ends a wind-up. A monster that misses follows its blow in, so that
// sidestepping gives ground.
func landWindup(w *world.World, job world.Job) {
	c, move := job.Cast, job.Move()
	struck := land(w, c)
	if job.Jarring {
		jar(w, c)
	}
	dodged := job.Over && !slices.Contains(struck, w.Hero)
	if job.Loose || !w.Alive(c.Owner) {
		return
	}
	if len(struck) == 0 && move.Shape != view.Allies {
		w.TellOf(c.Owner, view.Event{Kind: view.Missed, Who: w.Who(c.Owner), Move: move})
	}
	if w.Follows(c.Owner) {
		Resume(w, c.Owner, w.Ticks(c.Owner, move.Time))
		return
	}
	if dodged {
		earn(w, c.Owner, view.Dodged)
		w.Minds.Get(c.Owner).Baulk()
	}
	if move.Marks() && !slices.ContainsFunc(struck, func(id ecs.ID) bool { return id == w.Hero || id == c.Target && w.Hostile(id, c.Owner) }) {
		followThrough(w, c)
	}
	if dodged && w.Alive(c.Owner) {
		Raise(w, view.OnDodge, c.Owner)
	}
	Resume(w, c.Owner, job.Early+w.Ticks(c.Owner, move.Time))
}

func followThrough(w *world.World, c world.Cast) {
	const melee = 2
	ahead := c.From.Add(grid.Toward(c.From, c.Aim))
	aimed := c.Move().Shape != view.Ring && c.Move().Shape != view.Halo
	if aimed && c.Move().Range <= melee && w.At(c.Owner) == c.From && CanStep(w, c.Owner) && w.Free(c.Owner, ahead) {
		relocate(w, c.Owner, ahead)
	}
	React(w, c.Owner, view.OnMiss, c.Aim)
}

// Resume gives an actor its next turn, unless it is dead, asleep or already
// waiting for something.
func Resume(w *world.World, id ecs.ID, delay int) {
	if w.Alive(id) && !w.Asleep(id) && w.NextAct(id) == nil {
		w.ScheduleTurn(id, delay)
	}
}

// interrupt cuts a monster's wind-up short, if it has one.
func interrupt(w *world.World, id ecs.ID) {
	if entry := w.Windup(id); entry != nil {
		seen := w.Seen(id)
		if abort(w, *entry, 0); seen {
			earn(w, id, view.CutShort)
		}
	}
}

// abort ends a wind-up that has not landed. Its doer recovers as if it had, after a delay.
func abort(w *world.World, entry world.Entry, delay int) {
	id, move := entry.Job.Owner, entry.Job.Move()
	w.Timer.Cancel(entry.Handle)
	w.ScheduleTurn(id, delay+w.Ticks(id, move.Time))
	w.TellOf(id, view.Event{Kind: view.Interrupted, Who: w.Who(id), Move: move})
	React(w, id, view.OnInterrupted, w.At(id))
}
