package words

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/content"
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

func answer(name string, cue view.Cue, effects ...view.Effect) *view.Move {
	return &view.Move{Name: name, On: cue, Shape: view.Single, Range: view.HeroSight, Effects: effects}
}

func amount(op view.Op, n int) view.Effect {
	return view.Effect{Op: op, Amount: view.Range{Min: n, Max: n}}
}

func status(s view.Status, ticks int) view.Effect {
	e := amount(view.Afflict, ticks)
	e.Status = s
	return e
}

var (
	brand   = answer("brand", view.OnDodge, status(view.Burning, 14))
	spark   = answer("spark", view.OnIgnite, amount(view.Shock, 4))
	acolyte = view.Who{ID: 7, Kind: &view.Kind{Name: "acolyte"}, Follower: true}
)

func TestAnInscriptionIsWordedFromItsData(t *testing.T) {
	line := func(m *view.Move, h *view.Hero) string {
		return InscriptionLine(&view.Inscription{Move: *m}, h).String()
	}
	assert.Equal(t, "When you dodge a monster: it catches fire for 14 ticks.", line(brand, nil))
	assert.Equal(t, "When a monster catches fire: it takes 6 damage, which runs through water.", line(spark, &view.Hero{Honing: 50}))
	assert.Equal(t, "When the Bell tolls: you are hasted and mighty for 9 ticks. Rare.",
		line(&view.Move{On: view.OnToll, Rare: true, Effects: []view.Effect{status(view.Hasted, 9), status(view.Mighty, 9)}}, nil))
	assert.Equal(t, "dodge: brand II", InscriptionShort(&view.Inscription{Move: *brand, Cut: 2}))
}

func assertReadable(t *testing.T, m *view.Move) {
	t.Helper()
	assert.NotEmpty(t, heroCues[m.On].noun, m.ID)
	text := describeAnswer(m, asListed, Plain).String()
	assert.Regexp(t, `^[A-Z][^:]+: [a-z].+\.$`, text)
	assert.NotRegexp(t, `[#${}]|  | gets |: you (is|takes|gains)|\b0 |\b1 (tick|tile|beat)s`, text)
}

func TestEveryAnswerReadsAsItsOwnSentence(t *testing.T) {
	said := map[string]string{}
	for _, id := range content.FirstCuts() {
		for more := true; more; id, more = id.Deeper() {
			i := id.Inscription()
			assertReadable(t, &i.Move)
			assert.LessOrEqual(t, len(InscriptionShort(i)), 26)
			line := InscriptionLine(i, nil).String()
			assert.Empty(t, said[line], "%s reads the same", i.ID)
			said[line] = i.ID
		}
	}
	for _, kind := range game.Codex().Items {
		for i := range kind.Moves {
			if kind.Moves[i].On != "" {
				assertReadable(t, &kind.Moves[i])
			}
		}
		if kind.Family != view.NoFamily {
			assert.NotEmpty(t, passives(kind, nil), kind.ID)
		}
	}
}

func TestAChainIsOneSentenceThatSaysWhatSetOffWhat(t *testing.T) {
	var n Narrator
	events := []view.Event{
		{Kind: view.Answered, Who: hero, Whom: ogre, Move: brand},
		{Kind: view.Afflicted, Whom: ogre, Status: view.Burning},
		{Kind: view.Answered, Who: hero, Whom: ogre, Move: spark, After: brand},
		{Kind: view.Harmed, Who: hero, Whom: ogre, Move: spark, Amount: 4},
	}
	for id := range view.ID(2) {
		events = append(events, view.Event{Kind: view.Harmed, Who: hero, Whom: rat(id + 1), Move: spark, Amount: 4},
			view.Event{Kind: view.Killed, Who: hero, Whom: rat(id + 1), Move: spark})
	}
	events = append(events, view.Event{Kind: view.Landed, Who: ogre, Move: slam}, view.Event{Kind: view.Afflicted, Whom: hero, Status: view.Burning})
	assert.Equal(t, "Your dodge sets off brand, and brand sets off spark: the ogre takes 4 and catches fire; 2 rats take 4 and die. You are burning.",
		n.Tell(&view.View{}, events).String())
	assert.Equal(t, "You are no longer burning.", n.Tell(&view.View{}, []view.Event{
		{Kind: view.Recovered, Whom: ogre, Status: view.Burning}, {Kind: view.Recovered, Whom: hero, Status: view.Burning},
	}).String(), "the end of what an answer gave is no news")
}

func TestADozenAnswersDoNotFloodTheLog(t *testing.T) {
	var events []view.Event
	for i := range 12 {
		move := answer(fmt.Sprint("cut", i), view.OnBlow, amount(view.Pierce, 2))
		events = append(events, view.Event{Kind: view.Answered, Who: hero, Whom: ogre, Move: move},
			view.Event{Kind: view.Harmed, Who: hero, Whom: ogre, Move: move, Amount: 2})
	}
	assert.Equal(t, "Your blow sets off cut0, cut1, cut2 and 9 more: the ogre takes 24.", new(Narrator).Tell(&view.View{}, events).String())
}

