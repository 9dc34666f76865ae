package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
)

func TestAChainTellsWhatSetOffWhatAndEachAnswersOnce(t *testing.T) {
	s := stage(t, `@P....`, "P pallbearer tough").inscribe("blow/brand", "ignite/drag", "hinder/stall", "edit/needle", "edit/brand")
	preview := s.Preview(s.hitting('P'))
	told := s.hit('P').told(view.Answered)
	require.Equal(t, []string{"brand", "drag", "stall", "needle", "brand"}, s.answers())
	assert.Nil(t, told[0].After)
	for i, cause := range []int{0, 1, 2, 2} {
		assert.Equal(t, told[cause].Move, told[i+1].After)
	}
	within(t, preview.Hits[0].Damage, s.lost('P'))

	s = stage(t, `@P`, "P pallbearer tough").inscribe("blow/needle", "blow/needle")
	assert.Len(t, s.hit('P').hit('P').answers(), 4, "each copy answers, and again at the next turn")
}

func TestAMonsterHasOnlySoManyRareAnswersToGive(t *testing.T) {
	s := stage(t, `@|P`, "P pallbearer").inscribe("toll/balm").setHealth('@', 1, sturdy)
	for left := view.RareAnswers; left > -2; left-- {
		assert.Equal(t, max(left, 0), s.View().Monsters[0].Rare)
		s.tollIn(1).until(view.Tolled)
	}
	assert.Equal(t, view.RareAnswers, s.count(view.Healed))

	assert.Empty(t, stage(t, `@`).inscribe("toll/balm").setHealth('@', 1, sturdy).until(view.Tolled).answers(), "an empty room has none")
	assert.Zero(t, stage(t, `@..M`, "M brood-mould").until(view.Appeared).View().Monsters[0].Rare, "nor has what is summoned")
}

func TestAnAnswerWithNoMonsterOfItsOwnFindsTheNearestHunter(t *testing.T) {
	s := stage(t, `G@|a.b`, "G pallbearer asleep", "a pallbearer", "b pallbearer").inscribe("wait/needle").walk(".")
	assert.Positive(t, s.lost('a'))
	assert.Zero(t, s.lost('b')+s.lost('G'))
}

func TestOfTwoHuntersAsNearAnAnswerFindsTheOneThatItsPreviewDoes(t *testing.T) {
	s := stage(t, `G#a|@|b`, "G gargoyle asleep", "a pallbearer", "b pallbearer").inscribe("wait/needle")
	s.world.Remove(s.id('G')) // which changes the order of the store
	foreseen := s.refresh().Preview(wait).Hits[0].Whom
	assert.Equal(t, s.View().Monsters[0].ID, foreseen)
	assert.Equal(t, foreseen, s.walk(".").told(view.Answered)[0].Whom.ID)
}

func TestOnlyAnAnswerWithAFuseStrikesTheHero(t *testing.T) {
	s := stage(t, `@|P`, "P pallbearer tough").inscribe("toll/downpour", "toll/peal", "toll/flare")
	assert.Zero(t, stage(t, `@P`, "P pallbearer asleep tough").inscribe("ambush/downpour", "ambush/spark").hit('P').suffered())
	assert.Zero(t, s.until(view.Tolled).suffered())

	s = stage(t, `@G`, "G gargoyle asleep tough").afflict('G', view.Afraid).inscribe("ambush/charge").hit('G')
	assert.True(t, s.job(view.WindupJob).Threat)
	assert.Equal(t, view.OwnInscription, s.setHealth('@', 1, sturdy).until(view.Ended).View().Cause)
}

func TestHoningSharpensAnswers(t *testing.T) {
	needled := func(honing int) int {
		s := stage(t, `@|P`, "P pallbearer tough").inscribe("wait/needle")
		s.world.Pack().Honing = honing
		return s.walk(".").lost('P')
	}
	assert.Equal(t, 2*needled(0), needled(100))
}

func TestOnlyGearInUseAnswers(t *testing.T) {
	s := stage(t, `@|P`, "P pallbearer tough").inscribe("wait/needle")
	assert.Empty(t, s.use("sword", '@').walk(".").answers())
	assert.Zero(t, s.View().Hero.Kinship)
	assert.Len(t, s.use("sword", '@').walk(".").answers(), 1)
}

func TestAKeystoneIsAwakeJustWhileItsFamilyIsStrongEnough(t *testing.T) {
	for family := view.TimeFamily; family < view.Families; family++ {
		s := stage(t, `@`)
		for _, id := range firstCuts {
			if id.Inscription().Family == family && s.View().Hero.Kinship[family] == 0 {
				s.inscribe(id.Inscription().ID)
			}
		}
		for _, id := range content.ItemsOf(view.Relic) {
			if id.Kind().Family == family && s.View().Hero.Kinship[family] < view.KeystoneAt {
				assert.NotContains(t, s.View().Hero.Relics, Keystone(family))
				s.give(id.Kind().ID)
			}
		}
		assert.Contains(t, s.View().Hero.Relics, Keystone(family))
		assert.NotContains(t, s.use("sword", '@').View().Hero.Relics, Keystone(family))
		woke := s.use("sword", '@').told(view.Woke)
		require.Len(t, woke, 2, family)
		assert.Equal(t, []int{-1, 1}, []int{woke[0].Amount, woke[1].Amount})
		assert.Equal(t, Keystone(family), woke[1].Item.Kind)
	}
}

func TestEachKitStartsWithItsKnack(t *testing.T) {
	for _, kit := range Kits() {
		g, err := New(Setup{Kit: kit.ID})
		require.NoError(t, err)
		assert.Equal(t, []*view.ItemKind{kit.Knack}, g.View().Hero.Relics)
		assert.Equal(t, 1, g.View().Hero.Kinship[kit.Knack.Family])
		assert.Equal(t, kit.Follower != nil, len(g.View().Followers) == 1, kit.ID)
	}
}

func TestAnAnswersDelayLeavesTheBlowOpenToAnEdit(t *testing.T) {
	s := stage(t, `@P`, "P pallbearer tough").inscribe("threat/stall").until(view.Edited)
	assert.True(t, s.job(view.WindupJob).Edits.Has(view.DelayEdit))
}
