package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"knell/internal/server/account"
	"knell/internal/server/lobby"
)

// session is one SSH channel, and the one command that it runs.
type session struct {
	*connection
	channel  ssh.Channel
	ctx      context.Context
	end      context.CancelCauseFunc
	window   window
	keyboard *keyboard
	dog      watchdog
	out      io.Writer
	idle     *time.Timer
	news     chan struct{} // there is something new to draw
	// credential is what the session has presented, by which a ban finds it.
	credential atomic.Pointer[account.Credential]

	// The rest belongs to the command's goroutine.
	log      *slog.Logger
	codes    map[string]account.Code // of the guests that it has been
	balcony  lobby.Balcony
	farewell []string
}

func newSession(c *connection, channel ssh.Channel) *session {
	s := &session{connection: c, channel: channel, keyboard: newKeyboard(), news: make(chan struct{}, 1), log: c.log}
	s.codes = map[string]account.Code{}
	s.ctx, s.end = context.WithCancelCause(c.ctx)
	s.dog = watchdog{limit: stallLimit, sent: &c.load.sent, stalled: func() {
		s.end(errStalled)
		c.drop()
	}}
	s.out = guarded{channel, &s.dog}
	s.credential.Store(&c.key)
	return s
}

// attend answers the channel's requests until it closes.
func (s *session) attend(requests <-chan *ssh.Request) {
	defer ssh.DiscardRequests(requests) // in case of a panic
	defer s.end(errGone)
	started := false
	for request := range requests {
		s.charge(len(request.Payload))
		var command struct{ Line string }
		starts := !started && (request.Type == "shell" || request.Type == "exec" && ssh.Unmarshal(request.Payload, &command) == nil)
		_ = request.Reply(starts || s.window.describe(request, &s.Limits, started), nil) // It fails only as the channel closes.
		if starts {
			started = true
			s.start(command.Line)
		}
	}
}

func (s *session) start(command string) {
	s.idle = time.AfterFunc(s.Limits.Idle, func() {
		s.end(fmt.Errorf("you have been idle for the limit of %v; any run in progress is saved", s.Limits.Idle))
	})
	context.AfterFunc(s.ctx, s.dog.hurry)
	s.working.Add(1)
	s.spawn(s.log, s.listen)
	s.spawn(s.log, func() {
		defer nudge(s.finished)
		defer s.working.Add(-1)
		s.run(command)
	})
}

// stir puts off the idle limit.
func (s *session) stir() {
	if s.ctx.Err() == nil {
		s.idle.Reset(s.Limits.Idle)
	}
}

// listen reads the channel as fast as it fills, so that a flood is seen at once.
func (s *session) listen() {
	buffer := make([]byte, 512)
	for s.ctx.Err() == nil {
		n, err := s.channel.Read(buffer)
		if err != nil {
			if !s.window.isTerminal() { // A terminal has no end of input.
				_ = s.keyboard.Close()
			}
			return
		}
		if s.stir(); s.charge(n) && s.keyboard.put(buffer[:n]) > s.Limits.InputRate*inputBurst {
			s.end(s.errFlood())
		}
	}
}

// charge counts input against its limit, past which the session ends.
func (s *session) charge(bytes int) bool {
	if !s.input.take(bytes) {
		s.end(s.errFlood())
	}
	return s.ctx.Err() == nil
}

func (s *session) errFlood() error {
	return fmt.Errorf("too much input: the limit is %d bytes a second; any run in progress is saved", s.Limits.InputRate)
}

// run carries out a command, and has the last word.
func (s *session) run(command string) {
	defer s.channel.Close()
	defer s.idle.Stop()
	defer s.keyboard.Close()
	defer s.hall.enter(s)()

	began := time.Now()
	report := func(message string, args ...any) { s.log.Error(message, args...) } // By then it may name the player.
	err := contain(report, func() error {
		defer s.restore()
		defer s.balcony.Leave()
		return s.carryOut(command)
	})
	err = cmp.Or(err, context.Cause(s.ctx))
	s.end(err)

	outcome := "done"
	if err != nil {
		outcome = err.Error()
		s.farewell = append([]string{sentence(err)}, s.farewell...)
	}
	s.log.Info("left", "after", time.Since(began).Round(time.Millisecond), "reason", outcome)
	s.remark(s.farewell...)
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{exitStatus(err)}))
}

// print sends lines of a command's result.
func (s *session) print(lines ...string) error { return s.writeLines(s.out, lines) }

// remark sends lines that are no part of the result, if the client is still there.
func (s *session) remark(lines ...string) {
	to := s.out
	if !s.window.isTerminal() {
		to = guarded{s.channel.Stderr(), &s.dog}
	}
	_ = s.writeLines(to, lines)
}

func (s *session) writeLines(to io.Writer, lines []string) error {
	if len(lines) == 0 {
		return nil
	}
	text := strings.Join(lines, "\n") + "\n"
	if s.window.isTerminal() { // It is in raw mode.
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, err := io.WriteString(to, text)
	return err
}
