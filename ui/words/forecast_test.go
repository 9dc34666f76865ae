package words

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

func TestAnEditsPreviewSaysWhatBecomesOfAJobThatGoes(t *testing.T) {
	lunge := view.Job{ID: 1, In: 9, Kind: view.WindupJob, Who: rat(1), Move: content.Lunge(), Threat: true}
	turn := view.Job{ID: 2, In: 7, Kind: view.TurnJob, Who: ogre, Move: bite, Threat: true}
	v := &view.View{Timeline: []view.Job{turn, lunge}, Monsters: []view.Monster{{ID: 1, Kind: &view.MonsterKind{Kind: *ratKind}, Health: 2}}}
	harm := func(least, most int) []view.Hit {
		return []view.Hit{{Whom: 1, Damage: view.Range{Min: least, Max: most}}}
	}
	for want, p := range map[string]view.Preview{
		"Nothing is aimed at you. Your answer kills the rat.":                              {After: &view.View{}, Hits: harm(2, 2)},
		"On you, if its doer lives: lunge. Your answer may kill the rat.":                  {After: &view.View{}, Hits: harm(1, 2)},
		"Nothing is aimed at you. An answer puts an end to it.":                            {After: &view.View{Monsters: v.Monsters}},
		"You are still in reach of the ogre's bite in 7 ticks. Your answer kills the rat.": {After: &view.View{Timeline: []view.Job{turn}}, Hits: harm(2, 2)},
	} {
		assert.Contains(t, Outlook(v, view.Command{Verb: view.Edit, Edit: view.DelayEdit, Job: 1}, &p).String(), want)
	}
}

func TestRestingAnUnseenTurnIsWordedInFull(t *testing.T) {
	v := &view.View{Timeline: []view.Job{{ID: 1, In: 4, Kind: view.TurnJob, Who: view.Who{ID: 3}}}}
	rest := view.Command{Verb: view.Edit, Edit: view.RestEdit, Job: 1}
	assert.Equal(t, "Rest an unseen monster's turn", Aiming(v, rest))
	assert.Equal(t, "It loses that turn.", Outlook(v, rest, &view.Preview{After: &view.View{}}).String())
}

func TestAThrowSaysIfItWouldCatchTheHero(t *testing.T) {
	id, _ := content.FindItem("tar-tonic")
	tar := &id.Kind().ItemKind
	v := &view.View{Hero: view.Hero{At: grid.Pt(5, 5)}}
	outlook := func(east int, known bool) string {
		at := v.Hero.At.Add(grid.Pt(east, 0))
		v.Hero.Pack[0] = view.Item{Kind: tar, Count: 1, Known: known}
		return Outlook(v, view.Command{Verb: view.Throw, At: at}, &view.Preview{Path: []grid.Point{at}, Area: []grid.Point{at, v.Hero.At}}).String()
	}
	assert.Contains(t, outlook(tar.Thrown.Size, true), "It would catch you too. Takes")
	assert.NotContains(t, outlook(tar.Thrown.Size+1, true), "catch", "only an answer covers the hero")
	assert.NotContains(t, outlook(tar.Thrown.Size, false), "catch", "an untried tonic keeps its secret")
}

func TestACardTellsTheComingBlowFromTheUsualOne(t *testing.T) {
	v := &view.View{Hero: view.Hero{Health: 20}, Timeline: []view.Job{
		{Kind: view.StatusJob, Who: ogre, Status: view.Slowed},
		{In: 1, Kind: view.WindupJob, Who: ogre, Move: slam, Threat: true, Damage: view.Range{Min: 18, Max: 21}},
	}}
	text := card(describeFoe(v, &view.Monster{ID: ogre.ID, Kind: &view.MonsterKind{Kind: *ogre.Kind}, Deals: view.Range{Min: 2, Max: 3}}))
	assert.Contains(t, text, "Next: slam in 1 tick, for 18-21, which may kill.\nIts usual blow does 2-3:")
}

func TestADeadMonstersLastActIsPutDownToIt(t *testing.T) {
	burst, _ := content.FindMove("corpse-candle", "burst")
	assert.Equal(t, "The corpse candle swells. The corpse candle blasts the ogre for 19.", new(Narrator).Tell(&view.View{}, []view.Event{
		{Kind: view.WoundUp, Move: burst}, {Kind: view.Harmed, Whom: ogre, Move: burst, Amount: 19},
	}).String())
}