func TestAFollowerIsToldOfAsAFriend(t *testing.T) {
	other := acolyte
	other.ID++
	for want, events := range map[Phrase][]view.Event{
		Plain.Say("Your acolyte raises its club."):     {{Kind: view.WoundUp, Who: acolyte, Move: slam}},
		Plain.Say("Your acolyte slams the rat for 3."): {{Kind: view.Harmed, Who: acolyte, Whom: rat(1), Move: slam, Amount: 3}},
		Good.Say("Your acolyte is hasted."):            {{Kind: view.Afflicted, Whom: acolyte, Status: view.Hasted}},
		Bad.Say("Your acolyte dies."):                  {{Kind: view.Killed, Whom: acolyte}},
		Faint.Say("Your 2 acolytes fade."):             {{Kind: view.Faded, Whom: acolyte}, {Kind: view.Faded, Whom: other}},
		Warning.Say("The acolyte turns on you!"):       {{Kind: view.Recovered, Whom: acolyte, Status: view.Turned}},
		Good.Say("An acolyte joins you."):              {{Kind: view.Joined, Whom: acolyte}, {Kind: view.Afflicted, Whom: acolyte, Status: view.Fleeting}},
	} {
		assert.Equal(t, Text{want}, new(Narrator).Tell(&view.View{}, events))
	}
}

func TestAnOfferSaysWhatItWouldChange(t *testing.T) {
	v := &view.View{Hero: view.Hero{Max: 40, Relics: []*view.ItemKind{{Kind: view.Kind{Moves: []view.Move{*spark}}}}}}
	v.Hero.Kinship[view.ElementsFamily] = view.KeystoneAt - 1
	cut, keystone := &view.Inscription{Move: *brand, Family: view.ElementsFamily}, game.Keystone(view.ElementsFamily)
	offer := &view.Offer{Inscription: cut, Family: cut.Family, Wakes: keystone, Ways: make([]view.Command, 1)}
	after := v.Clone()
	assert.Contains(t, card(DescribeOffer(v, offer, after)), "only while that item is in use")

	after.Hero.Kinship[cut.Family], after.Hero.Max = view.KeystoneAt, 44
	text := card(DescribeOffer(v, offer, after))
	for _, want := range []string{"catches fire for 14 ticks", "44, from 40", "wakes " + keystone.Name, "It can set off your spark."} {
		assert.Contains(t, text, want)
	}

	deeper := &view.Inscription{Move: *answer("brand", view.OnDodge, status(view.Burning, 23)), Cut: 2}
	assert.Equal(t, "When you dodge a monster: it catches fire for 23 ticks.\nUp from 14.\n",
		card(DescribeOffer(v, &view.Offer{Inscription: deeper, Deepens: cut}, nil)))
}

func TestWhatIsChosenIsOnItsItemsCardAndInTheBuild(t *testing.T) {
	floor, err := levels.Parse("#\n#.@W#", levels.Legend{'W': {Spot: levels.Spot{Role: levels.Item, Tag: "workbench"}}})
	require.NoError(t, err)
	g, err := game.New(game.Setup{Floor: floor, Kit: "cantor"})
	require.NoError(t, err)
	g.Step(view.Command{Verb: view.Step, At: grid.Pt(3, 1)})
	offer := g.View().Offers[0]
	way := offer.Ways[0]
	told := new(Narrator).Tell(g.View(), g.Step(way)).String()
	assert.Contains(t, told, "You cut "+offer.Inscription.Name+" into the ")

	v := g.View()
	var page strings.Builder
	for _, section := range Build(v) {
		page.WriteString(card(section))
	}
	line := InscriptionLine(offer.Inscription, &v.Hero).String()
	assert.Contains(t, card(DescribeItem(v.Hero.Pack[way.Slot])), line)
	for _, want := range []string{line, Kinship(&v.Hero, offer.Family), Capital(v.Hero.Relics[0].Name), "Acolyte. Health", ChainRule(&v.Hero)} {
		assert.Contains(t, page.String(), want)
	}
}

func TestRelicsAreGroupedByFamily(t *testing.T) {
	var h view.Hero
	for i, family := range []view.Family{view.TimeFamily + 1, view.TimeFamily, view.TimeFamily + 1} {
		h.Relics = append(h.Relics, &view.ItemKind{Kind: view.Kind{Name: fmt.Sprint(i)}, Class: view.Relic, Family: family})
	}
	var order string
	for _, line := range buildRelics(&h).Body {
		order += line.String()[:1]
	}
	assert.Equal(t, "102", order)
	assert.Equal(t, "0", h.Relics[0].Name, "the view is left as it was")
}
