package auto

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// decisions is what the hero has been brought to on a floor, and so need not be again.
type decisions struct {
	visited []view.ID // loot that the hero has stood on
	vaults  grid.Set  // locked doors that the hero has stood beside, with a key
}

// noticeDecision stops any walk the first time that it comes upon a gain which is the player's to choose.
func (p *Pilot) noticeDecision(v *view.View) {
	loot := v.LootAt(v.Hero.At)
	if loot == nil || !loot.Decision() || !isNew(&p.visited, loot.ID) {
		return
	}
	if p.walk.kind != travelling || p.walk.to != loot.At {
		p.news = Stop{Reason: Decision, At: loot.At}
	}
	for i := range v.Items {
		if other := &v.Items[i]; loot.Choice && other.Choice && v.Visible.Has(other.At) {
			isNew(&p.visited, other.ID) // The things of one choice lie together.
		}
	}
}

func (p *Pilot) noticeVault(v *view.View) {
	if door, ok := p.vaultBeside(v, v.Hero.At); ok {
		if p.vaults.Add(door); p.walk.kind == exploring {
			p.news = Stop{Reason: Vault, At: door, Risk: view.Command{Verb: view.Step, At: door}}
		}
	}
}

// vaultBeside finds a locked door beside a tile, if the hero could open it and has not yet been brought to it.
func (p *Pilot) vaultBeside(v *view.View, at grid.Point) (grid.Point, bool) {
	if v.Hero.Keys > 0 {
		for _, step := range &grid.Directions {
			if door := at.Add(step); v.Map.Terrain(door) == grid.LockedDoor && !p.vaults.Has(door) {
				return door, true
			}
		}
	}
	return grid.Point{}, false
}

// undecided is the goal of the player's exploring: what is Unexplored, and each decision in turn.
func (p *Pilot) undecided(v *view.View) Goal {
	var loot grid.Set
	for i := range v.Items {
		if item := &v.Items[i]; item.Decision() && !slices.Contains(p.visited, item.ID) {
			loot.Add(item.At)
		}
	}
	unexplored := p.Unexplored(v)
	return func(at grid.Point) bool {
		_, vault := p.vaultBeside(v, at)
		return at != v.Hero.At && (vault || loot.Has(at)) || unexplored(at)
	}
}
