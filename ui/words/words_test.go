package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

var (
	slam = &view.Move{
		Name: "slam", Verb: "slams", Tell: "raises its club", Shape: view.Arc, Windup: 14, Time: 10, Noise: 9,
		Effects: []view.Effect{{Op: view.Harm, Amount: view.Range{Min: 7, Max: 9}}},
	}
	bite    = &view.Move{Name: "bite", Verb: "bites"}
	slash   = &view.Move{Name: "slash", Verb: "slashes"}
	hero    = view.Who{ID: 9, Hero: true}
	ogre    = view.Who{ID: 8, Kind: &view.Kind{Name: "ogre"}}
	ratKind = &view.Kind{Name: "rat"}
	tonic   = &view.ItemKind{Kind: view.Kind{Name: "tonic of haste"}, Class: view.Tonic}
)

func rat(id view.ID) view.Who { return view.Who{ID: id, Kind: ratKind} }

func TestTellCombines(t *testing.T) {
	bitten := func(by view.ID) view.Event {
		return view.Event{Kind: view.Harmed, Who: rat(by), Whom: hero, Move: bite, Amount: 2}
	}
	for want, events := range map[string][]view.Event{
		"2 rats bite you for 4.":         {bitten(1), bitten(2)},
		"The rat bites you twice for 4.": {bitten(1), bitten(1)},
		"You slash the unaware rat for 8, killing it.": {
			{Kind: view.Ambushed, Who: hero, Whom: rat(1), Move: slash, Amount: 8},
			{Kind: view.Killed, Who: hero, Whom: rat(1)},
		},
		"You slash the rat for 8. You bite the rat for 2, killing it.": {
			{Kind: view.Harmed, Who: hero, Whom: rat(1), Move: slash, Amount: 8},
			{Kind: view.Harmed, Who: hero, Whom: rat(1), Move: bite, Amount: 2},
			{Kind: view.Killed, Who: hero, Whom: rat(1)},
		},
		"The ogre's ward holds.":            {{Kind: view.Deflected, Whom: ogre, Cause: string(view.Warded)}},
		"The belt carries you.":             {{Kind: view.Moved, Whom: hero, Op: view.Convey}, {Kind: view.Moved, Whom: ogre, Op: view.Convey}},
		"The rat bites you for 2. You die.": {bitten(1), {Kind: view.Killed, Who: rat(1), Whom: hero}},
		"You die.": {
			{Kind: view.Sounded, Sound: "toll", Unseen: true}, {Kind: view.Killed, Whom: hero}, {Kind: view.Afflicted, Whom: hero, Status: view.Poisoned},
		},
		"2 rats notice you!":              {{Kind: view.Noticed, Who: rat(1)}, {Kind: view.Noticed, Who: rat(2)}},
		"The rat notices you!":            {{Kind: view.Roused, Who: rat(1)}, {Kind: view.Noticed, Who: rat(1)}},
		"The ogre's rafters hit nothing.": {{Kind: view.Missed, Who: ogre, Move: &view.Move{Name: "rafters"}}},
		"The ogre is no longer hasted or poisoned.": {
			{Kind: view.Recovered, Whom: ogre, Status: view.Hasted}, {Kind: view.Recovered, Whom: ogre, Status: view.Poisoned},
		},
		"2 rats raise their clubs.":     {{Kind: view.WoundUp, Who: rat(1), Move: slam}, {Kind: view.WoundUp, Who: rat(2), Move: slam}},
		"Dodged: +1 beat.":              {{Kind: view.Missed, Who: ogre, Move: slam}, {Kind: view.Earned, Whom: ogre, Cause: string(view.Dodged), Amount: 1}},
		"The ogre's slam hits nothing.": {{Kind: view.Missed, Who: ogre, Move: slam}, {Kind: view.Earned, Whom: ogre, Cause: string(view.Dodged)}},
		"The ogre slams itself for 8. Led into harm: +1 beat.": {
			{Kind: view.Earned, Whom: ogre, Cause: string(view.Misled), Amount: 1}, {Kind: view.Harmed, Who: ogre, Whom: ogre, Move: slam, Amount: 8},
		},
		"The ogre hastens 3 jobs.": {
			{Kind: view.Edited, Who: ogre, Whom: rat(1), Op: view.Hasten}, {Kind: view.Edited, Who: ogre, Whom: rat(2), Op: view.Hasten},
			{Kind: view.Edited, Who: ogre, Whom: ogre, Op: view.Hasten},
		},
		"2 rats hasten 2 jobs. The rat bites you for 2.": {
			{Kind: view.Edited, Who: rat(1), Whom: ogre, Op: view.Hasten, Amount: 3}, bitten(1), {Kind: view.Edited, Who: rat(2), Whom: rat(1), Op: view.Hasten, Amount: 5},
		},
		"2 monsters hasten 2 jobs.": {
			{Kind: view.Edited, Who: rat(1), Whom: ogre, Op: view.Hasten}, {Kind: view.Edited, Who: ogre, Whom: rat(1), Op: view.Hasten},
		},
		"2 rats die.":                    {{Kind: view.Killed, Whom: rat(1)}, {Kind: view.Killed, Whom: rat(2)}},
		"The fire hurts you for 3.":      {{Kind: view.Harmed, Whom: hero, Cause: "fire", Amount: 3}},
		"The ogre raises its club.":      {{Kind: view.WoundUp, Who: ogre, Move: slam}},
		"You pick up 2 tonics of haste.": {{Kind: view.PickedUp, Item: view.Item{Kind: tonic, Count: 2}}},
		"You delay the ogre's wind-up by 20 ticks.": {
			{Kind: view.Edited, Who: hero, Whom: ogre, Op: view.Delay, Job: view.WindupJob, Amount: 20},
		},
	} {
		assert.Equal(t, want, new(Narrator).Tell(&view.View{}, events).String())
	}
}

