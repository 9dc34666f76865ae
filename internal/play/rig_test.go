package play

import (
	"image"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/levels"
	"knell/sound"
	"knell/ui/canvas"
	"knell/ui/settings"
)

// fakeTerminal is a Terminal that is only a size and a queue.
type fakeTerminal struct {
	size     image.Point
	depth    canvas.Depth
	ascii    bool
	events   chan tcell.Event
	discards int
	frames   atomic.Int32
}

func (f *fakeTerminal) Size() (int, int)           { return f.size.X, f.size.Y }
func (f *fakeTerminal) Depth() canvas.Depth        { return f.depth }
func (f *fakeTerminal) Unicode() bool              { return !f.ascii }
func (f *fakeTerminal) Events() <-chan tcell.Event { return f.events }
func (f *fakeTerminal) Bell() error                { return nil }
func (f *fakeTerminal) Discard()                   { f.discards++ }
func (f *fakeTerminal) Show(*canvas.Canvas) error {
	f.frames.Add(1)
	return nil
}

func newTerminal() *fakeTerminal {
	return &fakeTerminal{size: image.Pt(80, 24), depth: canvas.Colours256, events: make(chan tcell.Event)}
}

type fakeSpeaker struct{ volume float64 }

func (*fakeSpeaker) Status() string             { return "off: a test" }
func (f *fakeSpeaker) SetVolume(volume float64) { f.volume = volume }

func newPlayer(start *game.Setup) Player {
	return Player{
		Sounds: &sound.Locator{}, Speaker: &fakeSpeaker{}, Settings: settings.Default(), NoAnimation: true,
		SaveSettings: func(settings.Settings) error { return nil }, Start: start,
	}
}

// floor is a run on a small map, in which letters are these monsters and traps.
func floor(tb testing.TB, kit, plan string) *game.Setup {
	tb.Helper()
	mark := func(role levels.Role, kind levels.Tag, asleep bool) levels.Mark {
		return levels.Mark{Spot: levels.Spot{Role: role, Tag: kind, Asleep: asleep, Posted: true}}
	}
	blueprint, err := levels.Parse(plan, levels.Legend{
		'P': mark(levels.Monster, "pallbearer", false),
		'X': mark(levels.Monster, "sexton", true),
		'r': mark(levels.Monster, "crypt-rat", true),
		'w': mark(levels.Monster, "night-watchman", false),
		'S': mark(levels.Monster, "bone-slinger", false),
		'T': mark(levels.Monster, "well-toad", false),
		'v': mark(levels.Trap, "loose-vault", false),
		'g': mark(levels.Monster, "grave-robber", false),
		's': mark(levels.Item, "change-slate", false),
		'b': mark(levels.Item, "baton", false),
		'd': mark(levels.Item, "damper", false),
		'G': mark(levels.Monster, "eyeless-ghoul", false),
		'$': {Spot: levels.Spot{Role: levels.Item, Tag: "mending-tonic", Hidden: true}},
		'Z': mark(levels.Item, levels.Upgrade, false),
		'W': mark(levels.Item, "whetstone", false),
		'B': mark(levels.Item, "workbench", false),
		'C': mark(levels.Item, "casket", false),
		'^': mark(levels.Trap, "spike-plate", false),
		'!': mark(levels.Item, "mending-tonic", false),
		')': mark(levels.Item, "spear", false),
	})
	require.NoError(tb, err)
	return &game.Setup{Seed: 1, Kit: kit, Floor: blueprint}
}

// rig drives a session as its loop would, but one event at a time.
type rig struct {
	*session
	tb       testing.TB
	terminal *fakeTerminal
	screen   *canvas.Canvas
	typed    []rune // beyond ASCII: a player's own letters are shown as they are
}

func newRig(tb testing.TB, terminal *fakeTerminal, player Player) *rig {
	tb.Helper()
	r := &rig{session: newSession(terminal, player), tb: tb, terminal: terminal}
	r.settle()
	return r
}

func play(tb testing.TB, start *game.Setup) *rig {
	tb.Helper()
	return newRig(tb, newTerminal(), newPlayer(start))
}

// settle lets any walk finish, and draws.
func (r *rig) settle() {
	for steps := 0; r.ui.Hurrying(); steps++ {
		if steps > 5000 {
			require.Fail(r.tb, "a walk never ends")
		}
		r.run.finishTurn()
		r.ui.Advance()
	}
	r.run.finishTurn()
	r.screen = r.ui.Draw(r.terminal.Size())
}

func (r *rig) send(event tcell.Event) {
	if pressed, ok := event.(*tcell.EventKey); ok && pressed.Rune() >= utf8.RuneSelf {
		r.typed = append(r.typed, pressed.Rune())
	}
	r.ui.Handle(event)
	r.settle()
}

func key(char rune) *tcell.EventKey {
	if code, ok := map[rune]tcell.Key{'\r': tcell.KeyEnter, '\t': tcell.KeyTab, '\x1b': tcell.KeyEsc, '↓': tcell.KeyDown}[char]; ok {
		return tcell.NewEventKey(code, 0, 0)
	}
	return tcell.NewEventKey(tcell.KeyRune, char, 0)
}

// press taps each key: a nameless one before it shows that it is not being held.
func (r *rig) press(keys string) {
	for _, char := range keys {
		r.ui.Handle(tcell.NewEventKey(tcell.KeyPause, 0, 0))
		r.send(key(char))
	}
}

// pressUntil taps keys until the screen shows some text.
func (r *rig) pressUntil(keys, text string) {
	r.tb.Helper()
	for i := 0; i < 300 && !r.has(text); i++ {
		r.press(keys)
	}
	r.shows(text)
}

func (r *rig) find(text string) image.Point {
	r.tb.Helper()
	r.shows(text)
	before, _, _ := strings.Cut(r.screen.String(), text)
	return image.Pt(utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n"))
}

func (r *rig) mouse(at image.Point, buttons tcell.ButtonMask) {
	r.send(tcell.NewEventMouse(at.X, at.Y, buttons, 0))
	if buttons != 0 {
		r.send(tcell.NewEventMouse(at.X, at.Y, 0, 0))
	}
}

func (r *rig) click(text string) {
	r.tb.Helper()
	r.mouse(r.find(text), tcell.ButtonPrimary)
}

func (r *rig) has(text string) bool { return strings.Contains(r.screen.String(), text) }

func (r *rig) shows(text string) {
	r.tb.Helper()
	if !r.has(text) {
		require.Failf(r.tb, "text is not on the screen", "%q\n%s", text, r.screen)
	}
}

func (r *rig) view() *view.View { return r.run.View() }
