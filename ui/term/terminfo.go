package term

import (
	"os"

	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"

	"knell/ui/canvas"
)

// terminfo describes the terminal to tcell, in the subset of ANSI that all terminals share. tcell's own entries are
// shared between screens and changed by them; they also switch on the application keypad and keyboard protocols, and
// add some 30 bytes to each frame.
func (p *profile) terminfo() *terminfo.Terminfo {
	ti := &terminfo.Terminfo{
		Name:              "ansi",
		Clear:             "\x1b[H\x1b[2J",
		EnterCA:           "\x1b[?1049h",
		ExitCA:            "\x1b[?1049l",
		EnterKeypad:       "\x1b>\x1b[?2004h", // The numpad sends digits, and pastes are bracketed.
		ExitKeypad:        "\x1b[?2004l",
		HideCursor:        "\x1b[?25l",
		ShowCursor:        "\x1b[?25h",
		DisableAutoMargin: "\x1b[?7l",
		EnableAutoMargin:  "\x1b[?7h",
		SetCursor:         "\x1b[%i%p1%d;%p2%dH",
		AttrOff:           "\x1b[m",
		Bold:              "\x1b[1m",
		Dim:               "\x1b[2m",
		Underline:         "\x1b[4m",
		Reverse:           "\x1b[7m",
	}
	switch p.depth {
	case canvas.NoColour:
	case canvas.Colours16:
		ti.Colors = 16
		ti.SetFg = "\x1b[%?%p1%{8}%<%t3%p1%d%e9%p1%{8}%-%d%;m"
		ti.SetBg = "\x1b[%?%p1%{8}%<%t4%p1%d%e10%p1%{8}%-%d%;m"
	case canvas.TrueColour:
		ti.SetFgRGB, ti.SetBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm", "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
		ti.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
		fallthrough
	case canvas.Colours256:
		ti.Colors = 256
		ti.SetFg, ti.SetBg = "\x1b[38;5;%p1%dm", "\x1b[48;5;%p1%dm"
		ti.SetFgBg = "\x1b[38;5;%p1%d;48;5;%p2%dm"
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