func TestCaptionsGiveDirectionAndDoNotNag(t *testing.T) {
	var n Narrator
	v := &view.View{Hero: view.Hero{At: grid.Pt(5, 5)}}
	tread := []view.Event{{Kind: view.Sounded, Sound: "tread-heavy", At: grid.Pt(15, 6), Unseen: true}}
	assert.Equal(t, Heard.Text("You hear a heavy tread (east)."), n.Tell(v, tread))
	v.Turn++
	assert.Empty(t, n.Tell(v, tread))
	v.Turn += captionTurns + 1
	assert.NotEmpty(t, n.Tell(v, tread))
}

func TestAMachineIsToldOfOnceUnlessItThreatens(t *testing.T) {
	for trigger, repeats := range map[view.Trigger]bool{view.ByBeat: false, view.ByToll: false, view.ByWeight: true} {
		var n Narrator
		kind, at := &view.TrapKind{Kind: view.Kind{Name: "piston"}, Triggers: []view.Trigger{trigger}}, grid.Pt(9, 9)
		v := &view.View{Traps: []view.Trap{{At: at, Kind: kind}}}
		stroke := []view.Event{{Kind: view.Triggered, Who: view.Who{ID: 4, At: at, Kind: &kind.Kind}, Amount: 20, Tiles: []grid.Point{at}}}
		assert.Equal(t, "The piston is set off: it fires in 20 ticks.", n.Tell(v, stroke).String())
		assert.Equal(t, repeats, len(n.Tell(v, stroke)) > 0, trigger)
		v.Hero.At = at
		assert.NotEmpty(t, n.Tell(v, stroke))
	}
}

func TestDescribeMove(t *testing.T) {
	assert.Equal(t, "Slam: 7-9 damage in an arc of 3 tiles. It lands after 14 ticks. Takes 10 ticks, noise 9.",
		describeMove(slam, asListed).String())
}

func TestHitsToKill(t *testing.T) {
	assert.Equal(t, view.Range{Min: 2, Max: 4}, hitsToKill(10, view.Range{Min: 3, Max: 5}))
	assert.Zero(t, hitsToKill(10, view.Range{}))
}

