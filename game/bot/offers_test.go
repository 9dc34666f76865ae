package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
)

func appraiserWith(t *testing.T, gifts ...string) appraiser {
	t.Helper()
	g, err := game.New(game.Setup{Kit: "cantor", Gifts: gifts})
	require.NoError(t, err)
	return appraise(g.View())
}

func TestAnAnswerIsWorthMoreToAHeroWhoRaisesItsCue(t *testing.T) {
	needle := appraiserWith(t, "ignite/needle/1").Hero.Pack[0].Inscriptions[0]
	assert.Greater(t, appraiserWith(t, "ladle").answer(&needle.Move), 10*appraiserWith(t).answer(&needle.Move))
	assert.Greater(t, appraiserWith(t, "tinderbox").answer(&needle.Move), 5*appraiserWith(t).answer(&needle.Move))
}

func TestOnlyFlawsAreWorthLessThanNothing(t *testing.T) {
	a, loud := appraiserWith(t), appraiserWith(t, "sword")
	for _, inscription := range game.Codex().Inscriptions {
		assert.Equal(t, inscription.Flaw, a.effects(&inscription.Move) < 0, inscription.ID)
	}
	for _, kind := range game.Codex().Items {
		if kind.Class == view.Relic {
			assert.Positive(t, max(a.relic(kind), loud.relic(kind)), kind.ID)
		}
	}
}
