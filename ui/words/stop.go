package words

import (
	"strconv"
	"strings"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

// In these, $ stands for the cause and where it is.
var stops = [auto.Reasons]Phrase{
	auto.NoNearer:    {"You are as near as you can safely get.", Plain},
	auto.DeadEnd:     {"You can run no further.", Faint},
	auto.Fork:        {"You stop where the way opens.", Faint},
	auto.Landmark:    {"You stop by $.", Faint},
	auto.Interrupted: {"You stop.", Faint},
	auto.WouldSetOff: {"You stop: the next step would set off $.", Warning},
	auto.NothingLeft: {"There is nothing left to explore that you can safely reach.", Plain},
	auto.NoStairs:    {"You have not found the stairs yet.", Plain},
	auto.Sealed:      {refusals[view.Sealed], Plain},
	auto.NoWay:       {"You know of no way to reach that.", Plain},
	auto.Blocked:     {refusals[view.Blocked], Plain},
	auto.NoSafeWay:   {"You stop: the only way is past $.", Warning},
	auto.Held:        {refusals[view.Held], Warning},
	auto.EnemyInView: {"Not with $ in view.", Warning},
	auto.NewMonster:  {"You stop: you see $.", Warning},
	auto.NewSound:    {"You stop to listen: $.", Heard},
	auto.TrapSetOff:  {"You stop: $ has been set off.", Warning},
	auto.Hurt:        {"You stop: you are being hurt.", Bad},
	auto.Threatened:  {"Your tile is marked, and that blow would land first.", Warning},
	auto.Wardens:     {"You stop: the wardens are here.", Bad},
	auto.Humming:     {"You stop to listen: $.", Loot},
	auto.Clamour:     {"You stop: clamour has passed a mark.", Warning},
	auto.NearMark:    {"You stop: clamour is $.", Warning},
	auto.Found:       {"You stop: you see $.", Loot},
	auto.Decision:    {"You stop: this is yours to choose.", Loot},
	auto.Vault:       {"You stop at $.", Loot},
	auto.LowHealth:   {"You are too badly hurt to fight unthinkingly.", Bad},
	auto.WouldWake:   {"You stop: the next step would wake $.", Warning},
	auto.NoEnemy:     {"There is no enemy in sight.", Plain},
}

// Stop says why a walk or a fight ended or would not begin, or nothing if it is simply done.
func Stop(v *view.View, stop auto.Stop) Phrase {
	cause := "a hazard"
	switch loot := v.LootAt(stop.At); {
	case (stop.Reason == auto.Found || stop.Reason == auto.Landmark) && loot != nil:
		cause = AnItem(loot.Item)
	case stop.Reason == auto.Landmark:
		cause = The(Terrain(v.Map.Terrain(stop.At)))
	case stop.Reason == auto.NearMark:
		cause = strconv.Itoa(v.Clamour.Level) + ", and " + NextMark(&v.Clamour)
	case stop.Reason == auto.Vault:
		cause = "a locked vault"
	case stop.Who.Kind != nil:
		cause = A(stop.Who.Kind.Name)
	case stop.Reason == auto.TrapSetOff:
		cause = "a trap"
	case stop.Who.Sound != "":
		cause = Sound(stop.Who.Sound)
	}
	if stop.At != (grid.Point{}) {
		cause += " (" + Offset(v.Hero.At, stop.At) + ")"
	}
	phrase := stops[stop.Reason]
	if trap := v.TrapAt(stop.At); stop.Reason == auto.NoSafeWay && trap != nil && trap.Kind.SetOffBy(view.ByWeight) {
		phrase.Text += " Throw something on it, or outrun its fuse."
	}
	return phrase.Tone.Say(strings.Replace(phrase.Text, "$", cause, 1))
}
