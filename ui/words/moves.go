package words

import (
	"cmp"
	"strconv"
	"strings"

	"knell/game"
	"knell/game/view"
)

// In these templates # stands for a number, {unit} for a number of units,
// and $ for the status, cloud, terrain or kind that an effect names.

var shapes = map[view.Shape]string{
	view.Self:   "",
	view.Single: "",
	view.Bolt:   "to the first in its path",
	view.Line:   "along a line of {tile}",
	view.Lane:   "along a lane, {tile} each way",
	view.Arc:    "in an arc of 3 tiles",
	view.Cone:   "in a cone {tile} long",
	view.Ring:   "all round, out to {tile}",
	view.Halo:   "in a band out to {tile}, sparing the middle",
	view.Blast:  "within {tile} of the spot",
	view.Cross:  "in a cross, {tile} each way",
	view.Allies: "for allies within {tile}",
}

var needs = map[view.Need]string{
	view.OnTheHunt:   "",
	view.Wounded:     "once wounded",
	view.Desperate:   "when near death",
	view.AllyHurt:    "when an ally is hurt",
	view.AllyUnaware: "when allies are unaware",
	view.AllyWindsUp: "when an ally winds up",
	view.FewAllies:   "when it has few allies",
	view.TrapSpent:   "near a spent trap",
	view.TrapNear:    "when a trap could strike you",
	view.HeardNoise:  "at a noise",
	view.KeptAtBay:   "once kept at bay by dodges, retreats, a door or a queue",
	view.Unseen:      "while out of sight",
}

func fill(template string, amount view.Range) string {
	if before, rest, ok := strings.Cut(template, "{"); ok {
		unit, after, _ := strings.Cut(rest, "}")
		return before + spanOf(amount, unit) + after
	}
	return strings.Replace(template, "#", Span(amount), 1)
}

// asListed is the force of a move that nothing strengthens or weakens.
const asListed = 100

// scaled is an effect at some percentage of its listed harm.
func scaled(e view.Effect, force int) view.Effect {
	if game.Damages(e.Op) && !e.OnSelf {
		e.Amount = view.Range{Min: view.Scale(e.Amount.Min, force), Max: view.Scale(e.Amount.Max, force)}
	}
	return e
}

// listedHarm is the sum of the damage that a move's description gives.
func listedHarm(m *view.Move, force int) (sum view.Range) {
	for _, e := range m.Effects {
		if e = scaled(e, force); game.Damages(e.Op) && !e.OnSelf {
			sum = view.Range{Min: sum.Min + e.Amount.Min, Max: sum.Max + e.Amount.Max}
		}
	}
	return sum
}

// object is what stands for $ in the wording of an effect.
func object(e view.Effect) string {
	switch e.Op {
	case view.Afflict:
		return Status(e.Status) + " (" + statuses[e.Status].text + ")"
	case view.Fill:
		return clouds[e.Cloud].name
	case view.Cover:
		return Terrain(e.Terrain)
	case view.Summon:
		return spanOf(view.Range{Min: max(e.Amount.Min, 1), Max: e.Amount.Max}, KindName(e.Kind))
	case view.Conjure, view.Lay:
		return some(1, KindName(e.Kind))
	case view.Give:
		return some(e.Amount.Min, KindName(e.Kind))
	default:
		return KindName(e.Kind)
	}
}

func effect(e view.Effect) string {
	text := strings.Replace(fill(ops[e.Op].does, e.Amount), "$", object(e), 1)
	if e.OnSelf {
		return "to the user, " + text
	}
	return text
}

// Effects says what a move does, and where: "4-6 damage in an arc of 3 tiles".
func Effects(m *view.Move) string { return effects(m, asListed) }

func effects(m *view.Move, force int) string {
	var onShape, onSelf []string
	for _, e := range m.Effects {
		if e.OnSelf {
			onSelf = append(onSelf, effect(e))
		} else {
			onShape = append(onShape, effect(scaled(e, force)))
		}
	}
	text, where := cmp.Or(List(onShape), "a noise"), fill(shapes[m.Shape], view.Range{Min: m.Size})
	switch {
	case m.Size > 0:
	case m.Shape == view.Blast:
		where = "on one tile"
	case m.Shape == view.Line:
		where = ""
	}
	switch {
	case len(onShape) == 0 && len(onSelf) > 0:
		return strings.Join(onSelf, "; ")
	case where != "" && len(onShape) == 1 && game.Damages(m.Effects[0].Op):
		text += " " + where
	case where != "":
		text += ", " + where
	}
	return strings.Join(append([]string{text}, onSelf...), "; ")
}

// describeMove says all that a move does, under its name.
func describeMove(m *view.Move, force int) Text {
	return describeMoveAs(cmp.Or(m.Name, "use"), m, force)
}

func describeMoveAs(label string, m *view.Move, force int) Text {
	if when := cmp.Or(cues[m.On], needs[m.When]); when != "" {
		label += ", " + when
	}
	text := Text{Strong.Say(Capital(label) + ":")}.Then(Plain.Say(effects(m, force) + "."))
	switch {
	case m.Windup == 0:
	case m.Shape == view.Single:
		text = text.Then(Warning.Sayf("It lands after %s, and follows its target within %s.", Count(m.Windup, "tick"), Count(m.Reach(), "tile")))
	default:
		text = text.Then(Warning.Sayf("It lands after %s.", Count(m.Windup, "tick")))
	}
	if m.Fragile {
		text = text.Then(Good.Say("Any harm cuts it short."))
	}
	return text.Then(Faint.Say(sentence(strings.Join(costs(m), ", "))))
}

func costs(m *view.Move) []string {
	var list []string
	if m.Range > 1 {
		reach := view.Range{Min: m.Range}
		if m.MinRange > 1 {
			reach = view.Range{Min: m.MinRange, Max: m.Range}
		}
		list = append(list, "range "+Span(reach))
	}
	if m.Time > 0 {
		list = append(list, "takes "+Count(m.Time, "tick"))
	}
	if m.Cooldown > 0 {
		list = append(list, "once in "+Count(m.Cooldown, "tick"))
	}
	if m.Noise > 0 {
		list = append(list, "noise "+strconv.Itoa(m.Noise))
	}
	return list
}
