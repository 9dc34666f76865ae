package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/ui/words"
)

var (
	knock = input{"r", "knock"}
	get   = input{"g", "get"}
)

func TestListeningNamesWhatIsBehindADoor(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			f := open(t, newPlayer(floor(t, "fighter", "#\n#@+..rr#")))
			assert.Contains(t, f.give(input{"s", "hark"}), "You listen: 2 crypt rats asleep (east).")
			assert.Contains(t, f.give(input{"x\t", "look rat"}), "Crypt rat (heard)")
		})
	}
}

func TestExploreStopsOnceAtAHumAndSaysHowToFindTheDoor(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			f := open(t, newPlayer(floor(t, "fighter", "#\n#@........................%.$#")))
			shown := f.give(explore)
			assert.Contains(t, shown, "You stop to listen: a hum in the wall")
			assert.Contains(t, shown, "find the hidden door")
			assert.Contains(t, f.give(explore), "A wall still hums")
			assert.Contains(t, f.give(input{"Ga", "go hum"}, knock), "a hidden door (1 east)")
			f.give(explore)
			assert.Contains(t, f.give(input{"i", "pack"}), "2 tonics of mending")
		})
	}
}

func TestAShrineAsksOnlyIfItWouldPassAMark(t *testing.T) {
	for _, loud := range []bool{false, true} {
		r := play(t, floor(t, "fighter", "#\n#_@r#"))
		r.pressUntil("r", "bites you")
		r.pressUntil("\t", "killing it")
		r.press("h")
		for meter := &r.view().Clamour; loud && meter.Level+view.ShrineClamour < meter.Marks[view.SealMark]; meter = &r.view().Clamour {
			r.press("r")
		}
		if r.press("g"); loud {
			r.shows("The Bell will hear this shrine")
			require.Zero(t, r.view().Clamour.Passed)
			r.press("!")
		}
		r.shows("The shrine rings out")
		assert.Equal(t, loud, r.view().Clamour.Past(view.SealMark))
	}
}

func TestAPealIsOfferedOnceThereIsClamourToSpend(t *testing.T) {
	r := play(t, floor(t, "trapper", "#\n#@`P#"))
	r.press("P")
	r.shows(words.Refusal(view.NoClamour))
	r.pressUntil("r", "P peal")
	level := r.view().Clamour.Level
	r.click("peal")
	assert.Regexp(t, `Ring a peal: \d+(-\d+)? to the pallbearer`, oneLine(r.screen.String()))
	r.press("l\x1bP")
	require.Equal(t, level, r.view().Clamour.Level)
	r.press("P")
	assert.Equal(t, level-view.PealClamour, r.view().Clamour.Level, r.screen.String())
}

func TestASealedPrizeIsNeitherFetchedNorStoppedFor(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			f := open(t, newPlayer(floor(t, "fighter", "#\n#@+.Z.#")))
			f.until(t, knock, "prize is sealed")
			shown := f.give(explore)
			assert.Contains(t, shown, "nothing left to explore")
			assert.NotContains(t, shown, "You pick up")
			assert.Contains(t, f.give(input{"G", "items"}), "sealed")
			assert.Contains(t, f.give(input{"a", "go i1"}, get), words.Refusal(view.SealedAway))
		})
	}
}
