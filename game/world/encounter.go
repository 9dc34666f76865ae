package world

import (
	"slices"

	"knell/game/content"
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

func (p *populator) placeMonsters(spot levels.Spot, band int) {
	species, ok := p.chooseSpecies(spot)
	if !ok {
		return
	}
	party := []content.MonsterID{species}
	switch {
	case spot.Tag == levels.Opening:
		party, spot.Group = content.OpeningParty(p.rng), band
	case spot.Party:
		party, spot.Group = p.party(species), band
	}
	for _, member := range party {
		p.SpawnMonster(member, spot.At, firstMind(member.Kind(), spot))
	}
}

// party is a monster and those that go about with it. Each has another part to play, so that their threats overlap.
func (p *populator) party(leader content.MonsterID) (party []content.MonsterID) {
	const largest = 5
	roles := []levels.Tag{levels.Guard, levels.Shooter, levels.Caller, levels.Lurker, levels.Pack}
	p.rng.Shuffle(len(roles), func(i, j int) { roles[i], roles[j] = roles[j], roles[i] })
	roles = slices.DeleteFunc(roles, func(role levels.Tag) bool { return slices.Contains(leader.Kind().Tags, role) })
	party = slices.Repeat([]content.MonsterID{leader}, leader.Kind().Band)
	for _, role := range roles[:p.plan.Party-1] {
		if escort, ok := content.ChooseMonster(p.Depth, role, p.rng); ok {
			party = append(party, slices.Repeat([]content.MonsterID{escort}, min(escort.Kind().Band, 2))...)
		}
	}
	return party[:min(len(party), largest)]
}

// looseHorror sets one roaming, a long walk from the start.
func (p *populator) looseHorror() {
	const walk = 40
	species, _ := content.ChooseMonster(p.Depth, content.Horror, p.rng)
	lair := p.WalkFrom(p.Entrance, func(at grid.Point, steps int) bool { return steps >= walk && p.Free(p.Hero, at) })
	p.SpawnMonster(species, lair, Mind{State: view.Wandering})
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
