//go:build linux && !alsa

package device

import (
	"encoding/binary"
	"io"
	"net"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/jfreymuth/pulse/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const commandChannel = 0xFFFFFFFF

// fakePulse serves one client properly up to a given command, then misbehaves.
func fakePulse(t *testing.T, at uint32, misbehave func(conn net.Conn, tag uint32)) {
	t.Helper()
	dir, err := os.MkdirTemp("", "pulse") //nolint:usetesting // A test's own folder can be too long a path for a socket.
	require.NoError(t, err)
	listener, err := net.Listen("unix", filepath.Join(dir, "native"))
	require.NoError(t, err)
	t.Setenv("PULSE_SERVER", "unix:"+listener.Addr().String())
	t.Setenv("HOME", dir)
	var server sync.WaitGroup
	t.Cleanup(func() {
		listener.Close()
		server.Wait()
		os.RemoveAll(dir)
	})
	server.Go(func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		for op, tag, ok := nextCommand(conn); ok; op, tag, ok = nextCommand(conn) {
			if op == at {
				misbehave(conn, tag)
				<-t.Context().Done()
				return
			}
			// Version 8 has the shortest replies: a few numbers each.
			replies := map[uint32][]uint32{proto.OpAuth: {8}, proto.OpSetClientName: {1}, proto.OpCreatePlaybackStream: {0, 0, 4096}}
			send(conn, proto.OpReply, tag, replies[op]...)
		}
	})
}

func nextCommand(conn net.Conn) (op, tag uint32, ok bool) {
	for {
		var header [5]uint32
		if binary.Read(conn, binary.BigEndian, &header) != nil {
			return 0, 0, false
		}
		body := make([]byte, header[0])
		if _, err := io.ReadFull(conn, body); err != nil {
			return 0, 0, false
		}
		if header[1] == commandChannel {
			return binary.BigEndian.Uint32(body[1:]), binary.BigEndian.Uint32(body[6:]), true
		}
	}
}

func send(conn net.Conn, op, tag uint32, values ...uint32) {
	var body []byte
	for _, v := range append([]uint32{op, tag}, values...) {
		body = binary.BigEndian.AppendUint32(append(body, 'L'), v)
	}
	header, _ := binary.Append(nil, binary.BigEndian, [5]uint32{uint32(len(body)), commandChannel})
	_, _ = conn.Write(append(header, body...)) // The client may have gone.
}

func hang(net.Conn, uint32) {}

func TestAFailingServerLeavesSilenceAndAReason(t *testing.T) {
	hangUp := func(conn net.Conn, _ uint32) { conn.Close() }
	refuse := func(conn net.Conn, tag uint32) { send(conn, proto.OpError, tag, uint32(proto.ErrAccessDenied)) }
	agreeThen := func(op uint32, values ...uint32) func(net.Conn, uint32) {
		return func(conn net.Conn, tag uint32) {
			send(conn, proto.OpReply, tag)
			send(conn, op, 0, values...)
		}
	}
	for name, c := range map[string]struct {
		at        uint32
		misbehave func(net.Conn, uint32)
		want      error
	}{
		"closes at once":          {proto.OpAuth, hangUp, errLost},
		"closes in the handshake": {proto.OpCreatePlaybackStream, hangUp, errLost},
		"closes in play":          {proto.OpCorkPlaybackStream, hangUp, errLost},
		"refuses the user":        {proto.OpAuth, refuse, errRefused},
		"refuses the stream":      {proto.OpCreatePlaybackStream, refuse, errRefused},
		"kills the stream":        {proto.OpCorkPlaybackStream, agreeThen(proto.OpPlaybackStreamKilled, 0), errLost},
		"hangs at once":           {proto.OpAuth, hang, errStalled},
		"hangs in play":           {proto.OpCorkPlaybackStream, hang, errStalled},
		"stops asking":            {proto.OpCorkPlaybackStream, agreeThen(proto.OpStarted, 0), errStalled},
		"asks, but does not read": {proto.OpCorkPlaybackStream, agreeThen(proto.OpRequest, 0, 1<<30), errStalled},
	} {
		t.Run(name, func(t *testing.T) {
			fakePulse(t, c.at, c.misbehave)
			d := New(Options{})
			d.backoff, d.timeout = longWait, longWait
			if c.want == errStalled { //nolint:errorlint // It is the table's own value.
				d.timeout = 150 * time.Millisecond
			}
			r := start(t, d)
			r.turn(1, 0, "fuse")
			r.expectStatus(t, "off: "+c.want.Error())
			r.turn(1, 0, "tick")
			require.ErrorIs(t, r.wait(t), c.want)
			assert.True(t, r.reported("tick muted: "+c.want.Error()))
		})
	}
}

func TestAHungServerHoldsUpNeitherPlayNorTheExit(t *testing.T) {
	fakePulse(t, proto.OpAuth, hang)
	d := New(Options{})
	d.timeout = time.Hour
	r := start(t, d)
	r.patience = time.Millisecond
	r.turn(1, 0, "toll")
	r.expect(t, "toll muted: still starting")
	r.Close()
	d.Close()
	r.expectStatus(t, "off: closed")
}

func TestNoServer(t *testing.T) {
	t.Setenv("PULSE_SERVER", "")
	t.Setenv("PULSE_RUNTIME_PATH", "")
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
	assert.ErrorIs(t, start(t, New(Options{})).wait(t), errNoServer)
}

func (r *rig) expectStatus(tb testing.TB, status string) {
	tb.Helper()
	require.Eventually(tb, func() bool { return r.device.Status() == status }, longWait, time.Millisecond, status)
}
