package sshd

import (
	"context"
	"errors"
	"io"
	"strings"

	"golang.org/x/crypto/ssh"

	"knell/internal/host"
	"knell/internal/host/stream"
)

// session is one SSH channel, and the one command that it runs.
type session struct {
	*connection
	channel  ssh.Channel
	ctx      context.Context
	end      context.CancelCauseFunc
	window   window
	typed    *stream.Buffer
	watchdog *stream.Watchdog
	out      io.Writer
	player   *host.Session // once the command has come
}

func newSession(c *connection, channel ssh.Channel) *session {
	s := &session{connection: c, channel: channel, typed: stream.NewBuffer(), window: window{limits: &c.host.Limits}}
	s.ctx, s.end = context.WithCancelCause(c.ctx)
	s.watchdog = stream.NewWatchdog(&c.host.Load.SentBytes, func() {
		s.end(host.ErrStalled)
		c.drop()
	})
	s.out = s.watchdog.Guard(channel)
	return s
}

// answer answers the channel's requests until it closes.
func (s *session) answer(requests <-chan *ssh.Request) {
	defer ssh.DiscardRequests(requests) // in case of a panic
	defer s.end(host.ErrGone)
	for request := range requests {
		if err := s.input.Charge(len(request.Payload)); err != nil {
			s.end(err)
		}
		var command struct{ Line string }
		started := s.player != nil
		starts := !started && (request.Type == "shell" || request.Type == "exec" && ssh.Unmarshal(request.Payload, &command) == nil)
		_ = request.Reply(starts || s.window.describe(request, started), nil) // It fails only as the channel closes.
		if starts {
			s.start(parse(command.Line))
		}
	}
}

func (s *session) start(c *call) {
	log := s.log.With("command", c.name) // The arguments are not logged, since one may be a code.
	s.player = s.host.NewSession(s.ctx, host.Client{Address: s.from, Key: s.key, Directions: s.directions, Log: log})
	context.AfterFunc(s.player.Context(), s.watchdog.Hurry)
	s.working.Add(1)
	s.tasks.Go(log, s.read)
	s.tasks.Go(log, func() {
		defer host.Wake(s.finished)
		defer s.working.Add(-1)
		s.run(c)
	})
}

// read reads the channel as fast as it fills, so that a flood is seen at once.
func (s *session) read() {
	buffer := make([]byte, 2048)
	for s.player.Context().Err() == nil {
		n, err := s.channel.Read(buffer)
		if err != nil {
			if !s.window.isTerminal() { // A terminal has no end of input.
				_ = s.typed.Close()
			}
			return
		}
		if err := s.input.ChargeTyped(buffer[:n], s.typed.Len()); err != nil {
			s.end(err)
			return
		}
		s.player.NoteActivity()
		s.typed.Put(buffer[:n])
	}
}

// run carries out a command, and has the last word.
func (s *session) run(c *call) {
	defer s.channel.Close()
	defer s.typed.Close()
	lastWords, err := s.player.Run(func() error {
		defer s.window.closeScreen()
		return s.carryOut(c)
	})
	s.remark(append(lastWords, s.window.lastWords()...)...)
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{exitStatus(err)}))
}

// exitStatus is as for `knell` itself: 2 for misuse, and 1 for any other error.
func exitStatus(err error) uint32 {
	switch {
	case err == nil:
		return 0
	case errors.As(err, new(misuse)):
		return 2
	}
	return 1
}

// print sends lines of a command's result.
func (s *session) print(lines ...string) error { return send(s.out, s.join(lines)) }

// printLines prints a result, unless it comes with an error.
func (s *session) printLines(lines []string, err error) error {
	if err != nil {
		return err
	}
	return s.print(lines...)
}

// remark sends lines that are no part of the result, if the client is still there.
func (s *session) remark(lines ...string) {
	to := s.out
	if !s.window.isTerminal() {
		to = s.watchdog.Guard(s.channel.Stderr())
	}
	_ = send(to, s.join(lines))
}

func (s *session) join(lines []string) []byte {
	if len(lines) == 0 {
		return nil
	}
	text := strings.Join(lines, "\n") + "\n"
	if s.window.isTerminal() { // It is in raw mode.
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return []byte(text)
}

// send fails only if the client has gone, which is no failure of the server's.
func send(to io.Writer, p []byte) error {
	if _, err := to.Write(p); err != nil {
		return host.ErrGone
	}
	return nil
}
