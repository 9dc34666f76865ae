package words

import (
	"slices"
	"strconv"
	"strings"

	"knell/game/view"
)

// results is what some answers have done, creature by creature.
type results struct {
	parties []*party
	others  []string // clauses about nobody in particular
}

type party struct {
	who          view.Who
	lost, healed int
	dead         bool
	deeds        []string // in the third person
}

func (r *results) of(who view.Who) *party {
	i := slices.IndexFunc(r.parties, func(p *party) bool { return p.who.ID == who.ID })
	if i < 0 {
		i, r.parties = len(r.parties), append(r.parties, &party{who: who})
	}
	return r.parties[i]
}

func (r *results) add(who view.Who, deed string) {
	p := r.of(who)
	p.deeds = appendNew(p.deeds, deed)
}

// takeGround notes what an answer does to the tiles round its target, of which no event tells.
func (r *results) takeGround(answer *view.Event) {
	for _, e := range answer.Move.Effects {
		if (e.Op == view.Fill || e.Op == view.Cover) && answer.Whom.Kind != nil {
			deed, _, _ := strings.Cut(outcome(e), " for ")
			r.add(answer.Whom, deed)
		}
	}
}

// take notes an event if it is the result of an answer, and reports whether it was.
func (r *results) take(e, answer *view.Event) bool {
	switch m := answer.Move; {
	case e.Kind == view.Harmed && e.Move == m:
		r.of(e.Whom).lost += e.Amount
	case e.Kind == view.Killed && e.Move == m && !e.Whom.Hero:
		r.of(e.Whom).dead = true
	case e.Kind == view.Healed && m.Does(view.Heal):
		r.of(e.Whom).healed += e.Amount
	case e.Kind == view.Afflicted && gives(m, e.Status):
		r.add(e.Whom, onset(e.Status))
	case e.Kind == view.Moved && m.Does(e.Op):
		r.add(e.Whom, ops[e.Op].did)
	case e.Kind == view.Edited && e.Op == view.Delay && m.Does(e.Op):
		r.add(e.Whom, "is delayed")
	case e.Kind == view.GaveUp && m.Does(e.Op):
		r.add(e.Who, outcomes[e.Op])
	case e.Kind == view.Noticed && gives(m, view.Turned): // It wakes as a friend.
	default:
		return r.takeGain(e, answer) || r.takeFuse(e, answer)
	}
	return true
}

func (r *results) takeGain(e, answer *view.Event) bool {
	switch m := answer.Move; {
	case e.Kind == view.Granted && m.Does(e.Op):
		if e.Amount > 0 || e.Op == view.Chart {
			r.add(answer.Who, fill(outcomes[e.Op], view.Range{Min: e.Amount}))
		}
	case e.Kind == view.PickedUp && m.Does(view.Give):
		r.add(answer.Who, "finds "+AnItem(e.Item))
	case e.Kind == view.Joined && m.Does(view.Conjure) && e.Whom.Kind != nil:
		r.add(answer.Who, "is joined by "+A(e.Whom.Kind.Name))
	default:
		return false
	}
	return true
}

func (r *results) takeFuse(e, answer *view.Event) bool {
	switch m := answer.Move; {
	case e.Kind == view.WoundUp && e.Move == m:
		r.others = appendNew(r.others, The(m.Name)+" lands in "+Count(e.Amount, "tick"))
	case e.Kind == view.Spotted && m.Does(view.Lay):
	case e.Kind == view.Triggered && m.Does(view.Lay) && e.Who.Kind != nil:
		r.add(answer.Whom, "treads on "+A(e.Who.Kind.Name))
	case e.Kind == view.Triggered && m.Does(view.Spring):
		r.add(e.Who, "is sprung")
	default:
		return false
	}
	return true
}

func gives(m *view.Move, status view.Status) bool {
	return slices.ContainsFunc(m.Effects, func(e view.Effect) bool { return e.Op == view.Afflict && e.Status == status })
}

// predicate says what became of a party: "takes 4, catches fire and is slowed and rooted".
func (p *party) predicate(many bool) string {
	var deeds, states []string
	if p.lost > 0 {
		deeds = append(deeds, "takes "+strconv.Itoa(p.lost))
	}
	if p.healed > 0 {
		deeds = append(deeds, "heals "+strconv.Itoa(p.healed))
	}
	rest := p.deeds
	if p.dead {
		rest = []string{"dies"}
	}
	for _, deed := range rest {
		if state, ok := strings.CutPrefix(deed, "is "); ok {
			states = append(states, state)
		} else {
			deeds = append(deeds, deed)
		}
	}
	if len(states) > 0 {
		deeds = append(deeds, "is "+List(states))
	}
	for i := range deeds {
		if many || p.who.Hero {
			deeds[i] = bare(deeds[i])
		}
	}
	return List(deeds)
}

// clauses has one clause for all those of a kind that fared alike.
func (r *results) clauses() (clauses []string) {
	for i, p := range r.parties {
		alike := func(other *party) bool {
			return other.who.Kind == p.who.Kind && other.who.Hero == p.who.Hero && other.who.Follower == p.who.Follower &&
				other.predicate(false) == p.predicate(false)
		}
		if slices.ContainsFunc(r.parties[:i], alike) {
			continue
		}
		count := 0
		for _, other := range r.parties[i:] {
			if alike(other) {
				count++
			}
		}
		clauses = append(clauses, group(p.who, count)+" "+p.predicate(count > 1 && p.who.Kind != nil))
	}
	return append(clauses, r.others...)
}
