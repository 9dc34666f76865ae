package replay

import (
	"fmt"
	"slices"

	"knell/game/view"
)

// Cursor is a place in a replay.
type Cursor struct {
	replay   *Replay
	within   int // the take that is being read, or -1
	take     takeCoder
	view     view.View
	frame    Frame
	messages []Message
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
	if err := c.wind(within, number-r.starts[within]+1); err != nil {
		c.within = -1
		return nil, fmt.Errorf("cannot read turn %d of the replay: %w", number, err)
	}
	return &c.frame, nil
}

// wind reads a take until so many of its frames have been read.
func (c *Cursor) wind(within, frames int) error {
	if within != c.within || frames < c.take.frames {
		data, err := c.replay.takes[within].expand()
		if err != nil {
			return err
		}
		c.within = within
		c.enter(data)
	}
	for c.take.frames < frames {
		if err := c.next(); err != nil {
			return err
		}
	}
	return nil
}

func (c *Cursor) enter(data []byte) {
	c.view = view.View{}
	c.take.open(true, data, &c.messages)
}

func (c *Cursor) next() (err error) {
	if c.frame, err = c.take.read(&c.view); len(c.frame.Message) > 0 {
		c.messages = append(c.messages, Message{c.view.Turn, c.frame.Message})
	}
	return err
}

// Messages returns the latest messages, up to the last frame that was sought.
func (c *Cursor) Messages() []Message { return c.messages }
