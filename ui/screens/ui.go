// Package screens is the full-screen interface: it turns terminal events into
// Requests, and draws the screen that the player is on.
//
// It finishes every prompt itself, so that the rules get one whole Command at a
// time. It knows the game only through package view, does no I/O and starts no
// goroutine: its owner feeds it events, carries out its Requests, and calls
// Advance when Due says so. A UI serves one player, on one goroutine.
package screens

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"

	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/settings"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Config is what a UI needs to know of its terminal, its player and the game.
type Config struct {
	Depth   canvas.Depth
	Unicode bool

	Settings    settings.Settings
	NoAnimation bool // whatever the settings say
	// Apply is called with each change of settings, which takes effect even if it fails.
	Apply       func(settings.Settings) error
	SoundStatus func() string

	Kits  []view.Kit
	Kit   int // the one to offer first
	Codex func() view.Codex
	Met   *view.Met
	// InProgress reports whether there is a run to continue.
	InProgress func() bool
	// Entries are further choices for the title screen.
	Entries []Choice
}

// RequestKind is the sort of a Request.
type RequestKind uint8

// The kinds of request.
const (
	Nothing RequestKind = iota
	Act                 // step the game by Command, then call Observe
	Warn                // drop the keys that were typed ahead: a grave question is open
	Start               // start a run with Kit, then call Begin
	Resume              // take up the run in progress, then call Resume
	Quit
)

// Request is what the player has asked of the UI's owner.
type Request struct {
	Kind    RequestKind
	Command view.Command
	Kit     string
}

// Screen is one page or dialogue. Only the top one is drawn, and takes input.
type Screen interface {
	Draw(f *widget.Frame)
	Handle(in widget.Input)
}

// UI is one player's stack of screens.
type UI struct {
	config  Config
	lobby   *Lobby // nil in local play
	keys    *keys.Map
	frame   widget.Frame
	stack   []Screen
	run     *playScreen // nil outside a run
	kit     int         // the last one chosen
	request Request
	input   inputState
	epoch   time.Time
}

// New returns a UI at the title screen.
func New(config Config) *UI {
	u := &UI{config: config, kit: config.Kit, epoch: time.Now()}
	u.frame.Canvas = canvas.New(scene.MinWidth, scene.MinHeight)
	u.adopt(config.Settings)
	u.showTitle()
	return u
}

func (u *UI) adopt(s settings.Settings) {
	ascii := s.Glyphs == settings.ASCII || !u.config.Unicode
	u.config.Settings, u.keys = s, s.KeyMap()
	u.frame.Theme = theme.New(s.Theme, u.config.Depth, ascii)
}

func (u *UI) animated() bool { return u.config.Settings.Animation && !u.config.NoAnimation }

func (u *UI) now() time.Duration { return time.Since(u.epoch) }

// Push opens a screen over the others.
func (u *UI) Push(s Screen) { u.stack = append(u.stack, s) }

// Pop closes the top screen.
func (u *UI) Pop() { u.stack = u.stack[:max(len(u.stack)-1, 1)] }

func (u *UI) popAll() { u.stack = u.stack[:1] }

func (u *UI) top() Screen { return u.stack[len(u.stack)-1] }

// Dialogue draws the title, the map or a replay, veiled, with a panel over it, and
// returns the panel's inside.
func (u *UI) Dialogue(width, height int, title string, buttons ...widget.Button) image.Rectangle {
	backdrop := u.stack[0]
	for _, screen := range u.stack {
		if _, ok := screen.(timed); ok {
			backdrop = screen
		}
	}
	backdrop.Draw(&u.frame)
	return u.frame.Dialogue(width, height, title, buttons...)
}

// Handle takes a key or a mouse event. While the window is too small to show
// what they would do, only Ctrl-C acts.
func (u *UI) Handle(event tcell.Event) Request {
	switch in, ok := u.translate(event); {
	case in.Key == keys.CtrlC:
		u.request.Kind = Quit
	case ok && !u.cramped():
		u.top().Handle(in)
	}
	return u.takeRequest()
}

func (u *UI) takeRequest() Request {
	request := u.request
	u.request = Request{}
	return request
}

// timed is a screen that changes by itself.
type timed interface {
	due() (time.Duration, bool)
	advance()
}

// moving returns the run or the replay that is on show, or nil.
func (u *UI) moving() timed {
	if u.run != nil {
		return u.run
	}
	screen, _ := u.top().(timed)
	return screen
}

// Due returns how long until Advance has something to do. An idle UI has nothing.
func (u *UI) Due() (time.Duration, bool) {
	moving := u.moving()
	if moving == nil {
		return 0, false
	}
	at, ok := moving.due()
	return max(at-u.now(), 0), ok
}

// Hurrying reports whether the next Advance takes a step that need not be shown first.
func (u *UI) Hurrying() bool { return u.run != nil && u.run.errand != nil && !u.animated() }

// Advance moves on animations, and the hero if on an errand.
func (u *UI) Advance() Request {
	if moving := u.moving(); moving != nil {
		moving.advance()
	}
	return u.takeRequest()
}

func (u *UI) cramped() bool {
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
	if !u.cramped() {
		u.top().Draw(f)
		return f.Canvas
	}
	lines := widget.WrapAll([]words.Text{
		{words.Warning.Sayf("Knell needs %dx%d.", scene.MinWidth, scene.MinHeight)},
		{words.Plain.Sayf("This window is %dx%d. Make it larger: nothing is lost.", width, height)},
	}, width)
	f.Lines(widget.Centred(f.Bounds(), 54, len(lines)), theme.Page, lines)
	return f.Canvas
}
