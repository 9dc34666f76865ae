package auto

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// Pilot carries out walks, and remembers what it has already reported of the
// present floor. Its zero value is ready.
type Pilot struct {
	// Heedless makes routes take no account of noise.
	Heedless bool

	walk, halted Walk
	news         Stop
	floor
	ground
	field  grid.Field
	timing timing
}

// floor is what a Pilot forgets on the stairs.
type floor struct {
	notes     Notes
	met       []view.ID // the monsters and items that have been seen
	heard     []view.ID
	still     []view.Who // monsters last seen asleep, or that never step
	trodden   grid.Set
	abandoned grid.Set // goals that the hero got no nearer to
	foul      grid.Set // harmful clouds, which the View shows only while in sight
	foulUntil int
	beat      int // the tick of some beat of the machines, or 0
	route     route
	sleepers
	decisions
}

// Notice takes in a step, or the arrival on a floor. It must be called after
// each, whether or not the Pilot chose it.
func (p *Pilot) Notice(v *view.View, events []view.Event) {
	if v.Depth != p.notes.Depth {
		p.floor = floor{notes: Notes{Depth: v.Depth}}
	}
	p.news = Stop{}
	p.trodden.Add(v.Hero.At)
	// The least pressing come first, so that the most pressing is what is told.
	p.noticeItems(v)
	p.noticeVault(v)
	p.noticeDecision(v)
	p.noticeTimeline(v)
	p.noticeMonsters(v)
	p.noticeEvents(v, events)
	p.noticeClouds(v)
	p.surveyed = false
}

// Still lists the monsters that were last seen asleep, or that never step, for reading only.
func (p *Pilot) Still() []view.Who { return p.still }

// Master returns the floor's boss, if it was last seen asleep or never steps.
func (p *Pilot) Master() (view.Who, bool) {
	i := slices.IndexFunc(p.still, func(who view.Who) bool { return who.Kind.Traits.Has(view.Sealing) })
	if i < 0 {
		return view.Who{}, false
	}
	return p.still[i], true
}

// isNew adds id to a list, and reports whether it was missing.
func isNew(list *[]view.ID, id view.ID) bool {
	if slices.Contains(*list, id) {
		return false
	}
	*list = append(*list, id)
	return true
}

func (p *Pilot) noticeItems(v *view.View) {
	for i := range v.Items {
		if loot := &v.Items[i]; !loot.Wanted && !loot.Sealed && !loot.Decision() && isNew(&p.met, loot.ID) && p.walk.kind == exploring {
			p.news = Stop{Reason: Found, At: loot.At}
		}
	}
}

func (p *Pilot) noticeTimeline(v *view.View) {
	for i := range v.Timeline {
		switch job := &v.Timeline[i]; {
		case job.Kind == view.BeatJob:
			p.beat = v.Now + job.In
		case job.Kind != view.TurnJob && job.Kind != view.WindupJob, job.Who.Sound == "", job.Who.Follower:
		case isNew(&p.heard, job.Who.ID) && !slices.Contains(p.met, job.Who.ID):
			p.news = stopFor(NewSound, job.Who)
		}
	}
}

func (p *Pilot) noticeMonsters(v *view.View) {
	p.still = slices.DeleteFunc(p.still, func(who view.Who) bool {
		return v.Visible.Has(who.At) && (!who.Kind.Traits.Has(view.Shadowy) || grid.Within(v.Hero.At, who.At, view.DarkSight))
	})
	for _, heard := range v.Heard {
		if heard.Asleep && !slices.ContainsFunc(p.still, func(who view.Who) bool { return who.ID == heard.ID }) {
			p.still = append(p.still, view.Who{ID: heard.ID, At: heard.At, Kind: &heard.Kind.Kind})
		}
	}
	for i := len(v.Monsters) - 1; i >= 0; i-- {
		m := &v.Monsters[i]
		if isNew(&p.met, m.ID) {
			p.news = stopFor(NewMonster, whoIs(m))
		}
		if m.Mind == view.Asleep || m.Kind.Traits.Has(view.Immobile) {
			p.still = append(p.still, whoIs(m))
		}
	}
}

func (p *Pilot) noticeEvents(v *view.View, events []view.Event) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == view.Harmed && e.Whom.Hero:
			p.news = stopFor(Hurt, e.Who)
			return
		case e.Kind == view.Hummed && p.walk.kind == exploring && p.news.Reason == Going:
			p.news = stopFor(Humming, view.Who{At: e.At, Sound: e.Sound})
		case e.Kind == view.Clamoured:
			p.news = Stop{Reason: Clamour}
		case e.Kind == view.WardensCame:
			p.news = Stop{Reason: Wardens}
		case e.Kind == view.Triggered && !keepsTime(v.TrapAt(e.At)) && !p.Braves(e.Who.ID):
			p.news = stopFor(TrapSetOff, e.Who)
		case e.Kind == view.Refused:
			p.news = Stop{Reason: NoWay}
		}
	}
}

// keepsTime reports whether a trap goes off by the clock, so that it is no news.
func keepsTime(trap *view.Trap) bool {
	return trap != nil && trap.Kind.KeepsTime()
}

func (p *Pilot) noticeClouds(v *view.View) {
	if v.Now > p.foulUntil {
		p.foul = grid.Set{}
	}
	for i := range p.foul {
		p.foul[i] &^= v.Visible[i]
	}
	for at := range v.Visible.All() {
		if tile := &v.Map[grid.Index(at)]; tile.Cloud.Harmful() {
			p.foul.Add(at)
			p.foulUntil = max(p.foulUntil, v.Now+int(tile.Life)*view.StepTicks)
			p.foulBeside(v, at, tile)
		}
	}
}

// foulBeside counts as foul the tiles that a cloud is about to spread to.
func (p *Pilot) foulBeside(v *view.View, at grid.Point, tile *grid.Tile) {
	const drifting = 8 // the life above which gas spreads
	for next := range grid.Disc(at, 1) {
		if tile.Cloud == grid.Fire && v.Map.Terrain(next).Flammable() || tile.Cloud == grid.Gas && tile.Life > drifting {
			p.foul.Add(next)
		}
	}
}
