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
// frame, which would be a third of a key's time. So it is given only the cells that changed, a strip at a time.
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

	strip  []canvas.Cell // The changes that tcell has yet to render,
	places []image.Point // and where they belong.

	last     []canvas.Cell // The strip before,
	rendered []byte        // and what tcell made of it.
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
	fits := c.Bounds().Max == d.size
	for y := range d.size.Y {
		if row := d.shown[y*d.size.X : (y+1)*d.size.X]; !fits || !slices.Equal(row, c.Row(y)) {
			d.updateRow(c, y, row)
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

// updateRow draws the cells whose look differs from what is shown.
func (d *display) updateRow(c *canvas.Canvas, y int, shown []canvas.Cell) {
	for x, old := range shown {
		if shown[x] = c.At(x, y); shown[x] == old {
			continue
		}
		if look := d.look(shown[x]); look != d.look(old) {
			if d.strip, d.places = append(d.strip, look), append(d.places, image.Pt(x, y)); len(d.strip) == stripWidth {
				d.render()
			}
		}
	}
}

// render empties the strip into the frame.
func (d *display) render() {
	if len(d.strip) == 0 {
		return
	}
	if !slices.Equal(d.strip, d.last) { // Across a blank page, one strip is like another.
		for x, cell := range d.strip {
			d.screen.Put(x, 0, string(cell.Rune), tcellStyle(cell.Style))
		}
		d.screen.LockRegion(0, 0, len(d.strip), 1, false) // Makes them dirty, whatever the last strip held.
		d.screen.Show()
		d.rendered = append(d.rendered[:0], d.tty.Bytes()...)
		d.tty.Reset()
	}
	d.squeezer.add(d.rendered, d.places)
	d.strip, d.last, d.places = d.last[:0], d.strip, d.places[:0]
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
