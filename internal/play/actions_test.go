package play

import (
	"image"
	"testing"

	"knell/ui/control"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

const storeroom = `
	#
	#.....#########.......
	#.@...+.......+..!..).
	#.....#########......>
`

func TestExploreGathersStopsForGearAndLeadsToTheStairs(t *testing.T) {
	r := play(t, floor(t, "fighter", storeroom))
	r.press(">")
	r.shows("not found the stairs")
	r.press("o")
	r.shows("You stop: you see a spear")
	r.pressUntil("o", "nothing left to explore")
	assert.Equal(t, 2, r.view().Hero.Pack[2].Count, "the tonic")
	r.press("Gc")
	r.shows("Here: a spear. Press [g] to take it.")
	r.press(">")
	r.shows("You won")
}

func TestExploreAndFightRefuseAtNoCost(t *testing.T) {
	r := play(t, floor(t, "fighter", duel))
	r.press("o")
	r.shows("Not with a pallbearer (2 east) in view.")
	assert.Zero(t, r.view().Turn)

	// A rat's bites are small enough to stop short of a question about dying.
	r = play(t, floor(t, "fighter", "#\n#####\n#@r.#\n#####"))
	r.press("r")
	for range 100 {
		if v := r.view(); v.Hero.Health*4 > v.Hero.Max {
			r.press(".")
		}
	}
	turn := r.view().Turn
	r.press("\t")
	r.shows("too badly hurt")
	assert.Equal(t, turn, r.view().Turn)
}

func TestAnyKeyInterruptsARun(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#@...................."))
	r.ui.Handle(key('L'))
	r.ui.Advance()
	r.press("i")
	r.shows("You stop.")
	assert.Equal(t, grid.Pt(3, 1), r.view().Hero.At)
	r.press("L")
	assert.Equal(t, grid.Pt(21, 1), r.view().Hero.At)
}

func TestTheMouseAloneCanPlay(t *testing.T) {
	r := play(t, nil)
	r.click("Choose another kit")
	r.click("Sneak")
	assert.Equal(t, "sneak", r.view().Kit)

	r = play(t, floor(t, "fighter", "#\n#.@..).>.r\n#........."))
	tile := func(x, y int) image.Point { return image.Pt(x, y+1) }
	r.mouse(tile(9, 1), 0)
	r.shows("Your ambush does")
	r.mouse(r.find("TOLL"), 0)
	r.shows("The Bell tolls in")

	r.mouse(tile(5, 1), tcell.ButtonPrimary)
	r.mouse(tile(5, 1), tcell.ButtonPrimary)
	r.shows("You pick up a spear")
	r.mouse(tile(5, 1), tcell.ButtonSecondary)
	r.click("Open the pack")
	r.click("spear")
	r.click("Wield")
	r.shows("You wield the spear")

	r.click("≡")
	r.click("Settings")
	r.click("Theme")
	r.shows("◄ light ►")
	r.click("◄ light")
	r.shows("◄ dark ►")
	r.click("Esc back")
	r.mouse(tile(7, 1), tcell.ButtonPrimary)
	for i := 0; i < 9 && r.view().Outcome == view.Playing; i++ {
		r.mouse(tile(7, 1), tcell.ButtonPrimary)
	}
	r.shows("You won")
	r.click("title screen")
	r.click("Quit")
	assert.True(t, r.ui.Done())
}

func TestThePackOpensOnALikelyItem(t *testing.T) {
	r := play(t, floor(t, "fighter", duel))
	r.press("t\r")
	r.shows("Throw the stone: pallbearer")
	r.press("\x1ba")
	r.shows("► g / tuning fork")
	r.press("\x1b")
	r.pressUntil(".", "you for")
	r.press("a")
	r.shows("► d ! ")
}

func TestAimingSaysWhenAMissileFallsShortAndWhatAnInstrumentDoes(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#@...................."))
	r.press("fL")
	assert.False(t, r.has("stops short"))
	r.press("L")
	r.shows("stops short")
	r.press("\x1bag")
	r.shows("Turn swings a wind-up")
}

func TestTheRosterCanBeTurnedOff(t *testing.T) {
	r := play(t, floor(t, "fighter", duel))
	r.shows("P pallbearer")
	r.press("=")
	r.click("Roster")
	r.press("\x1b")
	assert.False(t, r.has("P pallbearer"))
}

func TestATrapIsLaidTowardsTheMonsterByDefault(t *testing.T) {
	r := play(t, floor(t, "trapper", "#\n#.......\n#.@...r.\n#......."))
	r.press("a\r")
	r.shows("Lay the jaw trap: floor, 1 east")
	r.press("\r")
	assert.NotNil(t, r.view().TrapAt(grid.Pt(3, 2)))
	r.shows("You lay the jaw trap.")
	assert.False(t, r.has("You set"))
}

func TestABossIsPointedOutOnce(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#@.......X"))
	r.press("..m")
	r.shows("The Sexton rules this floor.")
	assert.False(t, r.has("(x"))
}

func TestASleepingBossCanBeFoundAgain(t *testing.T) {
	r := play(t, floor(t, "sneak", "#\n#<....+@.......X"))
	r.pressUntil("h>", "You last saw the")
	r.shows("Sexton 14 east of here")
	r.press("G")
	r.shows("a the Sexton")
	require.Empty(t, r.view().Monsters)
	r.press("a")
	assert.Len(t, r.view().Monsters, 1)
}

func TestTheStairsAskBeforeRelicsAreLeft(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#.......\n#.......\n#..@X...\n#.......\n#......<"))
	player := bot.Careful()
	for r.view().Hero.Kills == 0 || len(r.view().Monsters) > 0 {
		require.Equal(t, view.Playing, r.view().Outcome)
		r.ui.Show(r.ui.Control.Run().Submit(control.Order{Command: player.Next(r.run)}))
	}
	r.pressUntil(">", "This leaves the relics behind")
	r.press("yYn")
	assert.Equal(t, view.Playing, r.view().Outcome)
	r.press(">!")
	r.shows("You won")
}

func TestNoMissileIsNoReasonToThrowTheStaff(t *testing.T) {
	r := play(t, floor(t, "bender", duel))
	r.press("df") // drops its stones
	r.press("f")
	r.shows("You have nothing to fire.")
	r.press("t")
	r.shows("► d ! ")
}

func TestASwapNeedsTwoJobs(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#@s."))
	r.press("lgai")
	r.shows(words.NothingToSwap)
}

func TestThePackCountsWhetstones(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#@W."))
	dull := r.view().Hero.Damage
	r.press("lgi")
	require.NotEqual(t, dull, r.view().Hero.Damage)
	r.shows("Blow: " + words.Span(r.view().Hero.Damage) + " damage")
}

func TestTheTimelineHasRoomForALongLabel(t *testing.T) {
	r := play(t, floor(t, "bender", "#\n#@.......w"))
	r.press("T")
	r.shows("w night watchman acts ")
}

func TestAMonsterThatRunsIsShownAsFleeing(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#.......\n#@g.....\n#......."))
	r.pressUntil(".", "fleeing")
	assert.True(t, r.view().Monsters[0].Fleeing)
}

func TestKitsAreNamedAsTheTitleNamesThem(t *testing.T) {
	for _, kit := range game.Kits() {
		assert.Equal(t, kit.Name, words.Capital(words.Kit(kit.ID)))
	}
}
