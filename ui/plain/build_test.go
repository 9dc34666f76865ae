package plain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/ui/words"
)

func TestOffersAreReadOutAndOnlyChooseTakesOne(t *testing.T) {
	p := sit(t, drawn(t, "#\n#@w>#"), "fighter")
	assert.Contains(t, p.types("choose"), "Nothing is on offer here.")
	arrival := strings.ToLower(p.types("e"))
	for _, offer := range p.game.View().Offers {
		assert.Contains(t, arrival, strings.ToLower(words.OfferTitle(&offer)))
	}
	offered := p.game.View().Offers[1]
	p.types("c", "no", "preview choose c", "choose z", "get")
	require.Equal(t, 1, p.turn())

	assert.Contains(t, p.types("choose c"), "Cut it into what?")
	p.types("mail")
	assert.Equal(t, offered.Inscription, p.game.View().Hero.Pack[1].Inscriptions[0])
	assert.Contains(t, p.types("character"), words.ChainRule(&p.game.View().Hero))
}

func TestAFollowerIsNamedAndChangesPlaces(t *testing.T) {
	p := sit(t, drawn(t, hall), "cantor")
	follower := p.game.View().Followers[0]
	assert.Contains(t, p.types("threats"), "No monster is in sight.\nFollowers: your "+follower.Kind.Name+" m1")
	assert.Contains(t, p.types("look m1"), follower.Kind.Text)
	p.types(words.Direction(p.game.View().Hero.At, follower.At))
	assert.Equal(t, follower.At, p.game.View().Hero.At)
}
