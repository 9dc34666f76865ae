package term

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"knell/ui/canvas"
)

// ErrDumbTerminal is returned for a terminal that says it cannot move its cursor.
var ErrDumbTerminal = errors.New("this terminal cannot move its cursor (TERM=dumb)")

// profile is what a terminal can do.
type profile struct {
	depth   canvas.Depth
	unicode bool
	console bool // It is the Linux console, or hardware, which have no mouse and are asked no questions.

	// The environment gives a first guess at these, and the terminal's answers correct it.
	mouse         atomic.Bool
	multiplexed   atomic.Bool // It is tmux or GNU screen.
	ambiguousWide atomic.Bool // It gives two columns to glyphs of ambiguous width, as old East Asian fonts did.
}

// detect reads a profile from an environment. Of two values for one variable, the later counts.
func detect(environ []string) (*profile, error) {
	env := make(map[string]string, len(environ))
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		env[name] = strings.ToLower(value)
	}
	if env["TERM"] == "dumb" {
		return nil, ErrDumbTerminal
	}
	words := strings.FieldsFunc(env["TERM"], func(r rune) bool { return r == '-' || r == '.' })
	is := func(names ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
	}
	hardware := is("vt100", "vt102", "vt220", "vt320", "vt420", "vt520")
	locale := cmp.Or(env["LC_ALL"], env["LC_CTYPE"], env["LANG"])
	p := &profile{
		// Many SSH clients send no locale, and nearly all of them speak UTF-8.
		unicode: strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8") || locale == "" && !hardware,
		console: hardware || is("linux"),
	}
	gnuScreen := env["TMUX"] == "" && (is("screen") || env["STY"] != "")
	p.mouse.Store(!p.console && !gnuScreen) // GNU screen holds a lone Esc for as long as the mouse is on.
	p.multiplexed.Store(gnuScreen || is("screen", "tmux") || env["TMUX"] != "")

	// GNU screen passes on the COLORTERM of the terminal outside it, but garbles RGB colours.
	rgb := (env["COLORTERM"] == "truecolor" || env["COLORTERM"] == "24bit") && !gnuScreen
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
