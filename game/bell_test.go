package game

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/content"
	"knell/game/view"
)

func TestTheBellTollsOnAVisibleBeat(t *testing.T) {
	s, beat := stage(t, `@`), content.PlacesAt(1)[0].Plan().TollEvery
	for toll := 1; toll <= 2; toll++ {
		assert.Equal(t, toll*beat, s.due(view.TollJob))
		assert.Equal(t, toll*view.TollClamour, s.until(view.Tolled).clamour())
		assert.Equal(t, toll*beat, s.View().Now)
	}
}

func TestATollDrownsOtherNoiseForAWhile(t *testing.T) {
	s := stage(t, `@..P`, "P pallbearer asleep").until(view.Tolled)
	assert.True(t, s.View().Drowned)
	assert.Zero(t, s.Preview(knock).Noise)
	assert.Equal(t, view.Asleep, s.knock().mind('P'))
	assert.False(t, s.pass(s.job(view.QuietJob).In+1).View().Drowned)
	assert.Equal(t, view.Investigating, s.knock().mind('P'))
}

const longHall = `@..............................`

func TestWardensComeAtTheLastMarkAndKeepComing(t *testing.T) {
	s := stage(t, longHall).nearMark(view.WardenMark, 2*view.TollClamour)
	assert.Zero(t, s.tollIn(1).until(view.Tolled).census("warden"))
	assert.Equal(t, 1, s.tollIn(1).until(view.WardensCame).census("warden"))
	assert.Empty(t, s.View().Monsters, "they come from out of sight")
	assert.Equal(t, 2, s.tollIn(1).until(view.WardensCame).census("warden"))
	assert.Positive(t, s.pass(280).lost('@'))

	s = stage(t, longHall).pastMark(view.WardenMark).use("penance", '@')
	assert.Zero(t, s.until(view.Tolled).census("warden"), "none comes while clamour is below the mark again")
}
