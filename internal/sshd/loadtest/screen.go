package main

import (
	"bytes"
	"fmt"
	"image"
	"sync"

	"github.com/charmbracelet/x/ansi"
)

const width, height, statusRow = 80, 24, 20

// screen is just enough of a terminal to play by. A whole emulator for each client
// would take more of the machine than the server does.
type screen struct {
	changed chan struct{}

	mu      sync.Mutex
	parser  *ansi.Parser
	cells   [height * width]byte
	cursor  image.Point
	news    news
	changes int
}

// news is all that a key can change and an animation cannot.
type news struct {
	below        [(height - statusRow) * width]byte // the status and the messages
	asking, over bool
}

// sight is what a player makes of a screen.
type sight struct {
	changes, turn int // the turn is -1 outside a run
	asking, over  bool
	around        [3][3]byte // the cursor, which rests on the hero
}

func (s sight) near(step image.Point) byte { return s.around[1+step.Y][1+step.X] }

func (s sight) playable() bool { return s.turn >= 0 && s.near(image.Point{}) == '@' }

func newScreen() *screen {
	s := &screen{changed: make(chan struct{}, 1), parser: ansi.NewParser()}
	s.parser.SetDataSize(256)
	s.parser.SetHandler(ansi.Handler{Print: s.print, Execute: s.execute, HandleCsi: s.command})
	return s
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, b := range p {
		s.parser.Advance(b)
	}
	shows := func(text string) bool { return bytes.Contains(s.cells[:], []byte(text)) }
	now := news{asking: shows("[!] means yes"), over: shows("Enter title screen")}
	if copy(now.below[:], s.cells[statusRow*width:]); now != s.news {
		s.news = now
		s.changes++
	}
	select {
	case s.changed <- struct{}{}:
	default:
	}
	return len(p), nil
}

func (s *screen) cell(at image.Point) *byte {
	if !at.In(image.Rect(0, 0, width, height)) {
		return new(byte)
	}
	return &s.cells[at.Y*width+at.X]
}

func (s *screen) print(r rune) {
	if r == '·' {
		r = '.'
	} else if r > '~' {
		r = '#'
	}
	*s.cell(s.cursor) = byte(r)
	s.cursor.X++
}

func (s *screen) execute(control byte) {
	switch control {
	case '\b':
		s.cursor.X--
	case '\n':
		s.cursor.Y++
	}
}

func (s *screen) command(cmd ansi.Cmd, params ansi.Params) {
	n, _, _ := params.Param(0, 1)
	switch cmd.Final() {
	case 'A':
		s.cursor.Y -= n
	case 'B':
		s.cursor.Y += n
	case 'C':
		s.cursor.X += n
	case 'D':
		s.cursor.X -= n
	case 'H':
		column, _, _ := params.Param(1, 1)
		s.cursor = image.Pt(column-1, n-1)
	case 'J':
		copy(s.cells[:], bytes.Repeat([]byte{' '}, len(s.cells)))
	}
}

func (s *screen) look() sight {
	s.mu.Lock()
	defer s.mu.Unlock()
	seen := sight{changes: s.changes, turn: -1, asking: s.news.asking, over: s.news.over}
	if _, rest, found := bytes.Cut(s.news.below[:width], []byte(" Turn ")); found {
		_, _ = fmt.Sscan(string(rest), &seen.turn) // A panel may cover it.
	}
	for y, row := range seen.around {
		for x := range row {
			seen.around[y][x] = *s.cell(s.cursor.Add(image.Pt(x-1, y-1)))
		}
	}
	return seen
}

func (s *screen) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var text bytes.Buffer
	for y := range height {
		fmt.Fprintf(&text, "%s\n", s.cells[y*width:][:width])
	}
	return text.String()
}
