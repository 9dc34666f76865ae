package summary

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/fixture"
	"knell/internal/profile"
	"knell/internal/store"
	"knell/internal/testsize"
	"knell/ui/control"
	"knell/ui/words"
)

func open(t *testing.T, folder string) *profile.Profile {
	t.Helper()
	p := profile.New(store.Folder(folder), store.NewRecords(filepath.Join(folder, profile.RecordsFile)))
	p.Summarize = Text
	t.Cleanup(func() { assert.NoError(t, p.Records.Close()) })
	return p
}

func summaryOf(t *testing.T, p *profile.Profile, run *profile.Run) string {
	t.Helper()
	require.NoError(t, run.Close())
	lines, err := p.Summary(run.Record())
	require.NoError(t, err)
	return strings.Join(lines, "\n")
}

func TestADeathIsToldInPlainTextAndOnABoard(t *testing.T) {
	p := open(t, t.TempDir())
	p.Now = func() time.Time { return time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC) }
	run, err := p.Start(profile.Plan{Setup: game.Setup{Seed: 1}})
	require.NoError(t, err)
	for i := 0; i < 10_000 && run.Record() == nil; i++ {
		run.Step(view.Command{Verb: view.Wait})
	}
	text := summaryOf(t, p, run)
	assert.Regexp(t, `(?s)^Killed by .*in 0:00.*Ranked. Seed 1.*THE BUILD.*Families:.*Gear:.*Relics:.*knack.*Pack:.*\(wielded\).*THE FINAL MAP.*@.*THE LAST MESSAGES.*\d  .*THE FLOORS.*\n1 +Undercroft`, text)
	assert.NotRegexp(t, `[^\n -~]|.{81}`, text)

	ended := p.Now()
	assert.Equal(t, []string{
		"Score  Kit      Depth  Turns  Date        Run       Ended by",
		"  100  fighter      1      6  2027-01-02  seeded    giving up",
		"  200  sneak        2     70  2027-01-02  daily     a walking kettle",
		"    0               0      0  2027-01-02  practice  victory",
	}, Table(store.History, []store.Standing{
		{Record: store.Record{Score: 100, Kit: "fighter", Depth: 1, Turns: 6, Ended: ended, Seeded: true, Outcome: "abandoned"}},
		{Record: store.Record{Score: 200, Kit: "sneak", Depth: 2, Turns: 70, Ended: ended, Ranked: true, Daily: "day", Outcome: "died", Cause: "kettle"}},
		{Record: store.Record{Ended: ended, Daily: "day", Outcome: "won"}},
	}))
	assert.Equal(t, "1:01:05", Duration(3665))
}

func TestAReleasedRunKeepsItsFloorsAndMessages(t *testing.T) {
	p := open(t, fixture.Format1(t, "cisterns"))
	run, err := p.Resume()
	require.NoError(t, err)
	var last words.Text
	for f := range run.Past() {
		if require.True(t, f.Worded); len(f.Sentences) > 0 {
			last = Sentences(f)
		}
	}
	run.Step(view.Command{Verb: view.Abandon})
	text := summaryOf(t, p, run)
	assert.Regexp(t, `(?s)\n1 +Undercroft.* Cisterns`, text)
	assert.Contains(t, strings.Join(strings.Fields(text), " "), last.String())
}

func TestThePastAndTheReplayAreToldAsTheRunWas(t *testing.T) {
	p := open(t, t.TempDir())
	run, err := p.Start(profile.Plan{Setup: game.Setup{Seed: 3, Ghost: game.Ghost{Name: "Ada", Depth: 1, Weapon: "spear"}}})
	require.NoError(t, err)
	var live, again control.Log
	var narrator words.Narrator
	var told []Message
	tell := func(events []view.Event) {
		live.Narrate(run.View(), events)
		if text := narrator.Tell(run.View(), events); len(text) > 0 {
			told = append(told, Message{run.View().Turn, text})
		}
	}
	tell(run.Opening())
	for player := bot.Careful(); run.View().Turn < testsize.Pick(600, 5000) && run.Record() == nil; {
		tell(run.Step(player.Next(run)))
	}
	if run.Record() == nil {
		require.NoError(t, run.Close())
		run, err = p.Resume()
		require.NoError(t, err)
	}
	for f := range run.Past() {
		again.Narrate(f.View, f.Events)
	}
	require.Greater(t, live.Len(), 20)
	assert.Equal(t, live.Messages(), again.Messages())

	if run.Record() == nil {
		tell(run.Step(view.Command{Verb: view.Abandon}))
	}
	recorded, err := p.Replay(run.Record())
	require.NoError(t, err)
	transcript := NewTranscript(recorded)
	for frame := range recorded.Frames() {
		transcript.UpTo(frame, 1)
	}
	assert.Equal(t, told, transcript.UpTo(recorded.Frames(), len(told)))
	assert.Equal(t, told[:1], transcript.UpTo(0, 9), "after a seek")
}
