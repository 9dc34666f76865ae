package server

import (
	"bytes"
	"sync"
)

// keyboard holds what a client has typed until it is read. Unlike an SSH channel, it can be
// closed without the client's help, and while last words can still be sent.
type keyboard struct {
	mu      sync.Mutex
	changed sync.Cond
	typed   bytes.Buffer
	closed  bool
}

func newKeyboard() *keyboard {
	k := &keyboard{}
	k.changed.L = &k.mu
	return k
}

// put adds to what is waiting, and returns how much that now is.
func (k *keyboard) put(p []byte) int {
	k.mu.Lock()
	defer k.mu.Unlock()
	if !k.closed {
		k.typed.Write(p)
		k.changed.Signal()
	}
	return k.typed.Len()
}

func (k *keyboard) Read(p []byte) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for k.typed.Len() == 0 && !k.closed {
		k.changed.Wait()
	}
	return k.typed.Read(p)
}

// Close makes Read return io.EOF, after what is waiting.
func (k *keyboard) Close() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.closed = true
	k.changed.Broadcast()
	return nil
}
