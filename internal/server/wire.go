package server

import (
	"net"
	"sync/atomic"
	"time"
)

const (
	// packetCost is about how many bytes SSH takes to carry one.
	packetCost = 64
	// lingering is how long a client has to read our last words.
	lingering = time.Second
)

// wire is a connection beneath SSH. It slows a client that sends more than any
// keyboard could need, of whatever kind, and fails when one falls silent.
type wire struct {
	net.Conn
	tcp      *net.TCPConn // the same connection
	budget   *allowance
	patience atomic.Int64 // 0 during the handshake, which has one deadline for the whole
}

func newWire(conn *net.TCPConn, limits *Limits) *wire {
	const handshakeBytes, sendBuffer = 64 << 10, 16 << 10
	// Left to itself the system would queue megabytes, and a slow spectator would lag rather than skip frames.
	_ = conn.SetWriteBuffer(sendBuffer)
	return &wire{Conn: conn, tcp: conn, budget: newAllowance(max(limits.InputRate*inputBurst*packetCost, handshakeBytes), inputBurst*time.Second)}
}

// expect makes each later read and write fail after so long.
func (w *wire) expect(patience time.Duration) {
	w.patience.Store(int64(patience))
	w.extend(w.SetDeadline)
}

func (w *wire) extend(setDeadline func(time.Time) error) {
	if patience := w.patience.Load(); patience > 0 {
		_ = setDeadline(time.Now().Add(time.Duration(patience))) // It fails once closed, as the next call will.
	}
}

func (w *wire) Read(p []byte) (int, error) {
	w.extend(w.SetReadDeadline)
	n, err := w.Conn.Read(p)
	if w.patience.Load() == 0 {
		acknowledge(w.tcp)
	}
	time.Sleep(w.budget.spend(n))
	return n, err
}

func (w *wire) Write(p []byte) (int, error) {
	w.extend(w.SetWriteDeadline)
	return w.Conn.Write(p)
}
