// Package stream keeps a session from ever waiting long on its client, by whatever transport it comes.
package stream

import (
	"bytes"
	"sync"
)

// Buffer holds what a client has typed until it is read. Unlike a connection, it can be
// closed without the client's help, and while last words can still be sent.
type Buffer struct {
	mu      sync.Mutex
	changed sync.Cond
	typed   bytes.Buffer
	closed  bool
}

// NewBuffer returns one that is empty and open.
func NewBuffer() *Buffer {
	b := &Buffer{}
	b.changed.L = &b.mu
	return b
}

// Put adds to what is waiting.
func (b *Buffer) Put(p []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.closed {
		b.typed.Write(p)
		b.changed.Signal()
	}
}

// Len returns how many bytes are waiting.
func (b *Buffer) Len() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.typed.Len()
}

func (b *Buffer) Read(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.typed.Len() == 0 && !b.closed {
		b.changed.Wait()
	}
	return b.typed.Read(p)
}

// Close makes Read return io.EOF, after what is waiting.
func (b *Buffer) Close() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	b.changed.Broadcast()
	return nil
}
