package search

import (
	"slices"

	"knell/game"
	"knell/game/view"
	"knell/levels/grid"
)

const (
	aims     = 3  // at how many of the nearest monsters an item is imagined
	fullCure = 30 // the least percentage of health that makes a draught worth keeping for a crisis
)

// Healing is the percentage of full health that using an item is known to give at once.
func Healing(item *view.Item) int {
	if item.Count == 0 || !item.Known || !item.Kind.Class.Disguised() {
		return 0
	}
	heal, _ := item.Kind.Moves[0].Find(view.Heal)
	return heal.Amount.Min
}

// MeanHarm is the usual harm of a move, before honing and armour.
func MeanHarm(move *view.Move) int {
	harm := game.ListedHarm(move)
	return (harm.Min + harm.Max + 1) / 2
}

// Tries reports whether a Planner would try a move in a fight.
func (k *Skills) Tries(move *view.Move) bool {
	if move == nil {
		return false
	}
	return slices.ContainsFunc(move.Effects, func(e view.Effect) bool {
		switch e.Op {
		case view.Lay, view.Spring:
			return k.Traps
		case view.Afflict:
			return e.Status != view.Keen && e.Status != view.Muffled && e.Status != view.Belled
		case view.Fill:
			return e.Cloud.Harmful()
		case view.Chart, view.Identify, view.Wind, view.Atone, view.Rearm, view.Din, view.Cover, view.Light, view.Darken:
			return false // what they gain lies beyond any horizon
		default:
			return true
		}
	})
}

// price is what the hero would rather suffer than be without an item's next use.
func (p *Planner) price(item *view.Item) int {
	switch kind := item.Kind; {
	case Healing(item) > 0:
		return p.share(Healing(item) + 6)
	case kind.Class == view.Tool && item.Charges == item.Figures.Capacity:
		return p.share(3) // the stairs would otherwise wind it in vain
	case kind.Class == view.Tool:
		return p.share(7 + 6/item.Charges)
	case kind.Class == view.Missile && !kind.Breaks:
		return p.share(1)
	case kind.Class.Disguised():
		return p.share(6 + 10/item.Count)
	}
	return p.share(1+5/item.Count) / 2
}

func (p *Planner) tryItem(slot int) {
	item := &p.hero.Pack[slot]
	if item.Count == 0 || !item.Known {
		return
	}
	kind := item.Kind
	if kind.Class == view.Tool && item.Charges == 0 || kind.Class == view.Launcher && !item.InUse {
		return
	}
	price, heals := p.price(item), Healing(item) > 0
	if price >= p.least && !heals || heals && p.hero.Health*3 > p.hero.Max*2 {
		return
	}
	if p.Skills.Tries(kind.Thrown) && !heals {
		p.tryAims(view.Command{Verb: view.Throw, Slot: slot}, kind.Thrown, price)
	}
	if kind.Class.Gear() || len(kind.Moves) == 0 || !p.Skills.Tries(&kind.Moves[0]) {
		return
	}
	switch use, move := (view.Command{Verb: view.Use, Slot: slot}), &kind.Moves[0]; {
	case kind.Aim == view.AimNowhere:
		p.try(use, price)
	case move.Does(view.Lay):
		p.tryLaying(use, price)
	default:
		p.tryAims(use, move, price)
	}
}

func (p *Planner) tryAims(c view.Command, move *view.Move, price int) {
	v := p.fight.View
	aim := func(at grid.Point) {
		if c.At = at; at != v.Hero.At && v.Map.Reaches(v.Hero.At, at, move.Range) {
			p.tryIn(stance{}, c, price)
		}
	}
	for i := range min(len(v.Monsters), aims) {
		if slices.Contains(p.fight.Quarry, v.Monsters[i].ID) {
			aim(v.Monsters[i].At)
		}
	}
	if c.Verb == view.Throw && !v.Hero.Pack[c.Slot].Kind.Breaks {
		p.aimDecoys(aim)
	}
	if !p.Skills.Traps || move.Shape != view.Blast || c.Verb == view.Throw && v.Hero.Pack[c.Slot].Kind.Breaks {
		return
	}
	for i := range v.Traps {
		if trap := &v.Traps[i]; trap.Armed && !trap.Kind.KeepsTime() && p.threatens(trap) {
			aim(trap.At)
		}
	}
}

// aimDecoys aims at a tile just beyond each hunter that goes by ear, and is near.
func (p *Planner) aimDecoys(aim func(grid.Point)) {
	for _, m := range p.fight.Start.Monsters() {
		if m.Mind != view.Asleep && m.Kind.Traits.Has(view.Blind) {
			away := grid.Toward(p.hero.At, m.At)
			aim(m.At.Add(away.Mul(2)).Add(grid.Pt(-away.Y, away.X)))
		}
	}
}

// threatens reports whether a monster is near enough to a trap for it to matter.
func (p *Planner) threatens(trap *view.Trap) bool {
	return slices.ContainsFunc(p.fight.Start.Monsters(), func(m game.Body) bool {
		return grid.Distance(m.At, trap.At) <= trap.Kind.Moves[0].Size+3
	})
}

func (p *Planner) tryLaying(c view.Command, price int) {
	pursuer, ok := p.pursuer()
	if !ok || pursuer.Kind.Traits.Has(view.Flying) {
		return
	}
	from := p.hero.At
	for _, step := range &grid.Directions {
		if c.At = from.Add(step); grid.Distance(c.At, pursuer.At) < grid.Distance(from, pursuer.At) {
			p.tryIn(stance{post: from}, c, price)
		}
	}
}
