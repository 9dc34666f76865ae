package bot_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/levels"
)

// duel has a bot play a drawn floor on which M is one monster, and returns the
// harm that the hero took and the items and edits that were used.
func duel(t *testing.T, style, kit string, monster levels.Spot, text string) (harm int, used []string) {
	t.Helper()
	monster.Role = levels.Monster
	floor, err := levels.Parse(text, levels.Legend{'M': {Spot: monster}})
	require.NoError(t, err)
	styles := bot.Styles()
	player := styles[slices.IndexFunc(styles, func(s bot.Style) bool { return s.Name == style })].New()

	g := start(t, game.Setup{Floor: floor, Kit: kit})
	for v := g.View(); v.Outcome == view.Playing; v = g.View() {
		require.Less(t, v.Turn, 1000)
		for _, e := range g.Step(player.Next(g)) {
			switch {
			case e.Kind == view.Harmed && e.Whom.Hero:
				harm += e.Amount
			case e.Kind == view.Used:
				used = append(used, e.Item.Kind.ID)
			case e.Kind == view.Edited && e.Who.Hero:
				used = append(used, string(e.Op))
			}
		}
	}
	return harm, used
}

const (
	hall = `
		#############
		#...........#
		#...........#
		#@......M..>#
		#...........#
		#...........#`
	passage = `
		############
		#@......M.>#`
)

func TestReadingTheTimelineSavesHealth(t *testing.T) {
	brute := levels.Spot{Tag: "slag-brute"}
	careful, _ := duel(t, "careful", "fighter", brute, hall)
	for _, style := range []string{"deaf", "naive"} {
		harm, _ := duel(t, style, "fighter", brute, hall)
		assert.Greater(t, harm, careful, style)
	}
}

func TestEachSkillIsUsedUnlessItIsTakenAway(t *testing.T) {
	for _, c := range []struct{ without, kit, monster, use string }{
		{"no-traps", "trapper", "mockwalker", "iron-jaws"},
		{"no-edits", "bender", "pallbearer", string(view.Prepare)},
	} {
		monster := levels.Spot{Tag: levels.Tag(c.monster)}
		_, used := duel(t, "careful", c.kit, monster, passage)
		assert.Contains(t, used, c.use)
		_, used = duel(t, c.without, c.kit, monster, passage)
		assert.NotContains(t, used, c.use)
	}
}

func TestABlindHunterAtTheHerosSideIsNotWaitedOut(t *testing.T) {
	harm, _ := duel(t, "careful", "sneak", levels.Spot{Tag: "eyeless-ghoul"}, "#####\n#@M>#")
	assert.Less(t, harm, 15)
}

func TestASleeperInTheWayIsKilledInItsSleep(t *testing.T) {
	harm, _ := duel(t, "careful", "sneak", levels.Spot{Tag: "crypt-rat", Asleep: true}, passage)
	assert.Zero(t, harm)
}
