// Package screens is the shell of the full-screen interface: a stack of screens, the
// input that goes to the top one, and the dialogues that all of them use.
//
// The screens themselves are in the packages below it: title, dungeon, pages, records and
// playback. What a key means for a run is for ui/control to say; [UI.Show] shows its reply.
//
// It does no I/O and starts no goroutine: its owner feeds it events, and calls Advance
// when Due says so. A UI serves one player, on one goroutine.
package screens

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"

	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/manual"
	"knell/ui/scene"
	"knell/ui/settings"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Config is what a UI needs to know of its terminal, its player and the game.
type Config struct {
	Depth canvas.Depth
	// Unicode is asked again at each resize, since a terminal may be slow to say.
	Unicode func() bool
	// Alarm is called at a new danger, to drop the keys that were typed ahead.
	Alarm func()

	Settings    settings.Settings
	NoAnimation bool // whatever the settings say
	// SaveSettings is called with each change of settings, which takes effect even if it fails.
	SaveSettings func(settings.Settings) error
	SoundStatus  func() string

	Runs  control.Host
	Codex func() view.Codex
	Met   *view.Met

	// These make the screens that can be at the bottom of the stack.
	Title   func(*UI) Screen
	Dungeon func(*UI, *control.Run) RunScreen
}

// Screen is one page or dialogue. Only the top one is drawn, and takes input.
type Screen interface {
	Draw(f *widget.Frame)
	Handle(in widget.Input)
}

// UI is one player's stack of screens.
type UI struct {
	Config
	Control *control.Session
	Lobby   Lobby // zero in local play

	keys  *keys.Map
	frame widget.Frame
	stack []Screen
	run   RunScreen // nil outside a run
	input inputState
	epoch time.Time
	done  bool
}

// New returns a UI at the title screen.
func New(config Config) *UI {
	u := &UI{Config: config, epoch: time.Now()}
	u.Control = control.New(control.Config{Host: config.Runs, Keys: u.Keys, Invite: func(command string) words.Text {
		return manual.Markup("Press {"+command+"}", u.keys)
	}})
	u.frame.Canvas = canvas.New(scene.MinWidth, scene.MinHeight)
	u.adoptSettings()
	u.ShowTitle()
	return u
}

// Apply puts some settings into effect, and returns why they were not saved.
func (u *UI) Apply(next settings.Settings) error {
	u.Settings = next
	u.adoptSettings()
	return u.SaveSettings(next)
}

func (u *UI) adoptSettings() {
	u.keys = u.Settings.KeyMap()
	u.frame.Theme = theme.New(u.Settings.Theme, u.Depth, u.ascii())
}

func (u *UI) ascii() bool { return u.Settings.Glyphs == settings.ASCII || !u.Unicode() }

// Keys returns the player's bindings.
func (u *UI) Keys() *keys.Map { return u.keys }

// SoundLine says that sound is on, or why it is off.
func (u *UI) SoundLine() words.Text {
	return words.Text{words.Faint.Say("Sound: "), words.Heard.Say(u.SoundStatus())}
}

// ShowTitle leaves any run's screens for the title screen.
func (u *UI) ShowTitle() { u.run, u.stack = nil, []Screen{u.Title(u)} }

// Push opens a screen over the others.
func (u *UI) Push(s Screen) { u.stack = append(u.stack, s) }

// Pop closes the top screen.
func (u *UI) Pop() { u.stack = u.stack[:max(len(u.stack)-1, 1)] }

// CloseAll closes every screen but the title or the map.
func (u *UI) CloseAll() { u.stack = u.stack[:1] }

// Top returns the screen that is on show.
func (u *UI) Top() Screen { return u.stack[len(u.stack)-1] }

// Quit ends the UI, with no question.
func (u *UI) Quit() { u.done = true }

// Done reports whether the player has quit.
func (u *UI) Done() bool { return u.done }

// Handle takes an event of the terminal's. While the window is too small to show
// what keys would do, only Ctrl-C acts.
func (u *UI) Handle(event tcell.Event) {
	if _, resized := event.(*tcell.EventResize); resized && u.ascii() != u.frame.Theme.ASCII() {
		u.adoptSettings()
	}
	switch in, ok := u.translate(event); {
	case in.Key == keys.CtrlC:
		u.Quit()
	case ok && !u.Cramped():
		u.Top().Handle(in)
	case in.Key != "" && u.input.ignored == 1 && u.Top() == Screen(u.run):
		u.Control.Run().Remark(words.Faint.Text("Danger: " + string(in.Key) + " is ignored while it repeats. Let go, then press it again."))
	}
}

// Cramped reports whether the window was too small for the last frame.
func (u *UI) Cramped() bool {
	width, height := u.frame.Size()
	return width < scene.MinWidth || height < scene.MinHeight
}

// Draw returns the screen at the given size. The canvas is reused by the next Draw.
func (u *UI) Draw(width, height int) *canvas.Canvas {
	f := &u.frame
	if f.Bounds().Max != image.Pt(width, height) {
		f.Resize(width, height)
	}
	f.Begin()
	if !u.Cramped() {
		u.Top().Draw(f)
		return f.Canvas
	}
	lines := widget.WrapAll([]words.Text{
		{words.Warning.Sayf("Knell needs %dx%d.", scene.MinWidth, scene.MinHeight)},
		{words.Plain.Sayf("This window is %dx%d. Make it larger: nothing is lost.", width, height)},
	}, width)
	f.Lines(widget.Centred(f.Bounds(), 54, len(lines)), theme.Page, lines)
	return f.Canvas
}
