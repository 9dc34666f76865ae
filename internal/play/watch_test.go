package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWatchingTheBotToItsEndAndAgain(t *testing.T) {
	r := play(t, nil)
	r.seeds = func() uint64 { return 1 }
	r.click("Watch the careful bot")
	r.shows("seed 1")
	opening := r.screen.String()
	_, moving := r.ui.Due()
	require.True(t, moving)

	r.press(" ..")
	r.shows("Paused")
	r.shows("Turn 2 ")
	_, moving = r.ui.Due()
	assert.False(t, moving, "a pause costs nothing")
	r.press(">")
	r.shows("Depth 2 ")
	r.pressUntil(">", "again")
	r.press(" ")
	assert.Equal(t, opening, r.screen.String())
	r.press("+")
	r.shows("20 turns a second")

	r.press("\x1b")
	r.shows("Descend as")
	assert.Nil(t, r.run)
}
