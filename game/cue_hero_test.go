//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"github.com/stretchr/testify/assert"

	"knell/game/view"
)

// A deed is done to a hunter, P, with an answer waiting for its cue.
type deed struct {
	drawing string
	cast    []string
	do      func(*scene)
	almost  func(*scene) // something like it, which is not the cue
}

func knocks(s *scene)  { s.knock() }
func hitsP(s *scene)   { s.hit('P') }
func stonesP(s *scene) { s.throw("stone", 'P') }
func idles(s *scene)   { s.pass(60) }
func delaysP(s *scene) { s.edit(view.DelayEdit, view.TurnJob) }

var deeds = map[view.Cue]deed{
	view.OnBlow:     {drawing: room, do: hitsP, almost: stonesP},
	view.OnThrow:    {drawing: room, do: stonesP, almost: hitsP},
	view.OnAmbush:   {drawing: `G@P`, cast: cast("G pallbearer asleep tough"), do: func(s *scene) { s.hit('G') }, almost: hitsP},
	view.OnThreat:   {drawing: room, do: func(s *scene) { s.until(view.WoundUp) }, almost: delaysP},
	view.OnFound:    {drawing: `G|@|P`, cast: cast("G pallbearer posted"), do: idles, almost: delaysP},
	view.OnEarn:     {drawing: room, do: func(s *scene) { s.setBeats(0).sidestep() }, almost: idles},
	view.OnEdit:     {drawing: room, do: delaysP, almost: hitsP},
	view.OnLastBeat: {drawing: room, do: func(s *scene) { delaysP(s.setBeats(1)) }, almost: delaysP},
	view.OnLoud:     {drawing: room, do: knocks, almost: func(s *scene) { s.walk("h").tollIn(1).until(view.Tolled).knock() }},
	view.OnSpend:    {drawing: room, do: func(s *scene) { s.pastMark(view.SealMark).do(resound) }, almost: knocks},
	view.OnMisled:   {drawing: `@|P.s`, cast: cast("s tin-soldier"), do: idles, almost: stonesP},
	view.OnSnare:    {drawing: `@.^P`, cast: cast("^ jaw-trap"), do: idles, almost: stonesP},
	view.OnIgnite:   {drawing: `@...P`, do: func(s *scene) { s.throw("fire-tonic", 'P') }, almost: stonesP},
	view.OnHinder:   {drawing: `@...P`, do: func(s *scene) { s.throw("bolas", 'P') }, almost: stonesP},
	view.OnShove:    {drawing: room, do: func(s *scene) { s.use("bellows", 'P') }, almost: hitsP},
	view.OnAssist:   {drawing: `@aP`, cast: cast("a acolyte follower tough"), do: idles, almost: delaysP},
}

// heroCues are those that only the hero's answers wait for.
func heroCues() map[view.Cue]scenario {
	table := map[view.Cue]scenario{
		view.OnSurplus: func(t T) {
			assert.Equal(t, 1, stage(t, room, "P pallbearer").give("repeat-sign").sidestep().answered(view.OnSurplus))
			assert.Zero(t, stage(t, room, "P pallbearer").give("repeat-sign").setBeats(0).sidestep().answered(view.OnSurplus))
		},
		view.OnMark: func(t T) {
			assert.Equal(t, 1, stage(t, `@`).give("tocsin").nearMark(view.SealMark, 1).knock().knock().answered(view.OnMark))
		},
	}
	for cue, d := range deeds {
		table[cue] = func(t T) {
			answered := func(act func(*scene)) int {
				s := stage(t, d.drawing, append(cast("P pallbearer tough"), d.cast...)...).inscribe(string(cue) + "/needle")
				act(s)
				return s.answered(cue)
			}
			assert.Positive(t, answered(d.do))
			assert.Zero(t, answered(d.almost))
		}
	}
	return table
}
