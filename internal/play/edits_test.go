package play

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/words"
)

// threatened waits on a floor until so many wind-ups are on the timeline.
func threatened(t *testing.T, kit, plan, first string, windups int) *rig {
	t.Helper()
	r := play(t, floor(t, kit, plan))
	r.press(first)
	for count := 0; count < windups; {
		require.Less(t, r.view().Turn, 40, r.screen.String())
		r.press("r")
		count = 0
		for _, job := range r.view().Timeline {
			if job.Kind == view.WindupJob {
				count++
			}
		}
	}
	return r
}

func (r *rig) blow() view.Job { return *r.view().MarkAt(r.view().Hero.At) }

func TestAnEditStartsOnTheThreatAndIsShownBeforeItIsPaidFor(t *testing.T) {
	for _, confirm := range []string{"\r", " ", "d", "e"} {
		r := threatened(t, "fighter", duel, "", 1)
		before, blow := r.view().Clone(), r.blow()
		later := blow.In + view.DelayEdit.Kind().Effect.Amount.Min
		r.press("e\r e")
		r.shows("The pallbearer's slam lands")
		r.press("a")
		hastened := r.run.Preview(view.Command{Verb: view.Edit, Edit: view.HastenEdit, Job: blow.ID})
		r.shows("You would take " + words.Span(hastened.Danger))
		r.press("d")
		r.shows(words.Plain.Sayf("%d→%d", blow.In, later).Text)
		r.shows(words.Plain.Sayf("%d P slam", later).Text)
		require.Equal(t, before, r.view().Clone())

		r.press(confirm)
		assert.Equal(t, later-(r.view().Now-before.Now), r.blow().In)
		assert.Equal(t, before.Hero.Beats-1, r.view().Hero.Beats)
		r.press("e1dd")
		r.shows(words.Refusal(view.JobFixed))
	}
}

func TestEveryVerbIsPlayedFromTheKeyboard(t *testing.T) {
	const pair = "#\n#...P..\n#@?....\n#...P.."
	plan := func(item string) string { return strings.Replace(pair, "?", item, 1) }
	played := map[view.EditVerb]bool{}
	for _, c := range []struct {
		verb            view.EditVerb
		kit, item, told string
	}{
		{view.DelayEdit, "fighter", ".", "You delay"}, {view.HastenEdit, "fighter", ".", "You hasten"}, {view.TurnEdit, "fighter", ".", "You turn"},
		{view.EchoEdit, "trapper", ".", "You echo"}, {view.SwapEdit, "fighter", "s", "You move"}, {view.ChordEdit, "fighter", "b", "a chord"},
		{view.HoldEdit, "bender", ".", "You hold"}, {view.CueEdit, "bender", ".", "You cue"}, {view.RewindEdit, "sneak", ".", "wound back"},
		{view.RestEdit, "fighter", "d", "You cancel"},
	} {
		r := threatened(t, c.kit, plan(c.item), "l", 2)
		turn := r.view().Turn
		r.press("e" + string(r.ui.Keys().VerbKey(c.verb)))
		r.shows("Enter do it")
		require.Equal(t, turn, r.view().Turn, c.verb)
		r.press("\r")
		require.Equal(t, turn+1, r.view().Turn, c.verb)
		r.press("m")
		r.shows(c.told)
		played[c.verb] = true
	}
	assert.Len(t, played, int(view.EditVerbs)-1)
}

func TestATurnStartsOnTheMonsterThatItWouldHurt(t *testing.T) {
	r := threatened(t, "fighter", "#\n#####\n#@P.#\n#.P.#\n#####", "", 1)
	r.press("et")
	assert.Regexp(t, `\d+-\d+ to the pallbearer\. \(If none moves\.\)`, oneLine(r.screen.String()))
}

func TestAVerbThatDoesNotWorkSaysWhyAndCostsNothing(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#@d......"))
	r.press("lett\r")
	r.shows("Turn works on a wind-up")
	r.press("rr")
	r.press("err")
	r.shows("Rest costs 2 beats, and you have 1 beat.")
	r.press("dded")
	r.shows(words.Refusal(view.NoBeats))
	assert.Equal(t, 3, r.view().Turn, "a step, a rest and a delay")
}

func TestAHeldBlowIsShownAndLetGoInEveryPreset(t *testing.T) {
	for _, preset := range keys.Presets() {
		r := threatened(t, "bender", duel, "", 1)
		next := r.ui.Settings
		next.Preset = preset
		require.NoError(t, r.ui.Apply(next))
		r.press("p")
		r.shows(words.Refusal(view.HandEmpty))
		r.press(" p\r")
		r.shows("p Holding slam " + words.Span(r.view().Hero.HeldDamage))
		r.press("p")
		r.shows("Clamour +")
		r.press("p")
		r.shows("You slam the pallbearer")
		assert.False(t, r.has("Holding"))
	}
}

func TestTheMouseAloneCanEdit(t *testing.T) {
	r := threatened(t, "fighter", duel, "", 1)
	blow := r.blow()
	r.click("TOLL")
	r.shows("The Bell tolls in")
	r.mouse(image.Pt(blow.Who.At.X, blow.Who.At.Y+1), tcell.ButtonPrimary)
	r.click("delay")
	r.mouse(r.find("2   TOLL"), 0)
	require.Equal(t, blow, r.blow())
	r.click("delay")
	assert.Greater(t, r.blow().In, blow.In)
}

func TestABlowThatFollowsSaysHowFar(t *testing.T) {
	r := threatened(t, "fighter", "#\n#@G..", "", 1)
	r.shows("claw→@")
	r.press("e")
	r.shows("follows you within " + words.Count(r.view().Timeline[0].Move.Reach(), "tile"))
}

func TestTheEditPanelNeverHidesTheHero(t *testing.T) {
	for x := 30; x < 50; x += 3 {
		row := "#" + strings.Repeat(".", x)
		r := threatened(t, "fighter", strings.Repeat("#\n", 7)+row+"wwww\n"+row+"wwww\n"+row+"@www\n"+row+"wwww", "", 1)
		r.press("e")
		hero := r.view().Hero.At
		assert.Equal(t, '@', r.screen.At(hero.X, hero.Y+1).Rune, r.screen.String())
	}
}

func TestKeysMeantForAFixedBlowSpendNothingElsewhere(t *testing.T) {
	r := threatened(t, "fighter", duel, "", 1)
	r.press("edd")
	before := r.view().Clone()
	require.Positive(t, before.Hero.Beats)
	r.press("ed\r")
	r.shows(words.Refusal(view.JobFixed))
	assert.Equal(t, before, r.view().Clone())
	r.press("\x1be↓")
	r.shows("Fixed, and aimed at you: the pallbearer's slam.")
}
