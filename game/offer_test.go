package game

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
)

// beside has the hero a step west of a workbench or a casket.
func beside(t *testing.T, seed uint64, kind string) *scene {
	t.Helper()
	return stageWith(t, Setup{Seed: seed}, `@w`, "w "+kind)
}

// offered names what is on offer.
func (s *scene) offered() (ids []string) {
	for _, offer := range s.View().Offers {
		if offer.Item != nil {
			ids = append(ids, offer.Item.ID)
		} else {
			ids = append(ids, offer.Inscription.ID)
		}
	}
	return ids
}

func TestOffersVaryBySeedAndCannotBeDrawnAgain(t *testing.T) {
	const seeds = 20
	for _, kind := range []string{"workbench", "casket"} {
		deals := map[string]bool{}
		for seed := range uint64(seeds) {
			s := beside(t, seed, kind).walk("l")
			offered, offers := s.offered(), s.View().Offers
			deals[fmt.Sprint(offered)] = true
			assert.Len(t, map[view.Family]bool{offers[0].Family: true, offers[1].Family: true, offers[2].Family: true}, 3)

			assert.Empty(t, s.walk("h").offered())
			assert.Equal(t, offered, s.give("brass-neck", "full-peal").walk("l").offered(), "not by coming back with another build")
			restored, err := Restore(encoded(t, s.Game))
			require.NoError(t, err)
			assert.Equal(t, s.View().Offers, restored.View().Offers, "nor by loading")
			s = beside(t, seed, kind)
			s.world.Rand.Int()
			assert.Equal(t, offered, s.pass(30).walk("l").offered(), "nor by playing the floor another way")
		}
		assert.Greater(t, len(deals), seeds*3/4, kind)
	}
}

func TestOffersLeanToTheBuildAndRepeatNoRelic(t *testing.T) {
	const seeds = 60
	held := []string{"tinderbox", "eel-skin", "rain-stick"}
	for _, kind := range []string{"workbench", "casket"} {
		elemental := func(s *scene) (n int) {
			for _, offer := range s.walk("l").View().Offers {
				if offer.Family == view.ElementsFamily {
					n++
				}
			}
			return n
		}
		plain, leaning := 0, 0
		for seed := range uint64(seeds) {
			s := beside(t, seed, kind).give(held...)
			plain, leaning = plain+elemental(beside(t, seed, kind)), leaning+elemental(s)
			for _, relic := range held {
				assert.NotContains(t, s.offered(), relic)
			}
		}
		assert.Greater(t, leaning, plain+seeds/5, kind)
	}
}

func TestEveryWayOfEveryOfferLeavesTheHeroAsItsPreviewSays(t *testing.T) {
	deepened, woken := 0, 0
	for seed := range uint64(40) {
		s := beside(t, seed, []string{"workbench", "casket"}[seed%2]).built(seed).walk("l")
		for _, offer := range s.View().Offers {
			for _, way := range offer.Ways {
				after := &scene{Game: copyOf(s.Game), t: t}
				hero, kinship := after.do(way).View().Hero, s.View().Hero.Kinship
				require.Equal(t, s.Preview(way).After.Hero, hero, "seed %d", seed)
				assert.Empty(t, after.View().Items, "taking one ends them all")
				atWork := offer.Inscription == nil || hero.Pack[way.Slot].Active()
				if offer.Family != view.NoFamily && atWork {
					kinship[offer.Family]++
				}
				assert.Equal(t, kinship, hero.Kinship)
				assert.Equal(t, offer.Wakes != nil && atWork, after.count(view.Woke) == 1)
				woken += after.count(view.Woke)
				if offer.Inscription != nil {
					assert.Contains(t, hero.Pack[way.Slot].Inscribed(), offer.Inscription)
				}
				if offer.Deepens != nil {
					deepened++
					assert.Equal(t, offer.Deepens.Cut+1, offer.Inscription.Cut)
				}
			}
		}
	}
	assert.Positive(t, deepened)
	assert.Positive(t, woken)
}

func TestChoicesThatAreRefused(t *testing.T) {
	s := beside(t, 1, "workbench").give("stone")
	assert.Equal(t, view.NothingHere, s.try(view.Command{Verb: view.Choose}))
	assert.Equal(t, view.MustChoose, s.walk("l").try(pickUp))
	assert.Equal(t, view.MustChoose, s.try(view.Command{Verb: view.Exchange}))
	for _, offer := range []int{-1, len(s.View().Offers)} {
		assert.Equal(t, view.NothingHere, s.try(view.Command{Verb: view.Choose, Offer: offer}))
	}
	for _, slot := range []int{-1, s.slot("stone"), view.PackSize - 1, view.PackSize} {
		assert.Equal(t, view.CannotBear, s.try(view.Command{Verb: view.Choose, Slot: slot}))
	}
	assert.Empty(t, s.inscribe("wait/needle", "wait/needle", "wait/needle").View().Offers[0].Ways)
	assert.Equal(t, view.CannotBear, s.try(view.Command{Verb: view.Choose, Slot: s.slot("sword")}))
}

func TestAnExchangeMakesRoomInAFullPackOrForAFourthInstrument(t *testing.T) {
	s := stage(t, `@m`, "m maul").inscribe("wait/needle")
	exchange := view.Command{Verb: view.Exchange, Slot: s.slot("sword")}
	assert.Equal(t, view.NothingHere, s.try(exchange))
	for s.world.Pack().HasRoom() {
		s.give("bellows")
	}
	assert.Equal(t, "maul", s.walk("l").do(exchange).View().Hero.Pack[exchange.Slot].Kind.ID)
	assert.Len(t, s.View().LootAt(s.at('@')).Inscribed(), 1, "the sword keeps its inscription")
	assert.Zero(t, s.View().Hero.Kinship)

	s, instruments := stage(t, `@`), content.ItemsOf(view.Instrument)
	for _, kind := range instruments[:view.MaxInstruments] {
		s.give(kind.Kind().ID)
	}
	found := instruments[view.MaxInstruments]
	s.world.SpawnLoot(world.Loot{Item: world.NewItem(found, 1)}, s.at('@'))
	assert.Equal(t, view.TooManyInstruments, s.refresh().try(exchange), "a sword makes no room for it")
	exchange.Slot = s.slot(instruments[0].Kind().ID)
	assert.True(t, s.do(exchange).View().Hero.Verbs.Has(found.Kind().Teaches))
}
