package replay

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// Take is some frames of one floor, not yet compressed.
type Take struct {
	Depth, Frames int
	Data          []byte
}

// Recorder turns frames into takes, in some microseconds each. The zero value is
// at the start of a run.
type Recorder struct {
	done   []Take
	take   takeCoder
	depth  int
	shown  grid.Map
	recent []Message
	events []view.Event
}

// Resume returns a Recorder that goes on after the take that another had open.
func Resume(last Take) (*Recorder, error) {
	var c Cursor
	c.enter(last.Data)
	for range last.Frames {
		if err := c.next(); err != nil {
			return nil, err
		}
	}
	r := &Recorder{recent: c.messages[max(len(c.messages)-recapLength, 0):]}
	if last.Frames > 0 {
		r.done = []Take{last}
	}
	return r, nil
}

// Record adds a frame. Of the frame, it keeps only the Message.
func (r *Recorder) Record(f Frame) {
	if r.take.frames > 0 && (r.take.full() || f.View.Depth != r.depth) {
		r.done, r.take.frames = append(r.done, r.current()), 0
	}
	if r.take.frames == 0 {
		r.depth, r.shown = f.View.Depth, grid.Map{}
		r.take.open(false, nil, &r.recent)
	}
	r.events = appendKept(r.events[:0], f.Events)
	f.Events = r.events
	r.take.write(&f, &r.shown)
	if len(f.Message) > 0 {
		if len(r.recent) == recapLength {
			r.recent = slices.Delete(r.recent, 0, 1)
		}
		r.recent = append(r.recent, Message{f.View.Turn, f.Message})
	}
}

func (r *Recorder) current() Take { return Take{r.depth, r.take.frames, slices.Clip(r.take.data)} }

// Takes returns those that are held, oldest first. All but the last are complete.
// Later frames do not change what it returns.
func (r *Recorder) Takes() []Take {
	takes := slices.Clone(r.done)
	if r.take.frames > 0 {
		takes = append(takes, r.current())
	}
	return takes
}

// Forget lets go of the oldest takes, once they are kept elsewhere.
func (r *Recorder) Forget(takes int) { r.done = slices.Delete(r.done, 0, takes) }

// Recent returns the last messages, oldest first. They are good until the next Record.
func (r *Recorder) Recent() []Message { return r.recent }
