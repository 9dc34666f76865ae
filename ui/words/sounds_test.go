package words

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/sound/synth"
)

func TestEverySoundHasItsOwnCaption(t *testing.T) {
	captions := map[string]bool{}
	for _, effect := range synth.Catalogue() {
		assert.Contains(t, sounds, view.Sound(effect.ID))
		captions[Sound(view.Sound(effect.ID))] = true
	}
	assert.Len(t, captions, len(sounds))
}
