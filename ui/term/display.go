package term

import (
	"bytes"
	"image"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"knell/ui/canvas"
)

// display gives tcell the cells that changed, and sends what tcell renders in one write.
type display struct {
	profile  profile
	out      io.Writer
	screen   tcell.Screen
	tty      *memoryTty
	squeezer squeezer
	shown    []canvas.Cell // As drawn, before colours were reduced.
	cursor   image.Point
}

func newDisplay(out io.Writer, p profile, size image.Point) (*display, error) {
	hideEnvironment()
	tty := &memoryTty{size: size}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(tty, p.terminfo())
	return &display{profile: p, out: out, screen: screen, tty: tty}, err
}

// flushModes sends what tcell wrote on entering or leaving the screen.
func (d *display) flushModes() error {
	_, err := d.tty.WriteTo(d.out)
	return err
}

// repaint clears the window and draws all of c.
func (d *display) repaint(c *canvas.Canvas, size image.Point) error {
	d.tty.size = size
	d.screen.SetSize(size.X, size.Y)
	for d.screen.HasPendingEvent() { // tcell announces each new size, and blocks if nobody listens.
		d.screen.PollEvent()
	}
	d.screen.Clear()
	d.shown = slices.Repeat([]canvas.Cell{{Rune: ' '}}, size.X*size.Y)
	d.squeezer.reset(size.X)
	d.putChanges(c)
	d.screen.Sync()
	return d.flushFrame()
}

// update draws what differs from the last frame.
func (d *display) update(c *canvas.Canvas) error {
	if !d.putChanges(c) {
		return nil
	}
	d.screen.Show()
	return d.flushFrame()
}

func (d *display) flushFrame() error {
	frame := d.squeezer.squeeze(d.tty.Bytes())
	d.tty.Reset()
	if len(frame) == 0 {
		return nil
	}
	_, err := d.out.Write(frame)
	return err
}

// putChanges reports whether anything that the player can see has changed.
func (d *display) putChanges(c *canvas.Canvas) bool {
	changed, size := false, d.tty.size
	for y := range size.Y {
		shown := d.shown[y*size.X : (y+1)*size.X]
		if c.Bounds().Max == size && slices.Equal(shown, c.Row(y)) {
			continue
		}
		for x, old := range shown {
			cell := c.At(x, y)
			if cell == old {
				continue
			}
			shown[x] = cell
			if look := d.look(cell); look != d.look(old) {
				d.screen.Put(x, y, string(look.Rune), tcellStyle(look.Style))
				changed = true
			}
		}
	}

	cursor := image.Pt(-1, -1)
	if x, y, shown := c.Cursor(); shown {
		cursor = image.Pt(x, y)
	}
	d.screen.ShowCursor(cursor.X, cursor.Y)
	changed, d.cursor = changed || cursor != d.cursor, cursor
	return changed
}

// look returns a cell as this terminal shows it.
func (d *display) look(cell canvas.Cell) canvas.Cell {
	cell.Style = cell.Reduce(d.profile.depth)
	if cell.Rune == ' ' && cell.Attr&(canvas.Reverse|canvas.Underline) == 0 {
		cell.Style = canvas.Style{Bg: cell.Bg}
	}
	if cell.Rune >= utf8.RuneSelf && !d.profile.unicode {
		fallback, ok := tcell.RuneFallbacks[cell.Rune]
		if cell.Rune = '?'; ok {
			cell.Rune = rune(fallback[0])
		}
	}
	return cell
}

func tcellStyle(s canvas.Style) tcell.Style {
	return tcell.StyleDefault.Foreground(tcellColour(s.Fg)).Background(tcellColour(s.Bg)).
		Bold(s.Attr&canvas.Bold != 0).Dim(s.Attr&canvas.Dim != 0).
		Reverse(s.Attr&canvas.Reverse != 0).Underline(s.Attr&canvas.Underline != 0)
}

func tcellColour(c canvas.Colour) tcell.Color {
	if r, g, b, ok := c.RGB(); ok {
		return tcell.NewRGBColor(int32(r), int32(g), int32(b))
	}
	if index, ok := c.Index(); ok {
		return tcell.PaletteColor(int(index))
	}
	return tcell.ColorDefault
}

// memoryTty is the terminal as tcell's screen sees it: a buffer that never blocks, never resizes unasked and is never
// typed at. So the screen cannot hang, and draws only when told to.
type memoryTty struct {
	bytes.Buffer
	size    image.Point
	drained chan struct{}
}

func (m *memoryTty) Start() error {
	m.drained = make(chan struct{})
	return nil
}

func (m *memoryTty) Drain() error {
	close(m.drained)
	return nil
}

func (m *memoryTty) Read([]byte) (int, error) {
	<-m.drained
	return 0, nil
}

func (m *memoryTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: m.size.X, Height: m.size.Y}, nil
}

func (*memoryTty) NotifyResize(func()) {}
func (*memoryTty) Stop() error         { return nil }
func (*memoryTty) Close() error        { return nil }
