package replay

import (
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// Frame is one turn.
type Frame struct {
	Command view.Command // that led to it; the first frame has none
	Hash    uint32       // of the state after that
	View    *view.View
	Events  []view.Event // only those that make a sound or an animation are kept
	Message words.Text
}

// sections are the parts of a frame that are each kept as a change to the last
// frame's. Their order is part of the format, and new ones go last.
var sections = [...]func(*coder, *view.View){
	(*coder).clock, (*coder).visible, (*coder).hero, (*coder).situation, (*coder).pack,
	func(c *coder, v *view.View) { list(c, &v.Sprites, (*coder).sprite) },
	func(c *coder, v *view.View) { list(c, &v.Timeline, (*coder).job) },
	func(c *coder, v *view.View) { list(c, &v.Monsters, (*coder).monster) },
	func(c *coder, v *view.View) { list(c, &v.Heard, (*coder).heard) },
	func(c *coder, v *view.View) { list(c, &v.Items, (*coder).loot) },
	func(c *coder, v *view.View) { list(c, &v.Traps, (*coder).trap) },
}

func (c *coder) clock(v *view.View) { c.ints(&v.Turn, &v.Now) }

func (c *coder) situation(v *view.View) {
	named(c, &v.Outcome, view.Outcomes, view.Abandoned)
	for _, p := range [...]*string{&v.Cause, &v.Kit, &v.Region.ID, &v.Region.Name, &v.Region.Text} {
		text(c, p)
	}
	c.ints(&v.Depth, &v.Tolls, &v.TollLimit, &v.Peril)
	c.bools(&v.Drowned)
}

// visible codes the set as runs of tiles in reading order: a gap, then a length.
func (c *coder) visible(v *view.View) {
	if c.reading {
		v.Visible = grid.Set{}
		for at := 0; len(c.data) > 0; {
			at += c.size(0, grid.Area-at)
			for range c.size(0, grid.Area-at) {
				v.Visible.Add(grid.PointAt(at))
				at++
			}
		}
		return
	}
	start, end := 0, 0
	for p := range v.Visible.All() {
		if at := grid.Index(p); at != end || end == 0 {
			if end > 0 {
				c.size(end-start, 0)
			}
			c.size(at-end, 0)
			start, end = at, at
		}
		end++
	}
	if end > 0 {
		c.size(end-start, 0)
	}
}

func (c *coder) statuses(p *view.StatusSet) {
	var room [view.Statuses]view.Status
	held := room[:0]
	for status := range view.Statuses {
		if p.Has(status) {
			held = append(held, status)
		}
	}
	var all view.StatusSet
	for i := range c.size(len(held), mostStatuses) {
		status := room[i%len(room)]
		if c.status(&status); status != view.NoStatus {
			all = all.With(status)
		}
	}
	set(c, p, all)
}

func (c *coder) hero(v *view.View) {
	h := &v.Hero
	c.tile(&h.At)
	c.ints(&h.Noise, &h.Health, &h.Max, &h.Armour, &h.Honing, &h.Pace, &h.BlowTicks, &h.Keys, &h.Kills)
	word(c, &h.ID)
	c.statuses(&h.Statuses)
	c.move(&h.Blow)
	c.span(&h.Damage)
	c.require(h.Blow != nil && h.Max > 0)
}

func (c *coder) item(it *view.Item) {
	c.itemKind(&it.Kind)
	c.ints(&it.Count, &it.Charges)
	c.bools(&it.Known, &it.InUse)
	c.require(it.Kind != nil || *it == view.Item{})
}

func (c *coder) pack(v *view.View) {
	// The number of slots is kept, since a later release may have another.
	for i := range c.size(view.PackSize, longestList) {
		c.item(&v.Hero.Pack[min(i, view.PackSize-1)])
	}
	list(c, &v.Hero.Relics, func(c *coder, relic **view.ItemKind) {
		c.itemKind(relic)
		c.require(*relic != nil)
	})
}

func (c *coder) sprite(s *view.Sprite) {
	c.tile(&s.At)
	c.render(&s.Render)
}

func (c *coder) job(j *view.Job) {
	word(c, &j.ID)
	c.ints(&j.In)
	named(c, &j.Kind, view.JobKinds, view.PulseJob)
	word(c, &j.Who.ID)
	c.tile(&j.Who.At)
	shared(c, &c.kinds, &j.Who.Kind, (*coder).kindFields)
	text(c, &j.Who.Sound)
	c.move(&j.Move)
	c.status(&j.Status)
	list(c, &j.Tiles, (*coder).tile)
	c.span(&j.Damage)
	c.bools(&j.Who.Hero, &j.Threat, &j.Fixed)
}

func (c *coder) monster(m *view.Monster) {
	word(c, &m.ID)
	c.tile(&m.At)
	shared(c, &c.monsters, &m.Kind, (*coder).monsterFields)
	c.ints(&m.Health, &m.Max)
	named(c, &m.Mind, view.Minds, view.Wandering)
	c.statuses(&m.Statuses)
	c.span(&m.Deals)
	c.span(&m.Takes)
	c.bools(&m.HearsSteps, &m.Fleeing)
	c.require(m.Kind != nil && m.Max > 0)
}

func (c *coder) heard(h *view.Heard) {
	c.tile(&h.At)
	text(c, &h.Sound)
	c.ints(&h.Age)
}

func (c *coder) loot(l *view.Loot) {
	word(c, &l.ID)
	c.tile(&l.At)
	c.item(&l.Item)
	c.bools(&l.Wanted, &l.Choice)
	c.require(l.Kind != nil)
}

func (c *coder) trap(t *view.Trap) {
	word(c, &t.ID)
	c.tile(&t.At)
	shared(c, &c.traps, &t.Kind, (*coder).trapFields)
	c.bools(&t.Armed)
	list(c, &t.Tiles, (*coder).tile)
	c.span(&t.Damage)
	c.require(t.Kind != nil)
}
