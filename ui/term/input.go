package term

import (
	"bytes"
	"io"
	"sync"
	"time"
)

// tcell parses on a goroutine of its own, and lets the error that ends the input overtake the keys before it. So places
// in the input are marked with focus reports, which a terminal is neither asked nor allowed to send.
const (
	discardMark = "\x1b[I"
	endMark     = "\x1b[O"
)

// input reads a device, and hands tcell one whole and checked sequence at a time. So tcell's parser never waits, and
// holds nothing. The device is read only as fast as tcell reads, so a flood costs no memory.
type input struct {
	terminal *Terminal
	chunks   chan []byte // what the device gave
	marks    chan struct{}
	stop     func() // It ends the input early. The device's Read must still be made to return.
	stopped  chan struct{}

	// Only Read uses these.
	splitter splitter
	ready    []string
	ended    bool // It has given the end mark.
}

func newInput(t *Terminal) *input {
	in := &input{terminal: t, chunks: make(chan []byte), marks: make(chan struct{}), stopped: make(chan struct{})}
	in.stop = sync.OnceFunc(func() { close(in.stopped) })
	in.splitter = splitter{multiplexed: t.profile.multiplexed.Load, emit: in.accept}
	return in
}

func (in *input) Read(p []byte) (int, error) {
	if in.ended {
		return 0, io.EOF
	}
	for len(in.ready) == 0 {
		in.await()
	}
	sequence := in.ready[0]
	in.ready, in.ended = in.ready[1:], sequence == endMark
	return copy(p, sequence), nil
}

// await takes whatever comes next: bytes, a mark, the end, or the end of the splitter's patience.
func (in *input) await() {
	defer in.terminal.rescue()
	var expired <-chan time.Time
	if patience := in.splitter.patience(); patience > 0 {
		expired = time.After(patience)
	}
	select {
	case chunk := <-in.chunks:
		in.splitter.feed(chunk)
	case <-expired:
		in.splitter.expire()
	case <-in.marks:
		in.ready = append(in.ready, discardMark)
	case <-in.stopped:
		in.ready = append(in.ready, endMark)
	}
}

// accept takes a whole sequence from the splitter.
func (in *input) accept(sequence string) {
	if in.terminal.profile.learn(sequence) {
		in.terminal.askForFrame()
	} else if sequence = forTcell(sequence); sequence != "" {
		in.ready = append(in.ready, sequence)
	}
}

// markDiscard puts a discard mark after all that has been split.
func (in *input) markDiscard() {
	select {
	case in.marks <- struct{}{}:
	case <-in.stopped:
	}
}

func (in *input) readFrom(device io.Reader) {
	defer in.stop()
	defer in.terminal.rescue()
	buffer := make([]byte, 1024)
	for {
		n, err := device.Read(buffer)
		select {
		case in.chunks <- bytes.Clone(buffer[:n]):
		case <-in.stopped:
			return
		}
		if err != nil {
			return
		}
	}
}
