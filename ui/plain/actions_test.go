package plain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/ui/words"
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
	for _, lines := range [][]string{
		{"edit", "1", "j1", "delay"}, {"edit", "delay j1"}, {"timeline", "delay j1"}, {"delay the m1"}, {"edit slam delay"}, {"delay", "yes"}, {"ed m1", "delay"},
	} {
		p := sit(t, drawn(t, duel), "fighter")
		p.until(t, "wait", "Danger")
		assert.Regexp(t, `You delay the pallbearer's slam by \d+ ticks\. \d beats\.`, p.types(lines...), lines)
	}
}

func TestAnInstrumentIsPlayedAsItsVerb(t *testing.T) {
	for _, lines := range [][]string{{"use fork m1", "yes"}, {"play the tuning fork on m1 2 east"}} {
		p := sit(t, drawn(t, duel), "fighter")
		p.until(t, "wait", "Danger")
		assert.Contains(t, p.types(lines...), "You turn the pallbearer's slam", lines)
	}
}

func TestEditWithAJobPreviewsEveryVerbAtNoCost(t *testing.T) {
	p := sit(t, drawn(t, duel), "fighter")
	assert.Contains(t, p.types("edit toll", "turn"), "Turn works on a wind-up")
	p.types("no")
	p.until(t, "wait", "Danger")
	turn := p.turn()
	assert.Regexp(t, `^Delay the pallbearer's slam, 1 beat\. On you: slam in \d+ ticks\.\nHasten .* You would take \d+ to \d+\. Slam now\.\nTurn .*\nWhich verb\?$`, p.types("edit m1"))
	assert.Equal(t, words.Refusal(view.Untaught), p.types("no", "echo m1"))
	assert.Contains(t, p.types("edit m1 dleay"), "Did you mean delay?")
	assert.Contains(t, p.types("preview hasten m1"), "Slam now.")
	assert.Equal(t, turn, p.turn())
}

func TestRestWaitsByItselfAndEditsWithAJob(t *testing.T) {
	p := sit(t, drawn(t, "#\n#@d.>"), "fighter")
	p.types("e", "rest", "edit toll", "rest")
	require.Len(t, p.game.taken, 3)
	assert.Equal(t, view.Wait, p.game.taken[1].Verb)
	assert.Equal(t, view.RestEdit, p.game.taken[2].Edit)
}

func TestAHeldBlowIsLetGo(t *testing.T) {
	for _, line := range []string{"release m1", "let go m1", "let it go at pallbearer"} {
		p := sit(t, drawn(t, duel), "bender")
		assert.Equal(t, words.Refusal(view.HandEmpty), p.types(line))
		p.until(t, "wait", "Danger")
		assert.Contains(t, p.types("hold m1"), "Type release to let it go.")
		assert.Contains(t, p.types("status"), "Holding slam")
		assert.Contains(t, p.types(line), "You slam the pallbearer")
	}
}

func TestAJobKeepsItsNumberUntilTheTimelineIsReadAgain(t *testing.T) {
	p := sit(t, drawn(t, duel), "fighter")
	p.until(t, "wait", "Danger")
	p.types("timeline", "wait", "wait")
	turn := p.turn()
	assert.Equal(t, "That is no longer on the timeline.", p.types("delay 1"))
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
