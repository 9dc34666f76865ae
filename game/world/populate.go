package world

import (
	"math/rand/v2"
	"slices"

	"knell/game/content"
	"knell/game/view"
	"knell/levels"
)

// Populate replaces the floor with the one that a blueprint describes, and puts
// the hero and the followers at its start. Only their statuses stay on the timer.
func (w *World) Populate(place content.Place, blueprint *levels.Blueprint, rng *rand.Rand) {
	for _, id := range slices.Clone(w.Physics.Owners()) {
		if w.Side(id) != Heroes {
			w.Remove(id)
		}
	}
	w.Timer.CancelFunc(func(job Job) bool { return job.Kind != view.StatusJob })
	w.Floor = Floor{Place: place, Map: blueprint.Map, Entrance: blueprint.Start, Pieces: blueprint.Pieces}
	w.MapChanged()
	w.Put(w.Hero, blueprint.Start)
	*w.Trails.Get(w.Hero) = Trail{}
	w.landFollowers()

	plan := place.Plan()
	p := populator{World: w, rng: rng, plan: plan, upgrades: plan.Upgrades, kinds: map[groupTag]content.MonsterID{}}
	// Traps go first, so that a band of monsters can spread out clear of them.
	for _, role := range []levels.Role{levels.Trap, levels.Item, levels.Monster} {
		for i, spot := range blueprint.Spots {
			if spot.Role == role {
				p.fill(spot, i)
			}
		}
	}
	if plan.Horror && !w.Authored {
		p.looseHorror()
	}
	if w.Depth == w.Ghost.Depth {
		w.raiseGhost()
	}
}

type populator struct {
	*World
	rng      *rand.Rand
	upgrades []string // those that are still to be placed
	plan     content.Floor
	kinds    map[groupTag]content.MonsterID
}

type groupTag struct {
	group int
	tag   levels.Tag
}

// bandGroups is where the numbers of loose bands begin, clear of a blueprint's own.
const bandGroups = 1000

func (p *populator) fill(spot levels.Spot, number int) {
	switch spot.Role {
	case levels.Trap:
		if kind, ok := content.FindTrap(string(spot.Tag)); ok && p.TrapFits(spot.At) {
			p.SpawnTrap(kind, spot.At, spot.Facing)
		}
	case levels.Item:
		p.placeItem(spot)
	case levels.Monster:
		p.placeMonsters(spot, bandGroups+number)
	}
}

func (p *populator) placeItem(spot levels.Spot) {
	prize := false
	if spot.Tag == levels.Upgrade && len(p.upgrades) > 0 {
		prize = len(p.upgrades) == len(p.plan.Upgrades)
		spot.Tag, p.upgrades = levels.Tag(p.upgrades[0]), p.upgrades[1:]
	}
	// A choice between two of a kind is no choice, so it is drawn again.
	const tries = 8
	kind, ok := content.ChooseItem(p.Depth, spot.Tag, p.rng)
	onOffer := func(l Loot) bool { return l.Choice == spot.Group && l.Kind == kind }
	for try := 0; try < tries && spot.Group != 0 && slices.ContainsFunc(p.Loot.Values(), onOffer); try++ {
		kind, ok = content.ChooseItem(p.Depth, spot.Tag, p.rng)
	}
	if !ok {
		return
	}
	item := NewItem(kind, kind.Kind().Stack)
	if item.CanBear() && !p.Authored {
		p.dealerAt(spot.At).adorn(&item)
	}
	p.SpawnLoot(Loot{Item: item, Choice: spot.Group, Prize: prize, Hums: prize || spot.Hidden}, spot.At)
}
