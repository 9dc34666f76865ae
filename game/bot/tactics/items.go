package tactics

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// aims is at how many of the nearest monsters an item is imagined.
const aims = 3

// Imagines reports whether a Planner can foresee any good from a move.
func (k *Skills) Imagines(move *view.Move) bool {
	if move == nil {
		return false
	}
	if !k.Edits && slices.ContainsFunc(move.Effects, func(e view.Effect) bool { return e.Op.Edits() }) {
		return false
	}
	return slices.ContainsFunc(move.Effects, func(e view.Effect) bool {
		switch e.Op {
		case view.Lay, view.Spring:
			return k.Traps
		case view.Afflict:
			return !slices.Contains([]view.Status{view.Keen, view.Muffled, view.Belled}, e.Status)
		case view.Fill:
			return e.Cloud.Harmful()
		case view.Heal, view.Push, view.Trade, view.Blink, view.Lull, view.Toll:
			return true
		default:
			return e.Op.Damages() || e.Op.Edits()
		}
	})
}

// price is what the hero would rather suffer than be without an item's next use.
func (s *scene) price(item *view.Item) int {
	switch kind := item.Kind; {
	case Healing(item) > 0:
		return s.curePrice(&kind.Moves[0])
	case kind.Class == view.Instrument && item.Charges == kind.Charges:
		return s.share(3) // the stairs would otherwise wind it in vain
	case kind.Class == view.Instrument:
		return s.share(7 + 6/item.Charges)
	case kind.Class == view.Missile && !kind.Breaks:
		return s.share(1)
	case kind.Class.Disguised():
		return s.share(6 + 10/item.Count)
	}
	return s.share(1+5/item.Count) / 2
}

func (p *Planner) tryItem(slot int) {
	s := &p.present
	item := &s.v.Hero.Pack[slot]
	if item.Count == 0 || !item.Known {
		return
	}
	kind := item.Kind
	if kind.Class == view.Instrument && item.Charges == 0 || kind.Class == view.Launcher && !item.InUse {
		return
	}
	price := s.price(item)
	if price >= p.least && Healing(item) == 0 {
		return
	}
	if p.Skills.Imagines(kind.Thrown) && Healing(item) == 0 {
		p.tryAims(view.Command{Verb: view.Throw, Slot: slot}, kind.Thrown, price)
	}
	if kind.Class.Gear() || len(kind.Moves) == 0 || !p.Skills.Imagines(&kind.Moves[0]) {
		return
	}
	switch use, move := (view.Command{Verb: view.Use, Slot: slot}), &kind.Moves[0]; {
	case kind.Aim == view.AimNowhere:
		p.try(use, price)
	case move.Does(view.Lay):
		p.tryLaying(use, price)
	case kind.Aim == view.AimTile:
		p.tryAims(use, move, price)
	default:
		p.tryEdits(use, move.Effects[0].Op, price)
	}
}

func (p *Planner) tryAims(c view.Command, move *view.Move, price int) {
	s := &p.present
	aim := func(at grid.Point) {
		if c.At = at; at != s.v.Hero.At && s.v.Map.Reaches(s.v.Hero.At, at, move.Range) {
			p.tryIn(stance{}, c, price)
		}
	}
	for _, b := range s.bodies[1:min(s.bodyCount, 1+aims)] {
		if b.quarry {
			aim(b.at)
		}
	}
	if !s.skills.Traps || move.Shape != view.Blast || c.Verb == view.Throw && s.v.Hero.Pack[c.Slot].Kind.Breaks {
		return
	}
	for _, sn := range s.snares[:s.snareCount] {
		aim(sn.at)
	}
}

func (p *Planner) tryLaying(c view.Command, price int) {
	s := &p.present
	target, _ := s.pickTarget()
	if target == nobody || s.bodies[target].fixed || s.bodies[target].flying {
		return
	}
	from, enemy := s.v.Hero.At, s.bodies[target].at
	for _, step := range &grid.Directions {
		c.At = from.Add(step)
		if s.free(hero, c.At) && s.v.TrapAt(c.At) == nil && grid.Distance(c.At, enemy) < grid.Distance(from, enemy) {
			p.tryIn(stance{post: from}, c, price)
		}
	}
}

func (p *Planner) tryEdits(c view.Command, op view.Op, price int) {
	s := &p.present
	var toll view.JobID
	if i := slices.IndexFunc(s.v.Timeline, func(job view.Job) bool { return job.Kind == view.TollJob }); i >= 0 {
		toll = editable(&s.v.Timeline[i])
	}
	if c.Other = toll; op == view.Swap && toll == 0 {
		return
	}
	edit := func(job view.JobID) {
		if c.Job = job; job != 0 {
			p.tryIn(stance{}, c, price)
		}
	}
	for i := range s.strikeCount {
		edit(s.strikes[i].job)
	}
	for i := 1; i < min(s.bodyCount, 1+aims) && op != view.Repeat; i++ {
		edit(s.bodies[i].job)
	}
	if op == view.Hasten && s.siege {
		edit(toll)
	}
}
