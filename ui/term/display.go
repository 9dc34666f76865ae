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

// stripWidth is the size of tcell's screen, which is one row high. tcell visits every cell that it has for each
// frame, which would be a third of a key's time. So it is given only the cells that changed, a strip at a time,
// and those that look alike share a place in the strip.
const stripWidth = 32

// display gives tcell the cells that changed, and sends what tcell renders in one write.
type display struct {
	profile  profile
	out      io.Writer
	screen   tcell.Screen
	tty      *memoryTty
	squeezer squeezer
	size     image.Point
	shown    []canvas.Cell // As drawn, before colours were reduced.

	strip []canvas.Cell // The looks that tcell has yet to render,
	spans []span        // and where they belong.
}

// span is some cells side by side, which have one of the looks in a strip.
type span struct {
	at          image.Point
	cells, look int
}

func newDisplay(out io.Writer, p profile) (*display, error) {
	hideEnvironment()
	tty := &memoryTty{}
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
	d.screen.Show() // On entering the screen, tcell owes the whole strip.
	d.tty.Reset()
	d.size, d.shown = size, slices.Repeat([]canvas.Cell{{Rune: ' '}}, size.X*size.Y)
	d.squeezer.clear(size.X)
	return d.update(c)
}

// update draws what differs from the last frame.
func (d *display) update(c *canvas.Canvas) error {
	for y := range d.size.Y {
		if row, shown := d.rowOf(c, y), d.shown[y*d.size.X:][:d.size.X]; !slices.Equal(row, shown) {
			d.updateRow(row, shown, y)
		}
	}
	d.render()
	x, y, visible := c.Cursor()
	frame := d.squeezer.finish(x, y, visible && image.Pt(x, y).In(image.Rectangle{Max: d.size}))
	if len(frame) == 0 {
		return nil
	}
	_, err := d.out.Write(frame)
	return err
}

// rowOf returns a row of c, cut or padded to the window: the two differ for a moment when the window changes.
func (d *display) rowOf(c *canvas.Canvas, y int) []canvas.Cell {
	if c.Bounds().Max == d.size {
		return c.Row(y)
	}
	row := make([]canvas.Cell, d.size.X)
	for x := range row {
		row[x] = c.At(x, y)
	}
	return row
}

// updateRow draws the cells whose look differs from what is shown.
func (d *display) updateRow(row, shown []canvas.Cell, y int) {
	for x := 0; x < len(row); {
		cell, old, from := row[x], shown[x], x
		for x < len(row) && row[x] == cell && shown[x] == old {
			x++
		}
		if cell == old {
			continue
		}
		if look := d.look(cell); look != d.look(old) {
			inStrip := d.placeOf(look)
			d.spans = append(d.spans, span{at: image.Pt(from, y), cells: x - from, look: inStrip})
		}
	}
	copy(shown, row)
}

// placeOf returns the place of a look in the strip, making room for it if need be.
func (d *display) placeOf(look canvas.Cell) int {
	if i := slices.Index(d.strip, look); i >= 0 {
		return i
	}
	if len(d.strip) == stripWidth {
		d.render()
	}
	d.strip = append(d.strip, look)
	return len(d.strip) - 1
}

// render empties the strip into the frame.
func (d *display) render() {
	if len(d.strip) == 0 {
		return
	}
	for x, cell := range d.strip {
		d.screen.Put(x, 0, string(cell.Rune), tcellStyle(cell.Style))
	}
	d.screen.LockRegion(0, 0, len(d.strip), 1, false) // Makes them dirty, whatever the last strip held.
	d.screen.Show()
	d.squeezer.add(d.tty.Bytes(), d.spans)
	d.tty.Reset()
	d.strip, d.spans = d.strip[:0], d.spans[:0]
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

// memoryTty is the terminal as tcell's screen sees it: a buffer that never blocks, never resizes and is never
// typed at. So the screen cannot hang, and draws only when told to.
type memoryTty struct {
	bytes.Buffer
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

func (*memoryTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: stripWidth, Height: 1}, nil
}

func (*memoryTty) NotifyResize(func()) {}
func (*memoryTty) Stop() error         { return nil }
func (*memoryTty) Close() error        { return nil }
