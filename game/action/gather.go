package action

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

const (
	handleTicks = 5
	disarmTicks = 15
	shrineShare = 40 // the percentage of full health that a shrine gives
)

// gather picks up, in passing and at no cost, what is plainly useful.
func (a actor) gather() {
	id := a.Occupant(a.At(a.id), world.Lying)
	if loot := a.Loot.Get(id); loot != nil && a.Wants(loot) && a.Outcome == view.Playing {
		a.take(id)
	}
}

func (a actor) pickUp(view.Command) Result {
	at := a.At(a.id)
	id := a.Occupant(at, world.Lying)
	switch loot := a.Loot.Get(id); {
	case loot != nil:
		if why := a.checkTaking(loot, a.Pack()); why != "" {
			return refuse(why)
		}
		a.take(id)
		return a.time(handleTicks)
	case a.Map.Terrain(at) == grid.Shrine:
		return a.pray(at)
	}
	return a.liftTrap(at)
}

func (a actor) checkTaking(loot *world.Loot, into *world.Pack) view.Refusal {
	switch class := loot.Kind.Kind().Class; {
	case a.Sealed(loot):
		return view.SealedAway
	case class.Offers():
		return view.MustChoose
	case class == view.Captive && a.Followers() >= view.MaxFollowers:
		return view.TooManyFollowers
	case class == view.Instrument && into.Instruments() >= view.MaxInstruments:
		return view.TooManyInstruments
	case !into.Fits(loot.Kind):
		return view.PackFull
	}
	return ""
}

// exchange takes what is underfoot, and leaves an item in its place.
func (a actor) exchange(c view.Command) Result {
	id, lighter := a.Occupant(a.At(a.id), world.Lying), *a.Pack()
	if id == ecs.None {
		return refuse(view.NothingHere)
	}
	lighter.Slots[c.Slot] = world.Item{}
	if why := a.checkTaking(a.Loot.Get(id), &lighter); why != "" {
		return refuse(why)
	}
	left, ticks := a.unpack(a.item(c))
	a.take(id)
	a.layDown(left)
	return a.time(ticks)
}

func (a actor) take(id ecs.ID) {
	loot := *a.Loot.Get(id)
	a.Remove(id)
	a.receive(loot.Item, view.PickedUp)
	if loot.Choice == 0 {
		return
	}
	vanished := view.Event{Kind: view.Vanished}
	for _, other := range a.IDs.Of(a.Loot.Owners()...) {
		if a.Loot.Get(other).Choice == loot.Choice {
			vanished.Tiles = a.Tiles.Append(vanished.Tiles, a.At(other))
			a.Remove(other)
		}
	}
	a.TellOn(vanished)
}

func (a actor) receive(item world.Item, how view.EventKind) {
	before, class := a.Build(), item.Kind.Kind().Class
	a.Pack().Stow(item)
	if a.Tell(view.Event{Kind: how, Item: a.Describe(item)}); class == view.Relic || item.Active() {
		effect.Refit(a.World, before)
	}
	switch class {
	case view.Upgrade, view.Captive:
		effect.Begin(a.World, a.ItemCast(item, 0, a.At(a.id)))
	case view.Relic:
		effect.Play(a.World, "relic")
	default:
		effect.Play(a.World, "pickup")
	}
}

func (a actor) pray(at grid.Point) Result {
	health := a.Health.Get(a.id)
	if health.Now == health.Max {
		return refuse(view.Unhurt)
	}
	a.SetTerrain(at, grid.Floor)
	a.Tell(view.Event{Kind: view.Blessed, At: at})
	effect.Play(a.World, "shrine")
	effect.Heal(a.World, a.id, health.Max*shrineShare/100)
	// It is a bell, and no toll hides it from the great one.
	effect.Clamour(a.World, view.ShrineClamour)
	return a.time(view.StepTicks)
}

// liftTrap takes up an armed trap that can be carried, from underfoot or beside.
func (a actor) liftTrap(at grid.Point) Result {
	for p := range grid.Disc(at, 1) {
		id := a.Occupant(p, world.Sunk)
		trap := a.Traps.Get(id)
		if trap == nil || !trap.Armed || !trap.Spotted {
			continue
		}
		device, portable := content.FindItem(trap.Kind.Kind().Device)
		if !portable {
			continue
		}
		if !a.Pack().Fits(device) {
			return refuse(view.PackFull)
		}
		a.Remove(id)
		a.receive(world.NewItem(device, 1), view.PickedUp)
		return a.time(disarmTicks)
	}
	return refuse(view.NothingHere)
}
