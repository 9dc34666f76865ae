package replay

import (
	"fmt"
	"slices"
)

// Cursor is a place in a replay.
type Cursor struct {
	replay *Replay
	within int // the chunk that is being read, or -1
	read   int // how many of its frames have been
	next   frameReader
	frame  Frame
}

// Cursor returns a new Cursor.
func (r *Replay) Cursor() *Cursor { return &Cursor{replay: r, within: -1} }

// Seek returns the frame with a number, or the nearest that there is. It is good
// until the next Seek. Moving on by one costs least.
func (c *Cursor) Seek(number int) (*Frame, error) {
	r := c.replay
	number = min(max(number, 0), r.Frames()-1)
	within, first := slices.BinarySearch(r.starts, number)
	if !first {
		within--
	}
	if err := c.advance(within, number-r.starts[within]+1); err != nil {
		c.within = -1
		return nil, fmt.Errorf("cannot read turn %d of the replay: %w", number, err)
	}
	return &c.frame, nil
}

// advance reads a chunk until so many of its frames have been read.
func (c *Cursor) advance(within, frames int) (err error) {
	if within != c.within || frames < c.read {
		chunk, err := c.replay.chunks[within].expand()
		if err != nil {
			return err
		}
		c.within, c.read, c.next = within, 0, chunk.reader()
	}
	for ; c.read < frames && err == nil; c.read++ {
		c.frame, err = c.next()
	}
	return err
}
