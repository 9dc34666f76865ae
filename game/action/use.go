package action

import (
	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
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
	dropped, ticks := a.unpack(a.item(c))
	a.layDown(dropped)
	return a.time(ticks)
}

// unpack empties a slot, and returns what it held and how long that takes.
func (a actor) unpack(item *world.Item) (taken world.Item, ticks int) {
	before := a.Build()
	taken, ticks, *item = *item, handleTicks, world.Item{}
	if class := taken.Kind.Kind().Class; class != view.Launcher {
		if taken.InUse && class == view.Armour {
			ticks = dressTicks
		}
		taken.InUse = false
	}
	effect.Refit(a.World, before)
	return taken, ticks
}

func (a actor) layDown(item world.Item) {
	a.SpawnLoot(world.Loot{Item: item, Spurned: true}, a.At(a.id))
	a.Tell(view.Event{Kind: view.Dropped, Item: a.Describe(item)})
	effect.Play(a.World, "drop")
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
	case view.Missile, view.Instrument:
		return refuse(view.NotUsable)
	default:
	}
	if why := a.checkUse(item, c); why != "" {
		return refuse(why)
	}

	used := *item
	a.Tell(view.Event{Kind: view.Used, Item: a.Describe(used)})
	if kind.Class == view.Tool {
		item.Charges--
	} else {
		item.TakeOne()
	}
	effect.Identify(a.World, used)
	if kind.Aim == view.AimNowhere {
		c.At = a.At(a.id)
	}
	return a.cast(a.ItemCast(used, 0, c.At))
}

func (a actor) checkUse(item *world.Item, c view.Command) view.Refusal {
	kind := item.Kind.Kind()
	move := &kind.Moves[0]
	switch {
	case kind.Class == view.Tool && item.Charges == 0:
		return view.NoCharges
	case kind.Aim == view.AimTile:
		return a.checkAim(a.ItemCast(*item, 0, c.At))
	case move.Shape == view.Self && a.Lore[item.Kind].Known && effect.Futile(a.World, a.ItemCast(*item, 0, a.At(a.id)), a.id):
		if move.Does(view.Heal) {
			return view.Unhurt
		}
		return view.Useless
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
	case move.Shape == view.Single && (!a.Seen(c.Target) || a.Follows(c.Target)):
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

// equip wields or puts on an item in place of the last, or else puts it away.
func (a actor) equip(item *world.Item, ticks int) Result {
	before, wasInUse := a.Build(), item.InUse
	if last := a.Pack().Equipped(item.Kind.Kind().Class); last != nil {
		last.InUse = false
	}
	item.InUse = !wasInUse
	a.Tell(view.Event{Kind: view.Equipped, Item: a.Describe(*item)})
	effect.Refit(a.World, before)
	effect.Play(a.World, "equip")
	return a.time(ticks)
}
