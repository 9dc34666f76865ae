package plain

import (
	"slices"
	"strings"
	"testing"

	"knell/ui/control"
	"knell/ui/words"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/bot"
	"knell/game/view"
	"knell/levels/grid"
)

func TestAMarkComesFirstWithItsTimeAndTheSafeSteps(t *testing.T) {
	p := sit(t, drawn(t, duel), "fighter")
	first, _, _ := strings.Cut(p.until(t, "wait", "Danger"), "\n")
	assert.Regexp(t, `^Danger! The pallbearer m1's slam lands on you in \d+ ticks?, for \d+ to \d+\. Safe: north, north-east, south, west, north-west\.`, first)

	health := p.game.View().Hero.Health
	assert.Contains(t, p.types("west", "safe"), "Your tile is not marked.")
	p.types("wait")
	assert.Contains(t, p.types("log 20"), "slam hits nothing")
	assert.Greater(t, p.game.View().Hero.Health, health-5)
}

func TestWhatHasNotChangedIsNotRepeated(t *testing.T) {
	p := sit(t, drawn(t, `
		#############
		#@.........r#
		#.......)..>#
		#############`), "sneak")
	assert.Contains(t, p.types("threats"), "No monster")
	story := p.opening
	for range 4 {
		story += p.types("e")
	}
	assert.Equal(t, 1, strings.Count(story, "crypt rat m1"), story)
	assert.Equal(t, 1, strings.Count(story, "dagger i1"), story)
	assert.Equal(t, "East.", p.types("e"))
	assert.Equal(t, "East.", p.types("again"))
	assert.Equal(t, "You wait 10 ticks.", p.types("."))
}

func TestQuestionsAreAnsweredByDirectionAndDistanceAtNoCost(t *testing.T) {
	p := sit(t, drawn(t, `
		#########
		###.#####
		###+#####
		#......r#
		#..@^.:.#
		#.......#
		#)....._#
		#>......#
		#########`), "fighter")
	for question, wanted := range map[string]string{
		"threats":       "Crypt rat m1, 4 east 1 north, asleep",
		"items":         "Dagger i1, 2 south-west.",
		"traps":         "Spike plate t1, 1 east, set off by weight",
		"exits":         "Stairs down x1, 3 south 2 west.\nShrine x2, 4 east 2 south.\nClosed door x3, 2 north, unexplored.",
		"around":        "Closed door: 2 north. Wall: 2 north-east, 4 south-east, 4 south, 3 west, 2 north-west. Spike plate t1: 1 east.",
		"look":          "gravel (loud), 3 east",
		"safe":          "Careful. Spike plate: east.",
		"timeline":      "1: The Bell tolls in",
		"status":        "Depth 1, turn 0.",
		"sounds":        "nothing lately",
		"look m1":       "Crypt rat, 4 east 1 north. Health",
		"x rat":         "Crypt rat, 4 east 1 north. Health",
		"look 3e":       "Gravel, 3 east.",
		"look t1":       "It strikes: ",
		"look fork":     "Tuning fork.",
		"i":             "A: sword, wielded.",
		"codex":         "spike plate",
		"codex rat":     "Crypt rat. Health",
		"map":           "#..@^.:.#",
		"preview east":  "Beware: spike plate.",
		"preview knock": "the crypt rat will hear",
		"help throw":    "Throw (item, then place), or t:",
		"help asking":   "or capital T:",
		"help rooted":   "Rooted: cannot step.",
		"get dagger":    "It is 2 south-west. Type go dagger first.",
	} {
		assert.Contains(t, p.types(question), wanted, question)
	}
	assert.Zero(t, p.turn())
}

func TestTheStairsAskBeforeRelicsAreLeft(t *testing.T) {
	p := sit(t, drawn(t, "#\n#.......\n#.......\n#..@X...\n#.......\n#......<"), "fighter")
	player := bot.Careful()
	for v := p.game.View(); v.Hero.Kills == 0 || len(v.Monsters) > 0; v = p.game.View() {
		require.True(t, p.s.playing())
		p.s.submit(control.Order{Command: player.Next(p.game)})
	}
	assert.Regexp(t, `(?s)You go .*This leaves the relics behind\.`, p.until(t, "down", "relics behind"))
	assert.True(t, p.s.playing())
	p.types("yes")
	assert.Equal(t, view.Won, p.game.View().Outcome)
}

func TestALethalActionAsksAndOnlyYesTakesIt(t *testing.T) {
	p := sit(t, drawn(t, duel), "sneak")
	for p.s.playing() && !p.game.Preview(view.Command{Verb: view.Wait}).Lethal {
		p.types("wait")
	}
	require.True(t, p.s.playing(), "quick attacks came first")
	turn := p.turn()
	assert.Contains(t, p.types("wait"), "This could kill you.")
	assert.Equal(t, "Type yes in full, or no.", p.types("y"))
	assert.Equal(t, "Cancelled.", p.types("n"))
	assert.Equal(t, words.NothingToOverrule, p.types("yes"))
	p.types("wait", "status")
	assert.Equal(t, turn, p.turn())
	p.types("yes")
	assert.Equal(t, turn+1, p.turn())
}

func TestAWalkIsReportedOnce(t *testing.T) {
	p := sit(t, drawn(t, hall), "fighter")
	assert.Equal(t, "You go 5 east 2 south.\nHere: the stairs. Type down to go down, for good.", p.types("go stairs"))
	assert.Equal(t, "You go 8 west.\nYou can run no further.", p.types("H"))
	assert.Equal(t, "Wall.", p.types("w"))
	assert.Contains(t, p.types(">"), "You won!")
	assert.Contains(t, p.types("n"), "The run is over.")
}

func TestBeingCarriedIsToldByDirectionAndDistance(t *testing.T) {
	p := sit(t, drawn(t, `
		#########
		#@6666.>#
		#########`), "fighter")
	assert.Contains(t, p.types("e"), "On belt running east.")
	assert.Contains(t, p.until(t, "wait", "You end up"), "You end up 1 east of where you were.")
}

func TestWithNoSafeStepTheWayOutIsTold(t *testing.T) {
	p := sit(t, drawn(t, hall), "fighter")
	v := p.s.v.Clone()
	blast := view.Job{Kind: view.FuseJob, In: 15, Threat: true, Tiles: slices.Collect(grid.Disc(v.Hero.At, 1))}
	v.Timeline, p.s.v = []view.Job{blast}, v
	assert.Regexp(t, `No step is safe\. The way out is [a-z-]+, then [a-z-]+\.`, p.types("safe"))
	v.Timeline[0].In = 9
	assert.Contains(t, p.types("safe"), "too far to reach in time")
}

func TestASleeperCanBeFoundAgain(t *testing.T) {
	p := sit(t, drawn(t, `
		##########
		#r"""""@.#
		########.#
		########.#
		########>#
		##########`), "sneak")
	assert.NotContains(t, p.types("se", "s", "s"), "m1")
	assert.Contains(t, p.types("threats"), "Left behind: crypt rat m1, 7 west 3 north.")
	p.types("go rat")
	assert.Regexp(t, `^Crypt rat m1, [^\n]*$`, p.types("threats"))
}
