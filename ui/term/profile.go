package term

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"

	"knell/ui/canvas"
)

// ErrDumbTerminal is returned for a terminal that says it cannot move its cursor.
var ErrDumbTerminal = errors.New("this terminal cannot move its cursor (TERM=dumb)")

// profile is what a terminal can do.
type profile struct {
	depth   canvas.Depth
	unicode bool
	mouse   bool
}

// detect reads a profile from an environment. Of two values for one variable, the later counts.
func detect(environ []string) (profile, error) {
	env := make(map[string]string, len(environ))
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		env[name] = strings.ToLower(value)
	}
	if env["TERM"] == "dumb" {
		return profile{}, ErrDumbTerminal
	}
	words := strings.FieldsFunc(env["TERM"], func(r rune) bool { return r == '-' || r == '.' })
	is := func(names ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
	}
	hardware := is("vt100", "vt102", "vt220", "vt320", "vt420", "vt520")
	locale := cmp.Or(env["LC_ALL"], env["LC_CTYPE"], env["LANG"])
	p := profile{
		// Many SSH clients send no locale, and nearly all of them speak UTF-8.
		unicode: strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8") || locale == "" && !hardware,
		mouse:   !hardware && !is("linux"),
	}

	// GNU screen passes on the COLORTERM of the terminal outside it, but garbles RGB colours.
	rgb := (env["COLORTERM"] == "truecolor" || env["COLORTERM"] == "24bit") && (!is("screen") || env["TMUX"] != "")
	switch {
	case env["NO_COLOR"] != "" || hardware || is("mono", "m"):
		p.depth = canvas.NoColour
	case is("linux"):
		p.depth = canvas.Colours16
	case rgb || is("direct", "truecolor", "kitty", "ghostty", "alacritty", "foot", "wezterm"):
		p.depth = canvas.TrueColour
	case !is("256color") && is("xterm", "screen", "tmux", "putty", "rxvt", "ansi", "cygwin", "color", "16color"):
		p.depth = canvas.Colours16
	default:
		p.depth = canvas.Colours256
	}
	return p, nil
}

// The sequences that both tcell and the squeezer write.
const (
	clearScreen = "\x1b[H\x1b[2J"
	hideCursor  = "\x1b[?25l"
	showCursor  = "\x1b[?25h"
)

// terminfo describes the terminal to tcell, in the subset of ANSI that all terminals share. tcell's own entries are
// shared between screens and changed by them; they also switch on the application keypad and keyboard protocols, and
// add some 30 bytes to each frame.
func (p profile) terminfo() *terminfo.Terminfo {
	ti := &terminfo.Terminfo{
		Name:              "ansi",
		Clear:             clearScreen,
		EnterCA:           "\x1b[?1049h",
		ExitCA:            "\x1b[?1049l",
		EnterKeypad:       "\x1b>\x1b[?2004h", // The numpad sends digits, and pastes are bracketed.
		ExitKeypad:        "\x1b[?2004l",
		HideCursor:        hideCursor,
		ShowCursor:        showCursor,
		DisableAutoMargin: "\x1b[?7l",
		EnableAutoMargin:  "\x1b[?7h",
		SetCursor:         "\x1b[%i%p1%d;%p2%dH",
		AttrOff:           "\x1b[m",
		Bold:              "\x1b[1m",
		Dim:               "\x1b[2m",
		Underline:         "\x1b[4m",
		Reverse:           "\x1b[7m",
	}
	if p.mouse {
		ti.EnterKeypad += "\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h"
		ti.ExitKeypad += "\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l"
	}
	switch p.depth {
	case canvas.NoColour:
	case canvas.Colours16:
		ti.Colors = 16
		ti.SetFg = "\x1b[%?%p1%{8}%<%t3%p1%d%e9%p1%{8}%-%d%;m"
		ti.SetBg = "\x1b[%?%p1%{8}%<%t4%p1%d%e10%p1%{8}%-%d%;m"
	case canvas.TrueColour:
		ti.SetFgRGB, ti.SetBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm", "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
		ti.SetFgBgRGB = ti.SetFgRGB + "\x1b[48;2;%p4%d;%p5%d;%p6%dm"
		fallthrough
	case canvas.Colours256:
		ti.Colors = 256
		ti.SetFg, ti.SetBg = "\x1b[38;5;%p1%dm", "\x1b[48;5;%p1%dm"
		ti.SetFgBg = ti.SetFg + "\x1b[48;5;%p2%dm"
	}
	return ti
}

// tcell's init reads RUNEWIDTH_EASTASIAN, which would make every wall two columns wide for every player.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// hideEnvironment removes what tcell would read from the process, some of it at every frame. It has no other switch.
func hideEnvironment() {
	for _, name := range [...]string{
		"LC_ALL", "LC_CTYPE", "LANG", "NO_COLOR", "LINES", "COLUMNS", "TCELL_TRUECOLOR", "TCELL_ALTSCREEN",
	} {
		_ = os.Unsetenv(name) // Fails only for a malformed name.
	}
}
