package play

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/internal/testsize"
	"knell/ui/words"
)

const (
	bench  = "#\n#@B.>#"
	casket = "#\n#@C.>#"
)

func TestAWorkbenchOffersThreeSideBySideAndThenTheBearer(t *testing.T) {
	r := play(t, floor(t, "fighter", bench))
	r.press("l")
	offers := slices.Clone(r.view().Offers)
	for i, key := range "acd" {
		assert.Equal(t, r.find("Workbench").Y+1, r.find(string(key)+" "+words.Capital(words.OfferTitle(&offers[i]))).Y)
		r.shows(words.Family(offers[i].Family) + " ")
	}
	r.shows(words.OfferTitle(&offers[3]))
	r.press("\x1b")
	assert.False(t, r.has("choose one"))
	r.press("gc\r")
	r.shows("Cut it into what?")
	r.press("\x1b")
	r.shows("choose one")
	r.press("\rc")
	assert.Equal(t, offers[1].Inscription, r.view().Hero.Pack[1].Inscriptions[0])
	r.press("i")
	r.shows("mail ♦")
}

func TestNoKeyMeantForTheMapChoosesAnything(t *testing.T) {
	for _, char := range "hjklyubnHL12346789.oag \t\r" {
		r := play(t, floor(t, "fighter", casket))
		r.press("l")
		for range 6 {
			r.press(string(char))
		}
		r.shows("choose one")
		assert.Equal(t, 1, r.view().Turn, "%q", char)
	}
}

func TestARelicIsChosenByTwoClicksAndShownOnTheCharacterPage(t *testing.T) {
	r := play(t, floor(t, "fighter", casket))
	r.mouse(r.find("@").Add(image.Pt(1, 0)), tcell.ButtonPrimary)
	relic := r.view().Offers[2].Item
	r.click(words.Capital(relic.Name))
	require.NotContains(t, r.view().Hero.Relics, relic)
	r.click(words.Capital(relic.Name))
	require.Contains(t, r.view().Hero.Relics, relic)
	r.press("@")
	r.shows(words.Family(relic.Family) + " ♦")
	r.pressUntil(" ", words.Capital(relic.Name))
}

func TestEveryDeepeningCanBeReached(t *testing.T) {
	setup := floor(t, "bender", bench)
	for _, inscription := range game.Codex().Inscriptions {
		if !inscription.Flaw && inscription.Effects[0].Amount.Max > 0 && len(setup.Gifts) < 4*view.MaxInscriptions {
			setup.Gifts = append(setup.Gifts, inscription.ID)
		}
	}
	r := play(t, setup)
	r.press("l")
	offers := slices.Clone(r.view().Offers)
	require.Greater(t, len(offers), len(setup.Gifts))
	for range offers {
		r.press("↓")
	}
	r.press("\r")
	last := offers[len(offers)-1]
	assert.Contains(t, r.view().Hero.Pack[last.Ways[0].Slot].Inscriptions, last.Inscription)
}

func TestOffersDoNotHideAFight(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#@B......P>#"))
	r.pressUntil("r", "hunting")
	r.press("l")
	assert.False(t, r.has("choose one"))
	r.press("g")
	r.shows("choose one")
}

func TestAFourthInstrumentIsSwappedInEitherFrontEnd(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			setup := floor(t, "bender", "#\n#@d>#")
			setup.Gifts = []string{"baton"}
			f := open(t, newPlayer(setup))
			assert.Contains(t, f.give(input{"l", "e"}, input{"g", "get"}), "damper?")
			assert.Contains(t, f.give(input{"m", "baton"}, input{"g", "get"}), "baton?")
		})
	}
}

