package content

import (
	"cmp"
	"slices"
	"strconv"

	"knell/game/view"
)

// InscriptionID is one more than a place in the table of every cue, effect and cut. The zero InscriptionID is none.
type InscriptionID uint16

// rarity is how seldom a cue comes in a fight. The rarer the cue, the stronger its answers.
type rarity int

// The rarities, as percentages of an effect's listed amount.
const (
	often     rarity = 100
	sometimes rarity = 175
	seldom    rarity = 350
)

// cue is a Cue that can be inscribed.
type cue struct {
	view.Cue
	rarity
	niche bool // it hardly comes unless the hero has something that raises it
	fault bool // a flaw can have it
}

// effect is what an inscription does, at the first cut and with a cue that comes often.
type effect struct {
	view.Move
	family view.Family // none, for a flaw
	least  rarity      // of the cues that it goes with
	steady bool        // its amounts are the same whatever the cue
}

type inscription struct {
	view.Inscription
	niche bool
}

var inscriptions = inscribe(cues, effects)

// inscribe makes every pair that makes sense, with the cuts of each in a row.
func inscribe(cues []cue, effects []effect) []inscription {
	table := make([]inscription, 0, len(cues)*len(effects)*view.MaxCut)
	for _, c := range cues {
		for i := range effects {
			if e := &effects[i]; e.suits(c) {
				for cut := range e.cuts() {
					table = append(table, inscription{e.inscription(c, cut+1), c.niche})
				}
			}
		}
	}
	return table
}

func (e *effect) flaw() bool { return e.family == view.NoFamily }

// suits reports whether a pair makes sense. An effect that raises its own cue would only repeat what has happened.
func (e *effect) suits(c cue) bool {
	return c.rarity >= e.least && !e.Raises(c.Cue) && (c.fault || !e.flaw())
}

func (e *effect) cuts() int {
	if e.flaw() || !slices.ContainsFunc(e.Effects, func(e view.Effect) bool { return e.Amount.Max > 0 }) {
		return 1
	}
	return view.MaxCut
}

// inscription is the effect with a cue. Each cut after the first adds two thirds of what that gives.
func (e *effect) inscription(c cue, cut int) view.Inscription {
	move, percent := e.Move, int(c.rarity)
	if e.steady {
		percent = 100
	}
	move.ID, move.Name, move.On = string(c.Cue)+"/"+e.ID+"/"+strconv.Itoa(cut), cmp.Or(e.Name, e.ID), c.Cue
	move.Effects = slices.Clone(e.Effects)
	for i := range move.Effects {
		if amount := &move.Effects[i].Amount; amount.Max > 0 {
			first := view.Scale(amount.Max, percent)
			amount.Max = first + (cut-1)*max(first*2/3, 1)
			amount.Min = amount.Max
		}
	}
	return view.Inscription{Move: move, Family: e.family, Cut: cut, Flaw: e.flaw()}
}

// Inscription returns the row that id names, or nil.
func (id InscriptionID) Inscription() *view.Inscription {
	if id == 0 {
		return nil
	}
	return &inscriptions[id-1].Inscription
}

// Niche reports whether the inscription's cue hardly comes unless the hero has something that raises it.
func (id InscriptionID) Niche() bool { return inscriptions[id-1].niche }

// Deeper returns the next cut, or else id itself and false.
func (id InscriptionID) Deeper() (InscriptionID, bool) {
	if next := id + 1; id != 0 && int(next) <= len(inscriptions) && next.Inscription().Cut > 1 {
		return next, true
	}
	return id, false
}

// FindInscription looks up a permanent ID.
func FindInscription(id string) (InscriptionID, bool) {
	for i := range inscriptions {
		if inscriptions[i].ID == id {
			return InscriptionID(i + 1), true
		}
	}
	return 0, false
}

// FirstCuts lists each pair of a cue and an effect, flaws too.
func FirstCuts() (ids []InscriptionID) {
	for i := range inscriptions {
		if inscriptions[i].Cut == 1 {
			ids = append(ids, InscriptionID(i+1))
		}
	}
	return ids
}
