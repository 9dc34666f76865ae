package plain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
)

func TestAThrowWithNoPlacePreviewsTheLikeliest(t *testing.T) {
	p := sit(t, drawn(t, duel), "fighter")
	assert.Regexp(t, `^At pallbearer m1, 1 east\. \d+ to \d+ damage to the pallbearer\. Takes \d+ ticks\..*\nYes, no, or another place\?$`, p.types("throw stone"))
	assert.Zero(t, p.turn())
	p.types("y", "e", "l")
	assert.Zero(t, p.turn(), "a step is no answer")
	p.types("yes")
	assert.Equal(t, []view.Command{{Verb: view.Throw, Slot: 3, At: p.s.v.Hero.At.Shift(1, 0)}}, p.game.taken)
}

func TestAJobIsEditedByNumberHandleOrName(t *testing.T) {
	for _, lines := range [][]string{{"use fork", "1", "j1"}, {"timeline", "use fork j1"}, {"play the tuning fork on m1"}, {"use fork slam"}} {
		p := sit(t, drawn(t, duel), "fighter")
		p.until(t, "wait", "Danger")
		assert.Contains(t, p.types(lines...), "You delay the pallbearer's wind-up", lines)
	}
}

func TestAJobKeepsItsNumberUntilTheTimelineIsReadAgain(t *testing.T) {
	p := sit(t, drawn(t, duel), "fighter")
	p.until(t, "wait", "Danger")
	p.types("timeline", "wait", "wait")
	turn := p.turn()
	assert.Equal(t, "That is no longer on the timeline.", p.types("use fork 1"))
	assert.Equal(t, turn, p.turn())
}

func TestDoorsAreOpenedAndClosedAndTwoAreAskedAbout(t *testing.T) {
	p := sit(t, drawn(t, `
		#######
		#.+@+>#
		#######`), "fighter")
	assert.Equal(t, "There are doors west and east. Which?", p.types("open door"))
	assert.Contains(t, p.types("west"), "You open the door.")
	assert.Contains(t, p.types("c"), "You close the door.")
	assert.Equal(t, 2, p.turn())
}

func TestAKitIsChosenByName(t *testing.T) {
	p := sit(t, drawn(t, hall), "")
	assert.Contains(t, p.opening, "fighter, sneak, trapper, bender")
	assert.Contains(t, p.types("north"), "Not yet. To start, type a kit")
	assert.Contains(t, p.types("kit sneak"), "Dagger")
	assert.Contains(t, p.types("snaek"), "Did you mean sneak?")
	p.types("Time-bender")
	assert.Equal(t, "bender", p.game.View().Kit)
}

func TestARunIsReplacedOrAbandonedOnlyAfterAsking(t *testing.T) {
	h := drawn(t, hall)
	sit(t, h, "fighter").types("wait")
	first := h.game

	p := sit(t, h, "sneak")
	assert.Contains(t, p.opening, "Replace the run in progress?")
	assert.Contains(t, p.types("continue"), "You take up your run")
	p.types("new", "trapper", "no", "Q", "no", "abandon", "wait", "yes")
	require.Same(t, first, h.game)
	assert.Equal(t, view.Playing, first.View().Outcome)

	p.types("new trapper", "yes")
	assert.Equal(t, "trapper", h.game.View().Kit)
	assert.Contains(t, p.types("Q", "y", "!"), "Gave up")
}

func TestTheVolumeCanBeSet(t *testing.T) {
	p := sit(t, drawn(t, hall), "")
	assert.Equal(t, "Sound is on.", p.types("volume 30"))
	assert.Equal(t, 30, p.volume)
}

func TestAQuestionStaysOpenWhileFactsAreAskedFor(t *testing.T) {
	for _, facts := range []string{"status", "again", "help", "kits", "codex", "scores"} {
		p := sit(t, drawn(t, hall), "fighter")
		assert.Contains(t, p.types("abandon", facts, "yes"), "Gave up", facts)
	}
}
