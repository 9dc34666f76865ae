package tactics

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// profile is a kind of monster, read once into the form that a scene asks for.
type profile struct {
	kind    *view.MonsterKind
	habitat uint32 // a bit for each terrain that it can stand on
	chosen  []int  // the moves that it may choose against the hero, the likeliest first
	cued    []int  // the moves that wait for a cue
	aloof   bool   // it will not simply come to the hero
	fixed   bool   // it does not step while the hero watches
	planted bool   // it cannot be shoved

	// Its traits, which are too slow to look up at every imagined turn.
	ward, parry, blind, deaf, keen, flying, skittish, wary bool
}

func newProfile(kind *view.MonsterKind) *profile {
	has := kind.Traits.Has
	p := &profile{
		kind: kind, ward: has(view.Warded), parry: has(view.Parrying), blind: has(view.Blind), deaf: has(view.Deaf),
		keen: has(view.KeenEared), fixed: has(view.Immobile) || has(view.Bashful), planted: has(view.Immobile) || has(view.Heavy),
		flying: has(view.Flying), skittish: has(view.Skirmisher), wary: has(view.Wary),
	}
	p.aloof = p.fixed || p.skittish || p.blind || has(view.Bold) || has(view.Aquatic) || has(view.Cowardly)
	for t := range grid.Terrains {
		if kind.Traits.Inhabit(t) {
			p.habitat |= 1 << t
		}
	}
	foreseeable := []view.Need{view.OnTheHunt, view.Wounded, view.Desperate, view.HeardNoise, view.FewAllies}
	for i := min(len(kind.Moves), maxMoves) - 1; i >= 0; i-- {
		switch move := &kind.Moves[i]; {
		case move.On != "":
			p.cued = append(p.cued, i)
		case move.Shape != view.Allies && slices.Contains(foreseeable, move.When) && (i == 0 || move.Windup > 0):
			p.chosen = append(p.chosen, i)
			p.aloof = p.aloof || i == 0 && move.Range > 1
		}
	}
	return p
}

func (p *profile) answers(cue view.Cue) bool {
	return slices.ContainsFunc(p.cued, func(i int) bool { return p.kind.Moves[i].On == cue })
}

// acquaintance is what the hero remembers of one monster.
type acquaintance struct {
	*profile
	id    view.ID
	ready [maxMoves]int // the tick at which each move will have cooled down
}

func (p *Planner) acquaint(m *view.Monster) *acquaintance {
	for i := range p.known {
		if p.known[i].id == m.ID {
			return &p.known[i]
		}
	}
	p.known = append(p.known, acquaintance{profile: newProfile(m.Kind), id: m.ID})
	return &p.known[len(p.known)-1]
}

// Watch notes the moves that monsters are seen to use. It is called at every turn.
func (p *Planner) Watch(v *view.View) {
	if v.Depth != p.depth {
		p.depth, p.known = v.Depth, p.known[:0]
	}
	for i := range v.Timeline {
		job := &v.Timeline[i]
		m := v.MonsterAt(job.Who.At)
		if m == nil || m.ID != job.Who.ID || job.Kind == view.TurnJob {
			continue
		}
		known := p.acquaint(m)
		for n := range min(len(m.Kind.Moves), maxMoves) {
			move := &m.Kind.Moves[n]
			if known.ready[n] > v.Now || move.Cooldown == 0 {
				continue
			}
			if e, ok := move.Find(view.Afflict); job.Move == move {
				known.ready[n] = v.Now + job.In - move.Windup + move.Cooldown
			} else if ok && move.On != "" && job.Status == e.Status {
				known.ready[n] = v.Now + job.In - e.Amount.Min + move.Cooldown
			}
		}
	}
}
