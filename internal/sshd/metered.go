package sshd

import (
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"knell/internal/host/limit"
)

const (
	// packetCost is about how many bytes SSH takes to carry one.
	packetCost = 64
	// lingering is how long a client has to read our last words.
	lingering = time.Second
)

// meteredConn is a connection beneath SSH. It slows a client that sends more than any
// terminal could need, of whatever kind, and fails when one falls silent.
type meteredConn struct {
	net.Conn
	tcp      *net.TCPConn // the same connection
	budget   *rate.Limiter
	patience atomic.Int64 // 0 during the handshake, which has one deadline for the whole
}

func newMeteredConn(conn *net.TCPConn, limits *limit.Limits) *meteredConn {
	// Left to itself the system would queue megabytes, and a slow spectator would lag rather than skip frames.
	const sendBuffer = 16 << 10
	_ = conn.SetWriteBuffer(sendBuffer)
	// Each key may have a packet to itself, as may each of a mouse's reports.
	const shortestReport = len("\x1b[<35;1;1M")
	perSecond := (limits.InputRate + limit.MouseRate/shortestReport) * packetCost
	return &meteredConn{Conn: conn, tcp: conn, budget: rate.NewLimiter(rate.Limit(perSecond), perSecond*limit.BurstSeconds)}
}

// expect makes each later read and write fail after so long.
func (m *meteredConn) expect(patience time.Duration) {
	m.patience.Store(int64(patience))
	m.extend(m.SetDeadline)
}

func (m *meteredConn) extend(setDeadline func(time.Time) error) {
	if patience := m.patience.Load(); patience > 0 {
		_ = setDeadline(time.Now().Add(time.Duration(patience))) // It fails once closed, as the next call will.
	}
}

func (m *meteredConn) Read(p []byte) (int, error) {
	m.extend(m.SetReadDeadline)
	n, err := m.Conn.Read(p)
	if m.patience.Load() == 0 {
		acknowledge(m.tcp)
	}
	time.Sleep(m.budget.ReserveN(time.Now(), min(n, m.budget.Burst())).Delay())
	return n, err
}

func (m *meteredConn) Write(p []byte) (int, error) {
	m.extend(m.SetWriteDeadline)
	return m.Conn.Write(p)
}
