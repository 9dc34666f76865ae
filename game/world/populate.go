package world

import (
	"math/rand/v2"
	"slices"

	"knell/game/content"
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

// Populate replaces the floor with the one that a blueprint describes, and puts
// the hero at its start. Only the hero's own statuses stay on the timer.
func (w *World) Populate(place content.Place, blueprint *levels.Blueprint, rng *rand.Rand) {
	for _, id := range slices.Clone(w.Physics.Owners()) {
		if id != w.Hero {
			w.Remove(id)
		}
	}
	w.Timer.CancelFunc(func(job Job) bool { return job.Kind != view.StatusJob })
	w.Floor = Floor{Place: place, Map: blueprint.Map, Entrance: blueprint.Start, Pieces: blueprint.Pieces}
	w.MapChanged()
	w.Put(w.Hero, blueprint.Start)

	plan := place.Plan()
	p := populator{World: w, rng: rng, upgrades: plan.Upgrades, escorted: plan.Escorted, kinds: map[groupTag]content.MonsterID{}}
	// Traps go first, so that a band of monsters can spread out clear of them.
	for _, role := range []levels.Role{levels.Trap, levels.Item, levels.Monster} {
		for i, spot := range blueprint.Spots {
			if spot.Role == role {
				p.fill(spot, i)
			}
		}
	}
	if w.Depth == w.Ghost.Depth {
		w.raiseGhost()
	}
}

type populator struct {
	*World
	rng      *rand.Rand
	upgrades []string // those that are still to be placed
	escorted bool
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
	if spot.Tag == levels.Upgrade && len(p.upgrades) > 0 {
		spot.Tag, p.upgrades = levels.Tag(p.upgrades[0]), p.upgrades[1:]
	}
	// A choice between two of a kind is no choice, so it is drawn again.
	const tries = 8
	kind, ok := content.ChooseItem(p.Depth, spot.Tag, p.rng)
	onOffer := func(l Loot) bool { return l.Choice == spot.Group && l.Kind == kind }
	for try := 0; try < tries && spot.Group != 0 && slices.ContainsFunc(p.Loot.Values(), onOffer); try++ {
		kind, ok = content.ChooseItem(p.Depth, spot.Tag, p.rng)
	}
	if ok {
		p.SpawnLoot(Loot{Item: NewItem(kind, kind.Kind().Stack), Choice: spot.Group}, spot.At)
	}
}

func (p *populator) placeMonsters(spot levels.Spot, band int) {
	species, ok := p.chooseSpecies(spot)
	if !ok {
		return
	}
	party := []content.MonsterID{species}
	if spot.Group == 0 && spot.Tag == "" {
		if party = p.party(species); len(party) > 1 {
			spot.Group = band
		}
	}
	for _, member := range party {
		p.SpawnMonster(member, spot.At, firstMind(member.Kind(), spot))
	}
}

// party is a loose monster and those that go about with it.
func (p *populator) party(leader content.MonsterID) []content.MonsterID {
	party := slices.Repeat([]content.MonsterID{leader}, leader.Kind().Band)
	if p.escorted && len(party) == 1 {
		if escort, ok := content.ChooseMonster(p.Depth, "", p.rng); ok {
			party = append(party, escort)
		}
	}
	return party
}

func firstMind(kind *content.Monster, spot levels.Spot) Mind {
	mind := Mind{State: view.Wandering, Group: spot.Group}
	dormant := kind.Traits.Has(view.Disguised) || kind.Traits.Has(view.Tollbound)
	if dormant || spot.Asleep && !kind.Traits.Has(view.Sleepless) {
		mind.State = view.Asleep
	}
	if spot.Posted {
		mind.Post = spot.At
	}
	return mind
}

func (p *populator) chooseSpecies(spot levels.Spot) (content.MonsterID, bool) {
	key := groupTag{spot.Group, spot.Tag}
	if species, ok := p.kinds[key]; ok && spot.Group != 0 {
		return species, true
	}
	species, ok := content.ChooseMonster(p.Depth, spot.Tag, p.rng)
	if !ok && p.Map.Terrain(spot.At) != grid.DeepWater {
		species, ok = content.ChooseMonster(p.Depth, "", p.rng)
	}
	if ok {
		p.kinds[key] = species
	}
	return species, ok
}
