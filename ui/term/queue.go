package term

import (
	"io"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	motionGap  = time.Second / 30     // The least time between two events of mere motion.
	backlogGap = 5 * time.Millisecond // It tells input that was already waiting in the device from input that is new.
	pasteWait  = 5 * time.Second      // A paste that has lost its end is over after this much silence.
)

// queueLength is how many events may wait. Beyond it tcell is not read.
const queueLength = 256

// eventQueue holds those of tcell's events that the game should have, in order.
type eventQueue struct {
	multiplexed func() bool
	suspend     chan<- struct{}

	waiting   []tcell.Event
	ended     bool      // The end mark has come.
	sizes     int       // How many tcell has reported.
	marksOwed int       // Input is discarded until these have come.
	dropped   time.Time // When some was last discarded.
	pasted    time.Time // When an unfinished paste last went on.

	buttons   tcell.ButtonMask
	motion    tcell.Event // The latest mere motion, which comes after all that is waiting.
	motionDue time.Time
}

func (q *eventQueue) full() bool { return len(q.waiting) >= queueLength && q.marksOwed == 0 }

// peek returns the next event, or nil, and how long it must wait.
func (q *eventQueue) peek() (tcell.Event, time.Duration) {
	if len(q.waiting) > 0 {
		return q.waiting[0], 0
	}
	return q.motion, time.Until(q.motionDue)
}

func (q *eventQueue) pop() {
	if len(q.waiting) > 0 {
		q.waiting = slices.Delete(q.waiting, 0, 1)
	} else {
		q.motion, q.motionDue = nil, time.Now().Add(motionGap)
	}
}

func (q *eventQueue) push(event tcell.Event) {
	if q.motion != nil {
		q.waiting, q.motion = append(q.waiting, q.motion), nil
	}
	q.waiting = append(q.waiting, event)
}

// resize replaces any EventResize that is waiting.
func (q *eventQueue) resize(width, height int) {
	q.waiting = slices.DeleteFunc(q.waiting, func(event tcell.Event) bool {
		_, resized := event.(*tcell.EventResize)
		return resized
	})
	q.waiting = append(q.waiting, tcell.NewEventResize(width, height))
}

func (q *eventQueue) discard() {
	q.marksOwed++
	q.motion, q.waiting = nil, slices.DeleteFunc(q.waiting, discardable)
}

// take leaves out tcell's own news of errors and sizes, which the end mark and Resize give in the right order.
func (q *eventQueue) take(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		q.takeKey(event)
	case *tcell.EventMouse:
		q.takeMouse(event)
	case *tcell.EventResize:
		q.sizes++
	case *tcell.EventPaste:
		if q.pasted = (time.Time{}); event.Start() {
			q.pasted = event.When()
		}
	case *tcell.EventFocus:
		if event.Focused { // A discard mark.
			q.marksOwed--
			return
		}
		q.ended = true
		q.push(tcell.NewEventError(io.EOF))
	}
}

func (q *eventQueue) takeKey(key *tcell.EventKey) {
	switch others := key.Modifiers() &^ (tcell.ModShift | tcell.ModCtrl); {
	case q.pasting(key):
	case key.Key() == tcell.KeyCtrlZ:
		notify(q.suspend)
	case q.discarding(key):
	case others == 0:
		q.push(key)
	case others == tcell.ModAlt && q.multiplexed():
		q.push(tcell.NewEventKey(tcell.KeyEsc, 0, 0))
		q.push(tcell.NewEventKey(key.Key(), key.Rune(), key.Modifiers()&^tcell.ModAlt))
	}
}

func (q *eventQueue) takeMouse(mouse *tcell.EventMouse) {
	const wheel = tcell.WheelUp | tcell.WheelDown | tcell.WheelLeft | tcell.WheelRight
	before := q.buttons
	switch q.buttons = mouse.Buttons() &^ wheel; {
	case q.pasting(mouse):
	case mouse.Buttons() == before:
		if q.marksOwed == 0 {
			q.motion = mouse
		}
	case !q.discarding(mouse):
		q.push(mouse)
	}
}

func (q *eventQueue) pasting(event tcell.Event) bool {
	if event.When().Sub(q.pasted) >= pasteWait {
		return false
	}
	q.pasted = event.When()
	return true
}

func (q *eventQueue) discarding(event tcell.Event) bool {
	if !discardable(event) || q.marksOwed == 0 && event.When().Sub(q.dropped) >= backlogGap {
		return false
	}
	q.dropped = event.When()
	return true
}

func discardable(event tcell.Event) bool {
	switch event := event.(type) {
	case *tcell.EventKey:
		return event.Key() != tcell.KeyCtrlC
	case *tcell.EventMouse:
		return true
	default:
		return false
	}
}
