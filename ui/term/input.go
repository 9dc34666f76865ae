package term

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	// queueLength is how many events may wait. Beyond it the device is not read, so a flood costs no memory.
	queueLength = 256
	// backlogGap tells input that was already waiting in the device from input that is new.
	backlogGap = 5 * time.Millisecond
)

// input reads a device and passes it through the filter and tcell's parser, all on one goroutine.
type input struct {
	events   chan tcell.Event
	suspend  chan struct{} // Ctrl-Z was typed.
	closing  <-chan struct{}
	rescue   func() // has the first chance at a panic, before contain
	discards atomic.Uint64
	reader   sync.WaitGroup

	mu       sync.Mutex // Held from filtering to posting, by the reader or the timer.
	stopping chan struct{}
	filter   filter
	parser   tcell.InputProcessor
	parsed   chan tcell.Event
	timer    *time.Timer // Set while the filter waits for the rest of a sequence.
	dropped  time.Time   // When a discard last cut a batch short.
}

func newInput(closing <-chan struct{}, rescue func()) *input {
	in := &input{
		events:  make(chan tcell.Event, queueLength),
		suspend: make(chan struct{}, 1),
		closing: closing,
		rescue:  rescue,
		parsed:  make(chan tcell.Event, 1),
	}
	in.parser = tcell.NewInputProcessor(in.parsed)
	in.parser.SetSize(MaxWidth, MaxHeight) // It clips the mouse to this, and announces it.
	<-in.parsed
	return in
}

func (in *input) start(device io.Reader) {
	stopping := make(chan struct{})
	in.mu.Lock()
	in.stopping, in.filter = stopping, filter{}
	in.mu.Unlock()
	in.reader.Go(func() {
		buffer := make([]byte, 512)
		for {
			n, err := device.Read(buffer)
			select {
			case <-stopping:
				return
			default:
			}
			in.take(buffer[:n])
			if err != nil {
				in.send(tcell.NewEventError(err), stopping)
				return
			}
		}
	})
}

// stop ends the reader, given a function that makes the device's Read return.
func (in *input) stop(unblock func()) {
	close(in.stopping)
	unblock()
	in.reader.Wait()
	in.mu.Lock()
	defer in.mu.Unlock()
	in.cancelTimer()
}

func (in *input) take(data []byte) {
	in.mu.Lock()
	defer in.mu.Unlock()
	defer in.contain()
	defer in.rescue()
	in.cancelTimer()
	in.deliver(in.filter.feed(data))
}

// contain must be deferred. It makes a panic in parsing the end of this terminal, not of a server's process.
func (in *input) contain() {
	if value := recover(); value != nil {
		in.send(tcell.NewEventError(fmt.Errorf("reading keys: %v", value)), in.stopping)
	}
}

func (in *input) cancelTimer() {
	if in.timer != nil {
		in.timer.Stop()
		in.timer = nil
	}
}

// deliver parses and posts what the filter let through, then times whatever it is still waiting for.
func (in *input) deliver(tokens []string) {
	discards, backlog := in.discards.Load(), time.Since(in.dropped) < backlogGap
	for _, token := range tokens {
		in.parser.ScanUTF8([]byte(token))
		select {
		case event := <-in.parsed:
			switch {
			case isKey(event, tcell.KeyCtrlZ):
				select {
				case in.suspend <- struct{}{}:
				default:
				}
			case (backlog || discards != in.discards.Load()) && discardable(event):
				in.dropped = time.Now()
			default:
				in.send(event, in.stopping)
			}
		default:
		}
	}

	if patience := in.filter.patience(); patience > 0 {
		var timer *time.Timer
		timer = time.AfterFunc(patience, func() {
			in.mu.Lock()
			defer in.mu.Unlock()
			defer in.contain()
			defer in.rescue()
			if in.timer == timer {
				in.deliver(in.filter.expire())
			}
		})
		in.timer = timer
	}
}

func (in *input) post(event tcell.Event) { in.send(event, in.closing) }

func (in *input) send(event tcell.Event, cancel <-chan struct{}) {
	select {
	case in.events <- event:
	case <-cancel:
	}
}

func (in *input) discard() {
	in.discards.Add(1)
	var kept []tcell.Event
	for waiting := true; waiting; {
		select {
		case event := <-in.events:
			if !discardable(event) {
				kept = append(kept, event)
			}
		default:
			waiting = false
		}
	}
	for _, event := range kept {
		select {
		case in.events <- event:
		default: // A flood has filled the queue again, and the caller is the one who empties it.
			go in.post(event)
		}
	}
}

func discardable(event tcell.Event) bool {
	switch event.(type) {
	case *tcell.EventKey, *tcell.EventMouse:
		return !isKey(event, tcell.KeyCtrlC)
	default:
		return false
	}
}

func isKey(event tcell.Event, key tcell.Key) bool {
	pressed, ok := event.(*tcell.EventKey)
	return ok && pressed.Key() == key
}