func TestGrammar(t *testing.T) {
	for verb, want := range map[string]string{
		"slashes": "slash", "parries": "parry", "is set off": "are set off", "dies": "die", "lunges at": "lunge at",
		"vanishes": "vanish", "loses": "lose",
	} {
		assert.Equal(t, want, bare(verb))
	}
	assert.Equal(t, "3 throwing knives", Count(3, "throwing knife"))
	assert.Equal(t, "2 leech-wives", Count(2, "leech-wife"))
	for name, want := range map[string]string{"set of rivets": "a set of rivets", "blunderbuss": "a blunderbuss", "bolas": "bolas"} {
		assert.Equal(t, want, AnItem(view.Item{Kind: &view.ItemKind{Kind: view.Kind{Name: name}}, Count: 1}))
	}
	assert.Equal(t, "2 hounds gather themselves to lunge.", several("The hound gathers itself to lunge.", 2, &view.Kind{Name: "hound"}))
	assert.Equal(t, "the Sexton", A("Sexton"))
	assert.Equal(t, "an ogre", A("ogre"))
	assert.Equal(t, "4 north-west", Bearing(grid.Pt(9, 9), grid.Pt(5, 6)))
}

func TestAUsualWindUpIsDescribedOnceAFloor(t *testing.T) {
	var n Narrator
	v, raised := &view.View{}, []view.Event{{Kind: view.WoundUp, Who: ogre, Move: slam}}
	assert.NotEmpty(t, n.Tell(v, raised))
	assert.Empty(t, n.Tell(v, raised))
	assert.NotEmpty(t, n.Tell(v, []view.Event{{Kind: view.WoundUp, Move: slam}}), "its doer is unseen")
	n.Tell(v, []view.Event{{Kind: view.Arrived}})
	assert.NotEmpty(t, n.Tell(v, raised))
}

func TestAPreviewTellsTheClamourAndAnyMarkThatItWouldPass(t *testing.T) {
	v := &view.View{Clamour: view.Clamour{Level: 18, Marks: [...]int{20, 30, 40}}}
	for by, want := range map[int]string{
		0: "", 1: " Clamour +1.", 2: " Clamour +2: the prize seals.", 12: " Clamour +12: the prize seals and sleepers wake.", -6: " Spends 6 clamour.",
	} {
		assert.Equal(t, "Takes 5 ticks. Nothing will hear."+want, Forecast(v, &view.Preview{Ticks: 5, Clamour: by}).String())
	}
}

func TestTheNextMarkOfClamour(t *testing.T) {
	for want, meter := range map[string]view.Clamour{
		"at 20 the prize seals": {Level: 19},
		"at 30 sleepers wake":   {Level: 5, Passed: 1},
		"a warden at each toll": {Level: 40, Passed: 3},
		"at 40 wardens come":    {Level: 39, Passed: 3},
	} {
		meter.Marks = [...]int{20, 30, 40}
		assert.Equal(t, want, NextMark(&meter))
	}
}

func TestAnEditsPreviewBeginsWithTheHeroAndLeavesNothingHanging(t *testing.T) {
	v := &view.View{Timeline: []view.Job{
		{ID: 1, In: 4, Kind: view.WindupJob, Who: ogre, Move: slam, Threat: true}, {ID: 2, In: 6, Kind: view.TollJob},
	}}
	after := v.Clone()
	after.Timeline[1].In = 20
	p := view.Preview{After: after, Hits: []view.Hit{{Whom: 1, Damage: view.Range{Min: 2, Max: 2}}}}
	delay := view.Command{Verb: view.Edit, Edit: view.DelayEdit, Job: 2}
	assert.Regexp(t, `^On you: slam in 4 ticks\. \w+ in 20 ticks\.$`, Outlook(v, delay, &p).String(), "what it strikes is out of sight")
	v.Monsters = []view.Monster{{ID: 1, Kind: &view.MonsterKind{Kind: *ratKind}, Health: 9}}
	assert.Contains(t, Outlook(v, delay, &p).String(), "2 to the rat. (If none moves.)")
}

func TestOnlyAToolIsPromisedAChargeOnTheNextFloor(t *testing.T) {
	for class, gains := range map[view.Class]bool{view.Tool: true, view.Launcher: false} {
		var v view.View
		v.Hero.Pack[0].Kind = &view.ItemKind{Class: class}
		assert.Equal(t, gains, strings.Contains(WhyNot(&v, view.Command{Verb: view.Use}, view.NoCharges), "new floor"), class)
	}
}

func TestExploreSaysWhichMarkIsNear(t *testing.T) {
	v := &view.View{Clamour: view.Clamour{Level: 92, Marks: [...]int{50, 75, 100}, Passed: 2}}
	assert.Equal(t, "You stop: clamour is 92, and at 100 wardens come.", Stop(v, auto.Stop{Reason: auto.NearMark}).Text)
}
