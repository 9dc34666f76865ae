package play

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/levels"
)

func TestAWalkSaysWhatItDidAndWhyItStopped(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			shown := open(t, newPlayer(floor(t, "fighter", "#\n#@+..r#"))).give(explore)
			assert.Contains(t, shown, "You open a door.")
			assert.Contains(t, shown, "You stop: you see a crypt rat (4 east).")

			shown = open(t, newPlayer(floor(t, "fighter", "#\n#@..+.#"))).give(explore)
			assert.Regexp(t, `You go \d east and open a door\..*nothing left to explore`, shown)
		})
	}
}

func TestAShooterOutOfReachBlocksNoWalkOnceOverruled(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			for _, plan := range []string{"#\n#.......@..|.S#\n#>.........|..#", "#\n#.......@.``.T#\n#>........``..#"} {
				f := open(t, newPlayer(floor(t, "fighter", plan)))
				for i := 0; !strings.Contains(f.give(explore), "to go on anyway"); i++ {
					require.Less(t, i, 20, plan)
					f.give(wait)
				}
				for i, shown := 0, f.give(yes); !strings.Contains(shown, "You won"); i, shown = i+1, f.give(input{">", "down"}) {
					require.NotRegexp(t, `go on anyway\.$`, shown, plan)
					require.Less(t, i, 5, "only being hurt stops the walk")
				}
			}
		})
	}
}

func TestAWalkSetsOffNoKnownTrapUnlessOverruled(t *testing.T) {
	const room = "#\n#@.......::v::.......!#"
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			messages := input{"m", "log 20"}
			f := open(t, newPlayer(floor(t, "fighter", room)))
			f.until(t, explore, "the next step would set off a loose vault")
			assert.NotContains(t, f.give(explore, explore, messages), "is set off")

			f = open(t, newPlayer(floor(t, "fighter", room)))
			f.until(t, explore, "to go on anyway")
			assert.Contains(t, f.give(yes, messages), "The loose vault is set off")
		})
	}
}

func TestThereIsNothingToOverruleOnceTimeHasPassed(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			f := open(t, newPlayer(floor(t, "fighter", duel)))
			assert.Contains(t, f.give(explore), "to go on anyway")
			assert.Contains(t, f.give(wait, yes), "no refusal to overrule")
		})
	}
}

// laden is a run in which eleven steps east fill the pack, and leave one more tonic ahead.
func laden(t *testing.T) *game.Setup {
	t.Helper()
	legend := levels.Legend{}
	for _, kind := range game.Codex().Items {
		if kind.Class.Disguised() && kind.ID != "mending-tonic" && len(legend) < 12 {
			legend[byte('A'+len(legend))] = levels.Mark{Spot: levels.Spot{Role: levels.Item, Tag: levels.Tag(kind.ID)}}
		}
	}
	blueprint, err := levels.Parse("#\n#@ABCDEFGHIJK..L#\n#...............#", legend)
	require.NoError(t, err)
	return &game.Setup{Seed: 1, Kit: "fighter", Floor: blueprint}
}

func TestExploreSaysThatAFullPackLeavesThingsLying(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			shown := open(t, newPlayer(laden(t))).until(t, explore, "Your pack is full")
			assert.Contains(t, shown, "which leaves 1 item lying")
		})
	}
}

func TestNoStepAnswersAPromptOrAQuestion(t *testing.T) {
	for _, opener := range []string{"a", "d", "t", "i", "ia", "tf", "f", "v", "ag", "e", "ed", "Q"} {
		for _, step := range "hjklyubnHJKLYUBN12346789" {
			r := play(t, laden(t))
			r.press("lllllllllll")
			before := r.view().Clone()
			require.NotZero(t, before.Hero.Pack[view.PackSize-1].Count)
			r.press(opener + string(step))
			if step != 'n' && step != 'N' || opener != "Q" { // which says no, so that its repeat is a step
				r.press(string(step))
			}
			require.Equal(t, before, r.view().Clone(), "%s, then %c", opener, step)
		}
	}
}

func TestNoStepAnswersInPlainMode(t *testing.T) {
	f := openPlain(t, newPlayer(laden(t)))
	f.until(t, explore, "Your pack is full")
	before := f.give(input{line: "pack"})
	for _, opener := range []string{"use", "drop", "throw", "throw stone", "use fork", "edit", "delay", "edit toll", "abandon", "new sneak"} {
		for step := range strings.FieldsSeq("n s e w ne sw h j k l y u b Y 1 2 6") {
			f.give(input{line: opener}, input{line: step}, input{line: "no"})
		}
		assert.Equal(t, before, f.give(input{line: "pack"}), opener)
	}
	assert.Contains(t, f.give(wait), "You wait", "the run goes on")
}
