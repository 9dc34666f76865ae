package bot

import (
	"cmp"

	"knell/game"
	"knell/game/view"
	"knell/levels/grid"
)

// This file guesses what a part of a build is worth, from its data. The unit is a tenth of a
// point of harm done in an average fight.

// cueRates is how often each cue comes in ten fights, to a hero with nothing that raises it.
var cueRates = map[view.Cue]int{
	view.OnBlow: 65, view.OnThreat: 45, view.OnEarn: 28, view.OnKill: 25, view.OnFound: 22, view.OnEdit: 22, view.OnDodge: 20,
	view.OnHurt: 14, view.OnWait: 14, view.OnLastBeat: 10, view.OnMisled: 8, view.OnAmbush: 8, view.OnSurplus: 8, view.OnThrow: 8,
	view.OnLoud: 5, view.OnToll: 4, view.OnSpend: 4, view.OnSnare: 3, view.OnMark: 2, view.OnArrival: 2,
	view.OnIgnite: 1, view.OnHinder: 1, view.OnShove: 1, view.OnAssist: 1,
}

// tickWorths is the worth of ten ticks of a status, to whoever wants its bearer to have it.
var tickWorths = map[view.Status]int{
	view.Hasted: 22, view.Mighty: 28, view.Hidden: 8, view.Muffled: 3, view.Shielded: 25, view.Slowed: 16, view.Rooted: 9,
	view.Blinded: 12, view.Exposed: 9, view.Afraid: 22, view.Maddened: 30, view.Turned: 35, view.Deafened: 1, view.Belled: 12,
}

// opWorths is the worth of one of an op's Amount, or of the op if it has none.
var opWorths = map[view.Op]int{
	view.Delay: 5, view.Rewind: 25, view.Inspire: 70, view.Baffle: 55, view.Lull: 90, view.Atone: 6, view.Push: 20, view.Heal: 55,
	view.Spring: 10, view.Conjure: 2, view.Give: 400, view.Chart: 400, view.Wind: 70,
}

// traitWorths has the traits that are worth more, or less, than most.
var traitWorths = map[view.Trait]int{
	view.Counter: 190, view.Thrifty: 110, view.SecondWind: 170, view.Dragging: 150, view.Sheltered: 120, view.SoftHanded: 100,
	view.Shattering: 130, view.Saboteur: 90, view.Resonant: 90, view.Returning: 70, view.Resetting: 80, view.QuickFuse: 80,
	view.Backstab: 70, view.Encore: 80, view.Patient: 80, view.Strident: -40,
}

// appraiser weighs gains for one hero.
type appraiser struct {
	*view.View
	blow    *view.Move
	answers []*view.Move
}

func appraise(v *view.View) appraiser {
	a := appraiser{View: v, blow: v.Hero.Blow}
	for _, relic := range v.Hero.Relics {
		for i := range relic.Moves {
			a.answers = append(a.answers, &relic.Moves[i])
		}
	}
	for i := range v.Hero.Pack {
		if item := &v.Hero.Pack[i]; item.Active() {
			for _, inscription := range item.Inscribed() {
				a.answers = append(a.answers, &inscription.Move)
			}
		}
	}
	return a
}

// rate is how often a cue comes in ten fights.
func (a appraiser) rate(cue view.Cue) int {
	const most, byFollower = 70, 25
	rate := cueRates[cue]
	if a.blow.Raises(cue) {
		rate += cueRates[view.OnBlow] * 2 / 3
	}
	if cue == view.OnAssist {
		rate += byFollower * len(a.Followers)
	}
	for _, answer := range a.answers {
		if answer.Raises(cue) {
			rate += cueRates[answer.On] * 2 / 3
		}
	}
	return min(rate, most)
}

// answer is the worth of a move that waits for a cue, with that of the hero's answers that it would set off.
func (a appraiser) answer(move *view.Move) int {
	worth := a.effects(move)
	for _, next := range a.answers {
		if move.Raises(next.On) && a.rate(next.On) < cueRates[view.OnThreat] {
			worth += a.effects(next) / 2
		}
	}
	return a.rate(move.On) * worth / 10
}

func (a appraiser) effects(move *view.Move) (worth int) {
	for i := range move.Effects {
		worth += a.effect(&move.Effects[i], move.Shape == view.Self || move.Shape == view.Allies)
	}
	switch {
	case move.Shape == view.Allies:
		worth = worth * len(a.Followers) / 3
	case move.Windup > 0:
		worth /= 2
	case move.Size > 0:
		worth = worth * 3 / 2
	}
	return worth - 4*view.ClamourOf(move.Noise)
}

func (a appraiser) effect(e *view.Effect, onFriend bool) int {
	const longest = 60 // ticks, beyond which a fight is over
	amount := max(e.Amount.Min, 1)
	switch {
	case e.Op == view.Chorus:
		return amount * (100 + a.Hero.Honing) * (3 + 2*len(a.Followers)) / 20
	case game.Damages(e.Op):
		return amount * (100 + a.Hero.Honing) / 10
	case e.Cloud == grid.Gas:
		return 40 * a.Peril / 100
	case e.Op == view.Lay:
		return 32 * a.Peril / 100
	case e.Op == view.Conjure:
		return opWorths[e.Op] * min(amount, 5*longest) * (100 + a.Peril) / 330
	case e.Op != view.Afflict:
		return opWorths[e.Op] * amount
	}
	worth := (tickWorths[e.Status] + e.Status.Kind().Harms*a.Peril/10) * min(amount, longest) / 10
	if e.Status.Bad() == onFriend && e.Status != view.Turned && e.Status != view.Muffled {
		return -worth
	}
	return worth
}

func (a appraiser) inscriptions(item *view.Item) (worth int) {
	for _, inscription := range item.Inscribed() {
		worth += a.answer(&inscription.Move)
	}
	return worth
}

func (a appraiser) relic(kind *view.ItemKind) (worth int) {
	const usual = 45
	for _, trait := range kind.Traits {
		worth += cmp.Or(traitWorths[trait], usual)
	}
	for i := range kind.Moves {
		worth += a.answer(&kind.Moves[i])
	}
	return worth
}
