package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/sound"
	"knell/ui/settings"
)

const duel = `
	#
	#.......
	#.@.P...
	#.......
`

func TestTheLoopEndsAndIsIdleMeanwhile(t *testing.T) {
	for name, end := range map[string]func(*fakeTerminal, context.CancelFunc){
		"cancelled": func(_ *fakeTerminal, cancel context.CancelFunc) { cancel() },
		"hung up":   func(f *fakeTerminal, _ context.CancelFunc) { f.events <- tcell.NewEventError(io.EOF) },
		"Ctrl-C":    func(f *fakeTerminal, _ context.CancelFunc) { f.events <- tcell.NewEventKey(tcell.KeyCtrlC, 0, 0) },
		"quit":      func(f *fakeTerminal, _ context.CancelFunc) { f.events <- key('S') },
	} {
		synctest.Test(t, func(t *testing.T) {
			terminal, player := newTerminal(), newPlayer(floor(t, "fighter", "#\n#@......"))
			player.NoAnimation = false
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			done := make(chan error)
			go func() { done <- FullScreen(ctx, terminal, player) }()
			for _, char := range "fL\r" {
				terminal.events <- key(char)
			}
			synctest.Wait()
			thrown := terminal.frames.Load()
			time.Sleep(time.Second)
			synctest.Wait()
			landed := terminal.frames.Load()
			assert.Greater(t, landed, thrown+3, "the stone flies")
			time.Sleep(time.Hour)
			synctest.Wait()
			assert.Equal(t, landed, terminal.frames.Load(), "an idle game never wakes")
			end(terminal, cancel)
			assert.NoError(t, <-done, name)
		})
	}
}

func TestABadKitIsNamed(t *testing.T) {
	play(t, &game.Setup{Kit: "bard"}).shows(`There is no kit called "bard"`)
}

type recorder struct{ calls []string }

func (r *recorder) note(call ...any)                      { r.calls = append(r.calls, fmt.Sprintf("%v", call)) }
func (r *recorder) Begin(turn int)                        { r.note("begin", turn) }
func (r *recorder) Play(id sound.ID, volume, pan float64) { r.note(id, volume, pan) }
func (r *recorder) Stop(id sound.ID)                      { r.note("stop", id) }
func (r *recorder) StopAll()                              { r.note("stop all") }
func (r *recorder) Flush()                                { r.note("flush") }

func TestEventsReachTheSoundService(t *testing.T) {
	var locator sound.Locator
	var heard recorder
	locator.Provide(&heard)
	Sound(&locator, 7, []view.Event{
		{Kind: view.Sounded, Sound: "stairs", Volume: 50, Pan: -100}, {Kind: view.Arrived}, {Kind: view.SoundStopped, Sound: "fuse"},
	})
	assert.Equal(t, []string{"[begin 7]", "[stop all]", "[stairs 0.5 -1]", "[stop fuse]", "[flush]"}, heard.calls)
}

func TestOnlyALethalActionAsksAndDeathIsExplained(t *testing.T) {
	r := play(t, floor(t, "fighter", duel))
	r.pressUntil(".", "could kill you")
	turn := r.view().Turn
	assert.Less(t, r.view().Hero.Health, 14, "harm that cannot kill does not ask")
	r.press(".\rlyY")
	assert.Equal(t, turn, r.view().Turn, "y was meant as a step")
	r.shows("could kill you")
	r.press("n")
	assert.Equal(t, turn, r.view().Turn)
	r.pressUntil(".!", "You died")
	for _, text := range []string{"Killed by a pallbearer", "The last turns", "Wait.", "The timeline had warned", "a tonic of mending"} {
		r.shows(text)
	}
	r.press("\r")
	r.shows("Descend as")
}

func TestAHeldKeyIsDroppedAtNewDangerUntilLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := play(t, floor(t, "fighter", "#\n#@....+..r"))
		for range 20 {
			r.send(key('l'))
			time.Sleep(30 * time.Millisecond)
		}
		require.Len(t, r.view().Monsters, 1)
		assert.Equal(t, 5, r.view().Turn, "four steps and the door")
		assert.Equal(t, 1, r.terminal.discards)
		r.shows("Danger: l is ignored while it repeats. Let go, then press it again.")
		assert.NotRegexp(t, `again\. +\S*\d`, r.screen.String(), "it is said once")
		time.Sleep(200 * time.Millisecond)
		r.send(key('l'))
		assert.Equal(t, 6, r.view().Turn)
	})
}

func TestTargetingPreviewsAndPrefersWhatCanBeHit(t *testing.T) {
	r := play(t, floor(t, "fighter", "#\n#.@....r\n#......r"))
	r.press("f")
	for _, text := range []string{"crypt rat, 5 east", "Takes 10 ticks", "will hear"} {
		r.shows(text)
	}
	x, y, _ := r.screen.Cursor()
	assert.Equal(t, 'r', r.screen.At(x, y).Rune)
	assert.NotEqual(t, r.screen.At(x-2, y+1).Bg, r.screen.At(x-2, y).Bg, "the path is shown")
	r.press("\x1b")
	assert.Zero(t, r.view().Turn)
	r.press("ff")
	assert.Equal(t, 1, r.view().Turn)
}

func TestSettingsApplyAtOnceAndSayIfTheyAreNotSaved(t *testing.T) {
	speaker, player := &fakeSpeaker{}, newPlayer(floor(t, "fighter", duel))
	player.Speaker, player.SaveSettings = speaker, func(settings.Settings) error { return errors.New("the disk is full") }
	r := newRig(t, newTerminal(), player)
	assert.InDelta(t, 0.8, speaker.volume, 0.001)
	r.press("=h")
	assert.InDelta(t, 0.7, speaker.volume, 0.001)
	r.shows("Not saved: the disk is full")
	r.press("↓↓↓↓↓↓↓\rw\x1bw")
	assert.Equal(t, 1, r.view().Turn, "w now waits")
}

func TestAnyKeySkipsAnAnimation(t *testing.T) {
	player := newPlayer(floor(t, "fighter", "#\n#@......"))
	player.NoAnimation = false
	r := newRig(t, newTerminal(), player)
	r.press("fL\r")
	_, flying := r.ui.Due()
	require.True(t, flying)
	r.press("~")
	_, flying = r.ui.Due()
	assert.False(t, flying)
}

func TestATerminalThatTurnsOutToLackUnicodeGetsASCII(t *testing.T) {
	r := play(t, floor(t, "fighter", duel))
	r.shows("·")
	r.terminal.ascii = true
	r.send(tcell.NewEventResize(r.terminal.Size()))
	r.check()
}
