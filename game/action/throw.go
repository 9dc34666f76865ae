package action

import (
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

const reloadLoudness = 2

func (a actor) throw(c view.Command) Result {
	item, at := a.item(c), c.At
	kind, from := item.Kind.Kind(), a.At(a.id)
	ref := item.Kind.Move(content.ThrownIndex)
	switch {
	case kind.Class == view.Launcher && !item.InUse:
		return a.reload(item)
	case kind.Class == view.Armour && item.InUse:
		return refuse(view.InUse)
	case at == from || !grid.InBounds(at):
		return refuse(view.OutOfReach)
	}
	path := effect.UpToCreature(a.World, a.id, effect.Flight(a.World, from, at, min(ref.Move().Range, grid.Distance(from, at))))
	for len(path) > 0 && a.Map.Terrain(path[len(path)-1]).Solid() {
		path = path[:len(path)-1] // it cannot come to rest in a grate
	}
	switch {
	case len(path) == 0:
		return refuse(view.Blocked)
	case a.Lore[item.Kind].Known && a.wasted(a.ItemCast(*item, content.ThrownIndex, at), a.CreatureAt(path[len(path)-1])):
		return refuse(view.Immune)
	case kind.Class == view.Launcher:
		item.InUse = false
		item.Charges--
		return a.cast(a.ItemCast(*item, content.ThrownIndex, at))
	}

	before, thrown, impact := a.Build(), item.TakeOne(), path[len(path)-1]
	if thrown.Active() {
		effect.Refit(a.World, before)
	}
	thrown.InUse = false
	a.TellOn(view.Event{Kind: view.Flew, Who: a.Who(a.id), Item: a.Describe(thrown), Tiles: path})
	effect.Play(a.World, "throw")
	if kind.Breaks && a.Visible().Has(impact) {
		effect.Identify(a.World, thrown)
	}
	result := a.cast(a.ItemCast(thrown, content.ThrownIndex, impact))
	effect.Trigger(a.World, impact, view.ByWeight)
	effect.ComeToRest(a.World, thrown, impact)
	return result
}

func (a actor) reload(item *world.Item) Result {
	switch {
	case item.InUse:
		return refuse(view.NotUsable)
	case item.Charges == 0:
		return refuse(view.NoCharges)
	}
	item.InUse = true
	a.Tell(view.Event{Kind: view.Reloaded, Item: a.Describe(*item)})
	effect.Clatter(a.World, a.id, a.At(a.id), reloadLoudness, "reload")
	return a.time(a.Figures(*item).Reload)
}