func TestAFullPackFitsTheScreenAndOffersASwap(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#@"+strings.Repeat(")", view.PackSize)+">#"))
	for range view.PackSize - len(game.Kits()[0].Items) {
		r.press("lg")
	}
	r.press("i")
	r.shows("Pack 16/16")
	assert.Equal(t, r.find("sword").Y+view.PackSize-1, r.find("@ ) spear").Y)
	r.press("\x1blg")
	r.shows("Leave what for a spear?")
	r.press("a")
	assert.Equal(t, "sword", r.view().LootAt(r.view().Hero.At).Kind.ID)
}

func TestAClickOnAFollowerChangesPlaces(t *testing.T) {
	r := play(t, floor(t, "cantor", "#\n#..@..>#"))
	follower := r.view().Followers[0]
	r.click("☻")
	assert.Equal(t, follower.At, r.view().Hero.At)
	assert.Equal(t, follower.Health, r.view().Followers[0].Health)
}

func TestEachKitShowsItsKnack(t *testing.T) {
	r := play(t, nil)
	r.press("a")
	for _, kit := range game.Kits() {
		assert.Contains(t, strings.ToLower(oneLine(r.screen.String())), kit.Knack.Name)
		r.press("↓")
	}
}

func TestAHeldStepStopsAtTheOffersAndSelectsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := play(t, floor(t, "fighter", "#\n#@...B...>#"))
		for range 20 {
			r.send(key('l'))
			time.Sleep(30 * time.Millisecond)
		}
		r.press("\r")
		r.shows("Tab select")
		assert.Equal(t, 4, r.view().Turn)
	})
}

func TestFoundGearIsComparedWithWhatIsInUseAndCanBeWieldedAtOnce(t *testing.T) {
	setup := floor(t, "fighter", "#\n#@)>#")
	setup.Gifts = []string{game.Codex().Inscriptions[0].ID}
	r := play(t, setup)
	r.press("lgdaaih") // leaves the inscribed sword, and wields the spear
	r.press("l")
	assert.Equal(t, r.find(" a Sword").Y, r.find(" c Spear").Y)
	assert.Equal(t, r.find("underfoot").Y, r.find("in use").Y)
	r.press("a\r\r")
	assert.Equal(t, "sword", words.Weapon(&r.view().Hero))
}

func TestRandomInputAmongOffers(t *testing.T) {
	chosen := 0
	for seed := range uint64(testsize.Pick(12, 200)) {
		rng, terminal := rand.New(rand.NewPCG(seed, 0)), newTerminal()
		terminal.ascii, terminal.size = seed%2 == 0, []image.Point{{80, 24}, {80, 24}, {120, 40}}[seed%3]
		setup := floor(t, game.Kits()[rng.IntN(len(game.Kits()))].ID, "#\n#BCBCBCB#\n#CBC@CBC#\n#BCBCBCB#")
		setup.Seed = seed
		r := newRig(t, terminal, newPlayer(setup))
		first, before := r.run, len(r.view().Items)
		for range 300 {
			r.send(randomEvent(rng, terminal.size))
			r.check()
		}
		chosen += max(before-len(first.View().Items), 0)
	}
	assert.Positive(t, chosen)
}

func TestEveryOfferHasRoomForItsName(t *testing.T) {
	const room = 21 // beside its key, on one of three cards in 80 columns
	codex := game.Codex()
	for _, inscription := range codex.Inscriptions {
		title := words.OfferTitle(&view.Offer{Inscription: inscription})
		assert.LessOrEqual(t, len(title), room, title)
	}
	for _, kind := range codex.Items {
		assert.True(t, kind.Class != view.Relic || len(kind.Name) <= room, kind.Name)
	}
}

func TestAFollowersWindUpCanBeDelayed(t *testing.T) {
	r := play(t, floor(t, "cantor", duel))
	r.pressUntil("rz", "☻ your")
	blow := r.view().Timeline[slices.IndexFunc(r.view().Timeline, func(j view.Job) bool { return len(j.Covers) > 0 })]
	r.click("☻ your")
	r.press("d\r")
	assert.Greater(t, r.view().Job(blow.ID).In, blow.In)
}
