package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/sound/synth"
)

func TestEverySoundHasItsOwnCaption(t *testing.T) {
	captions := map[string]bool{}
	for _, effect := range synth.Catalogue() {
		require.NotEmpty(t, sounds[view.Sound(effect.ID)], "%s needs a caption, in ui/words/sounds.go", effect.ID)
		captions[Sound(view.Sound(effect.ID))] = true
	}
	assert.Len(t, captions, len(sounds))
}
