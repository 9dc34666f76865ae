//go:build linux && !alsa

package device

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"knell/sound/synth"
)

const (
	// pulseBuffer is the delay asked of the server, from the mixer to the speaker.
	pulseBuffer = 40 * time.Millisecond
	// leadIn is silence sent on resuming. The server starts a stream by rewriting
	// sound that it has already mixed, too late for anything that records the sink.
	leadIn = 12 * time.Millisecond
)

var (
	errNoServer = errors.New("no PulseAudio or PipeWire")
	errRefused  = errors.New("sound server refused")
)

func systemOutput() opener { return openPulse }

// pulse is a playback stream on PulseAudio, or on PipeWire, which speaks the
// same protocol. It uses only the library's wire layer: the client above that
// panics if the server closes early, and hangs on a suspended sink.
type pulse struct {
	link
	conn   net.Conn
	client proto.Client
	alive  func() error // nil until the session ends

	mu      sync.Mutex
	stream  uint32
	running bool
	owed    int // bytes that the server has asked for and not been sent
	buffer  [1024 * frameBytes]byte
}

func openPulse(ctx context.Context, l link) (output, error) {
	conn, err := dialPulse(ctx, l.timeout)
	if err != nil {
		return nil, err
	}
	p := &pulse{link: l, conn: conn, alive: ctx.Err}
	context.AfterFunc(ctx, p.close) // This ends any request that is waiting.
	p.client.Callback = p.receive
	p.client.SetTimeout(l.timeout)
	p.client.Open(watched{conn: conn, link: l})
	if err := p.handshake(); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *pulse) handshake() error {
	var auth proto.AuthReply
	if err := p.request(&proto.Auth{Version: p.client.Version(), Cookie: pulseCookie()}, &auth); err != nil {
		return err
	}
	p.client.SetVersion(auth.Version)
	name := proto.PropList{"application.name": proto.PropListString("Knell")}
	if err := p.request(&proto.SetClientName{Props: name}, &proto.SetClientNameReply{}); err != nil {
		return err
	}
	var created proto.CreatePlaybackStreamReply
	err := p.request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: channels, Rate: synth.Rate},
		ChannelMap:            proto.ChannelMap{proto.ChannelLeft, proto.ChannelRight},
		ChannelVolumes:        proto.ChannelVolumes{uint32(proto.VolumeNorm), uint32(proto.VolumeNorm)},
		SinkIndex:             proto.Undefined,
		Corked:                true,
		AdjustLatency:         true,
		BufferTargetLength:    uint32(framesIn(pulseBuffer) * frameBytes),
		BufferMaxLength:       proto.Undefined,
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
		Properties:            proto.PropList{"media.name": proto.PropListString("Effects"), "media.role": proto.PropListString("game")},
	}, &created)
	if err != nil {
		return err
	}
	p.update(func() { p.stream, p.owed = created.StreamIndex, p.owed+int(created.Missing) })
	return nil
}

// request waits for the server's reply, and puts a failure in plain words.
func (p *pulse) request(args proto.RequestArgs, reply proto.Reply) error {
	err := p.client.Request(args, reply)
	switch _, refused := errors.AsType[proto.Error](err); {
	case err == nil:
		return nil
	case refused:
		return errRefused
	case errors.Is(err, context.DeadlineExceeded):
		return errStalled
	default:
		return errLost
	}
}

// receive runs on the client's reading goroutine, which is the audio thread.
func (p *pulse) receive(message any) {
	switch message := message.(type) {
	case *proto.Request:
		p.update(func() { p.owed += int(message.Length) })
	case *proto.PlaybackStreamKilled:
		p.fail(errLost)
	}
}

// update changes the stream's state, then sends what is owed if it is running.
func (p *pulse) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	for p.running && p.owed >= frameBytes {
		n, _ := p.source.Read(p.buffer[:min(p.owed, len(p.buffer))])
		p.owed -= n
		p.running = p.client.Send(p.stream, p.buffer[:n]) == nil && p.alive() == nil
	}
}

func (p *pulse) resume() error {
	p.update(func() {
		silence := make([]byte, min(p.owed, framesIn(leadIn)*frameBytes))
		p.owed -= len(silence)
		p.running = len(silence) == 0 || p.client.Send(p.stream, silence) == nil
	})
	return p.request(&proto.CorkPlaybackStream{StreamIndex: p.stream}, nil)
}

// pause also discards the silence that is queued, so the next sound is first in line.
func (p *pulse) pause() error {
	p.update(func() { p.running = false })
	if err := p.request(&proto.CorkPlaybackStream{StreamIndex: p.stream, Corked: true}, nil); err != nil {
		return err
	}
	return p.request(&proto.FlushPlaybackStream{StreamIndex: p.stream}, nil)
}

func (p *pulse) close() { p.conn.Close() }
