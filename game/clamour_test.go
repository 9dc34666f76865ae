package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
)

func TestLoudDeedsAddClamourUnlessTheTollDrownsThem(t *testing.T) {
	for name, deed := range map[string]func(*scene) view.Command{
		"a knock":         func(*scene) view.Command { return knock },
		"a step on glass": func(s *scene) view.Command { return s.stepping('l') },
		"a blow":          func(s *scene) view.Command { return s.give("maul").hitting('x') },
		"a throw":         func(s *scene) view.Command { return s.throwing("stone", 'x') },
	} {
		s := stage(t, `x@;`)
		preview := s.Preview(deed(s))
		assert.Positive(t, preview.Clamour, name)
		assert.Equal(t, preview.Clamour, s.do(deed(s)).clamour(), name)
		assert.Equal(t, view.ClamourOf(s.View().Hero.Noise), s.clamour(), name)

		s = stage(t, `x@;`).until(view.Tolled)
		assert.Zero(t, s.Preview(deed(s)).Clamour, name)
		assert.Equal(t, view.TollClamour, s.do(deed(s)).clamour(), name)
	}
}

func TestQuietDeedsAndTheNoiseOfOthersAddNoClamour(t *testing.T) {
	assert.Zero(t, stage(t, `@.+.`).walk("lll.").do(hark).edit(view.DelayEdit, view.TollJob).clamour())
	assert.Zero(t, stage(t, `@`).afflict('@', view.Muffled).knock().clamour())
	assert.Zero(t, stage(t, room, "P pallbearer").until(view.Landed).clamour())
}

func TestTheFirstMarkSealsThePrize(t *testing.T) {
	prized := func() *scene { return stage(t, `@ub`, "u upgrade", "b bronze-heart").nearMark(view.SealMark, 1) }
	s := prized()
	prize := *s.View().LootAt(s.at('u'))
	assert.True(t, prize.Prize && prize.Decision() && !prize.Sealed)
	choice := s.walk("l").View().Offers[0].Ways[0]
	assert.Equal(t, 1, s.do(choice).count(view.Chose))

	s = prized().knock()
	assert.Equal(t, int(view.SealMark), s.told(view.Clamoured)[0].Amount)
	assert.True(t, s.View().LootAt(s.at('u')).Sealed)
	assert.Equal(t, view.SealedAway, s.walk("l").try(choice))
	assert.Empty(t, s.View().Offers)
	assert.Equal(t, view.SealedAway, s.use("penance", '@').try(choice), "it stays sealed when clamour falls")
	assert.Equal(t, "bronze-heart", s.walk("lg").told(view.PickedUp)[0].Item.Kind.ID, "nothing else is sealed")
	assert.Equal(t, 1, s.nearMark(view.WakeMark, s.clamour()).knock().count(view.Clamoured), "a mark acts once")
}

func TestTheSecondMarkWakesTheSleepersThatCanHear(t *testing.T) {
	s := stage(t, `@#PuGX`, "P pallbearer asleep posted", "u mute asleep", "G gargoyle asleep", "X sexton asleep")
	assert.Equal(t, view.Asleep, s.nearMark(view.SealMark, 1).knock().mind('P'))
	assert.Equal(t, view.Investigating, s.nearMark(view.WakeMark, 1).knock().mind('P'))
	assert.Equal(t, s.at('@'), s.world.Minds.Get(s.id('P')).Goal)
	for _, other := range []byte("uGX") {
		assert.Equal(t, view.Asleep, s.mind(other), "%c", other)
	}
}

func TestEveryFloorsMarksRiseAndTheFirstAffordsAPeal(t *testing.T) {
	for depth := 1; depth <= Floors; depth++ {
		marks := content.PlacesAt(depth)[0].Marks()
		assert.IsIncreasing(t, marks[:], depth)
		assert.GreaterOrEqual(t, marks[view.SealMark], view.PealClamour, depth)
	}
}

func TestAPealSpendsClamourThatIsAtTheFirstMarkOrAbove(t *testing.T) {
	s := stage(t, `..a@.b.c`, "a pallbearer tough", "b pallbearer tough", "c gargoyle asleep tough")
	assert.Equal(t, view.NoClamour, s.nearMark(view.SealMark, 1).try(resound))
	before, preview := s.pastMark(view.SealMark).clamour(), s.Preview(resound)
	assert.Equal(t, -view.PealClamour, preview.Clamour)
	assert.Equal(t, before-view.PealClamour, s.do(resound).clamour(), "its own noise adds none")
	assert.Equal(t, content.Peal(), s.told(view.Spent)[0].Move)
	require.Len(t, preview.Hits, 2)
	within(t, preview.Hits[0].Damage, s.lost('a'))
	within(t, preview.Hits[1].Damage, s.lost('b'))
	assert.Zero(t, s.lost('c')+s.lost('@'))

	s.world.Clamour = before - 1
	assert.Equal(t, view.NoClamour, s.refresh().try(resound))
	assert.Equal(t, view.NoTarget, stage(t, `@`).pastMark(view.SealMark).try(resound), "it cannot be emptied in a quiet corner")
}

func TestAShrineIsHeardEvenUnderTheToll(t *testing.T) {
	s := stage(t, `@_`).setHealth('@', 1, 100).walk("l").until(view.Tolled)
	assert.Equal(t, view.ShrineClamour, s.Preview(pickUp).Clamour)
	assert.Equal(t, view.TollClamour+view.ShrineClamour, s.walk("g").clamour())
}
