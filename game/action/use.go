package action

import (
	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
	"knell/sched"
)

const dressTicks = 30

// item returns what is in a command's Slot, or nil.
func (a actor) item(c view.Command) *world.Item {
	if c.Slot < 0 || c.Slot >= view.PackSize || a.Pack().Slots[c.Slot].Count == 0 {
		return nil
	}
	return &a.Pack().Slots[c.Slot]
}

func (a actor) drop(c view.Command) Result {
	item := a.item(c)
	dropped, ticks := *item, handleTicks
	if class := dropped.Kind.Kind().Class; class != view.Launcher {
		if dropped.InUse && class == view.Armour {
			ticks = dressTicks
		}
		dropped.InUse = false
	}
	*item = world.Item{}
	a.ViewpointChanged()
	a.SpawnLoot(world.Loot{Item: dropped, Spurned: true}, a.At(a.id))
	a.Tell(view.Event{Kind: view.Dropped, Item: a.Describe(dropped)})
	effect.Play(a.World, "drop")
	return a.time(ticks)
}

func (a actor) use(c view.Command) Result {
	item := a.item(c)
	kind := item.Kind.Kind()
	switch kind.Class {
	case view.Weapon:
		return a.equip(item, handleTicks)
	case view.Armour:
		return a.equip(item, dressTicks)
	case view.Launcher:
		return a.reload(item)
	case view.Missile:
		return refuse(view.NotUsable)
	default:
	}
	if why := a.checkUse(item, c); why != "" {
		return refuse(why)
	}

	used := *item
	a.Tell(view.Event{Kind: view.Used, Item: a.Describe(used)})
	a.expend(item)
	effect.Identify(a.World, used)
	switch move := &kind.Moves[0]; kind.Aim {
	case view.AimNowhere:
		return a.cast(a.ItemCast(used, 0, a.At(a.id)))
	case view.AimTile:
		return a.cast(a.ItemCast(used, 0, c.At))
	default:
		effect.Edit(a.World, a.id, &move.Effects[0], sched.Handle(c.Job), sched.Handle(c.Other))
		effect.Clatter(a.World, a.id, a.At(a.id), move.Noise, move.Sound)
		return a.time(move.Time)
	}
}

func (a actor) checkUse(item *world.Item, c view.Command) view.Refusal {
	kind := item.Kind.Kind()
	move := &kind.Moves[0]
	switch {
	case kind.Class == view.Instrument && item.Charges == 0:
		return view.NoCharges
	case kind.Aim == view.AimTile:
		return a.checkAim(a.ItemCast(*item, 0, c.At))
	case move.Shape == view.Self && a.Lore[item.Kind].Known && effect.Futile(a.World, a.ItemCast(*item, 0, a.At(a.id)), a.id):
		if move.Does(view.Heal) {
			return view.Unhurt
		}
		return view.Useless
	case kind.Aim == view.AimTwoJobs && c.Job == c.Other:
		return view.CannotEdit
	case kind.Aim == view.AimTwoJobs:
		if why := effect.CanEdit(a.World, move.Effects[0].Op, sched.Handle(c.Other)); why != "" {
			return why
		}
		fallthrough
	case kind.Aim == view.AimJob:
		return effect.CanEdit(a.World, move.Effects[0].Op, sched.Handle(c.Job))
	}
	return ""
}

func (a actor) checkAim(c world.Cast) view.Refusal {
	move, at := c.Move(), c.Aim
	switch {
	case at == c.From || !grid.Interior(at) || !a.Map.Reaches(c.From, at, move.Range):
		return view.OutOfReach
	case move.Does(view.Lay) && (!a.TrapFits(at) || a.CreatureAt(at) != ecs.None):
		return view.NoRoom
	case move.Shape == view.Single && !a.Seen(c.Target):
		return view.NoTarget
	case move.Does(view.Leap) && !effect.CanStep(a.World, a.id):
		return view.Held
	case move.Does(view.Leap) && !a.Free(a.id, at):
		return view.NoRoom
	case (move.Does(view.Leap) || move.Does(view.Trade)) && a.Map.Terrain(at).Walkable() && !a.Connected(at):
		return view.NoWayBack
	case a.wasted(c, c.Target):
		return view.Immune
	}
	return ""
}

// wasted reports whether a cast is seen to be aimed at just one creature, which it cannot affect.
func (a actor) wasted(c world.Cast, target ecs.ID) bool {
	return (c.Move().Size == 0 || c.Move().Shape == view.Single) && a.Seen(target) && effect.Futile(a.World, c, target)
}

// expend uses up one item, or one charge of an instrument.
func (a actor) expend(item *world.Item) {
	pack := a.Pack()
	switch {
	case item.Kind.Kind().Class != view.Instrument:
		item.TakeOne()
	case pack.FreeUse:
		pack.FreeUse = false
	default:
		item.Charges--
		pack.FreeUse = a.Has(a.id, view.Thrifty)
	}
}

// equip wields or puts on an item in place of the last, or else puts it away.
func (a actor) equip(item *world.Item, ticks int) Result {
	wasInUse := item.InUse
	if last := a.Pack().Equipped(item.Kind.Kind().Class); last != nil {
		last.InUse = false
	}
	item.InUse = !wasInUse
	a.ViewpointChanged()
	a.Tell(view.Event{Kind: view.Equipped, Item: a.Describe(*item)})
	effect.Play(a.World, "equip")
	return a.time(ticks)
}
