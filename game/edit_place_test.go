//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

// seizing is a scene in which a blow that follows the hero has just begun. A bystander, G, is in its reach.
func seizing(t T) *scene {
	return stage(t, `
		......G
		....@d.
		.......`, "d drowned-man tough", "G gargoyle asleep tough").until(view.WoundUp)
}

// placeOps are the edits that change where a blow lands, or how often.
var placeOps = map[view.Op]scenario{
	view.Turn: func(t T) {
		s, _ := slamming(t)
		assert.Equal(t, view.Useless, s.try(s.turning('@')))
		assert.Equal(t, view.Useless, s.try(s.turning('P')))
		assert.Equal(t, view.OutOfReach, s.try(s.editing(view.TurnEdit, view.WindupJob)), "it needs a tile")
		assert.Zero(t, s.strikes(s.turning('G'), 'G').lost('@'))
		assert.Equal(t, []view.Feat{view.Misled}, s.feats())

		s = seizing(t)
		assert.Zero(t, s.strikes(s.turning('G'), 'G').lost('@'), "a blow that follows takes a new target")

		s = stage(t, `@Dx`, "D dancer").until(view.WoundUp)
		assert.Equal(t, view.CannotEdit, s.try(s.turning('x')), "a ring has no side")
	},
	view.Repeat: func(t T) {
		s, due := slamming(t)
		assert.Len(t, s.foreseen(s.editing(view.EchoEdit, view.WindupJob)).jobs(view.WindupJob), 2)
		assert.Equal(t, due+amountOf(view.EchoEdit), s.until(view.Harmed).until(view.Harmed).View().Now)

		s, _ = slamming(t)
		s.walk("h").strikes(s.editing(view.EchoEdit, view.WindupJob), 'P')
		assert.Equal(t, []view.Feat{view.Dodged, view.Misled}, s.feats(), "it followed its miss in")

		s = seizing(t).edit(view.EchoEdit, view.WindupJob)
		assert.Equal(t, []grid.Point{s.at('@')}, s.jobs(view.WindupJob)[1].Tiles, "an echo follows nobody")

		s = stage(t, watch, "w night-watchman", "P pallbearer asleep").until(view.WoundUp)
		assert.Equal(t, view.CannotEdit, s.try(s.editing(view.EchoEdit, view.WindupJob)), "a shout is not a blow")
	},
	view.Hold: func(t T) {
		s, _ := slamming(t)
		slam := s.job(view.WindupJob)
		assert.Equal(t, view.HandEmpty, s.try(s.lettingGo('G')))
		hero := s.foreseen(s.editing(view.HoldEdit, view.WindupJob)).View().Hero
		assert.Equal(t, slam.Move, hero.Held)
		assert.Equal(t, slam.Damage, hero.HeldDamage)
		assert.NotEqual(t, slam.ID, s.job(view.WindupJob).ID, "its doer starts again at once")
		assert.Equal(t, view.HandFull, s.try(s.editing(view.HoldEdit, view.WindupJob)))
		assert.Equal(t, view.OutOfReach, s.try(s.lettingGo('@')))

		foreseen := s.setBeats(0).Preview(s.lettingGo('G')).Hits
		within(t, foreseen[0].Damage, s.do(s.lettingGo('G')).lost('G'))
		assert.Nil(t, s.View().Hero.Held)

		s = stage(t, `x@^...........`, "^ spike-plate").walk("l").edit(view.HoldEdit, view.FuseJob)
		assert.Zero(t, s.pass(40).lost('@'))
		reach := s.at('@').Shift(s.View().Hero.HeldRange, 0)
		assert.Equal(t, view.OutOfReach, s.try(view.Command{Verb: view.LetGo, At: reach.Shift(1, 0)}))
		assert.Empty(t, s.try(view.Command{Verb: view.LetGo, At: reach}))

		s = stage(t, `G..@..B`, "B barrow-boar", "G gargoyle asleep tough").until(view.WoundUp).edit(view.HoldEdit, view.WindupJob)
		assert.Positive(t, s.do(s.lettingGo('G')).lost('G'))
		assert.False(t, s.moved('@'), "a charge is let go without its runner")
	},
	view.Prepare: func(t T) {
		s, _ := slamming(t)
		plain := s.Preview(s.hitting('P')).Hits[0].Damage
		assert.Equal(t, view.OutOfReach, s.try(s.editingSelf(view.CueEdit, '@')))
		assert.Equal(t, view.OutOfReach, s.try(s.editingSelf(view.CueEdit, 'G')), "there is nothing to throw")
		assert.Greater(t, s.strikes(s.editingSelf(view.CueEdit, 'P'), 'P').lost('P'), plain.Max)

		s = stage(t, `@...G#x`, "G gargoyle asleep tough")
		stones := s.held("stone").Count
		assert.Equal(t, view.OutOfReach, s.try(s.editingSelf(view.CueEdit, 'x')))
		assert.Equal(t, amountOf(view.CueEdit), s.strikes(s.editingSelf(view.CueEdit, 'G'), 'G').View().Now)
		assert.Equal(t, stones-1, s.held("stone").Count)

		s = stage(t, `@x`)
		assert.Positive(t, s.foreseen(s.editingSelf(view.CueEdit, 'x')).walk("l.").lost('@'), "it lands on whoever is there")
	},
	view.Rewind: func(t T) {
		s := stage(t, `@x...`)
		rewind := s.editingSelf(view.RewindEdit, '@')
		assert.Equal(t, view.CannotEdit, s.try(rewind), "there are no steps to take back")
		assert.Equal(t, s.at('x'), s.walk("llll").foreseen(rewind).at('@'))
		assert.Equal(t, view.CannotEdit, s.try(rewind), "nor are there now")

		s = stage(t, `@..x.P`, "P pallbearer").until(view.WoundUp)
		due := s.due(view.WindupJob)
		assert.Equal(t, s.places['P'].Shift(-1, 0), s.foreseen(s.editing(view.RewindEdit, view.WindupJob)).at('P'))
		assert.Equal(t, []grid.Point{s.at('x')}, s.job(view.WindupJob).Tiles, "its marks go with it")
		assert.Equal(t, due, s.until(view.Landed).View().Now)
		assert.Zero(t, s.lost('@'))
		assert.Empty(t, s.feats(), "that is no dodge")
	},
}
