package game

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

func TestWhoeverHasThePlayersInputTakesThePlayersCommands(t *testing.T) {
	s := stage(t, `@#..r.`, "r crypt-rat")
	s.world.Input.Get(s.id('r')).Controller = world.ByPlayer
	s.do(wait)
	assert.Equal(t, s.id('r'), s.world.Acting())
	s.do(view.Command{Verb: view.Step, At: s.at('r').Shift(1, 0)})
	assert.Equal(t, s.places['r'].Shift(1, 0), s.at('r'))
	assert.False(t, s.moved('@'))
}

func TestAMonsterOfTheHerosFactionFightsItsOldFellows(t *testing.T) {
	s := stage(t, `@K..r`, "K tomb-knight tough", "r crypt-rat")
	*s.world.Factions.Get(s.id('K')) = world.Heroes
	s.pass(100)
	assert.False(t, s.alive('r'))
	assert.Zero(t, s.suffered())
}

func TestWhatIsDrawnIsTheRenderComponent(t *testing.T) {
	s := stage(t, `@.r`, "r crypt-rat asleep")
	drawn := func(at grid.Point) (glyph rune) {
		for _, sprite := range s.refresh().View().Sprites {
			if sprite.At == at {
				glyph = sprite.Glyph
			}
		}
		return glyph
	}
	assert.Equal(t, 'r', drawn(s.at('r')))
	s.world.Render.Get(s.id('r')).Glyph = 'Z'
	assert.Equal(t, 'Z', drawn(s.at('r')))
	s.world.Render.Remove(s.id('r'))
	assert.Zero(t, drawn(s.at('r')))
}
