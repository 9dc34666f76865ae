package host

import (
	"cmp"
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"knell/internal/host/account"
	"knell/internal/host/limit"
	"knell/internal/host/lobby"
	"knell/internal/host/refusal"
)

// Client is what a transport knows of whoever has connected.
type Client struct {
	Address *limit.Address
	// Key is the lasting credential that the client has proven, if it has one. It may have no account yet.
	Key        account.Credential
	Directions lobby.Directions
	Log        *slog.Logger
}

// Session is one thing that a client has asked for. Context, End, NoteActivity and
// Account are safe from any goroutine. The rest belongs to the task that it Runs.
type Session struct {
	host   *Host
	client Client
	ctx    context.Context
	cancel context.CancelCauseFunc
	idle   *time.Timer
	redraw chan struct{}

	identity     atomic.Pointer[identity]
	firstFailure atomic.Pointer[failure]

	viewer lobby.Viewer
	// countGuest says whether a guest that this session has made counts against its address.
	countGuest func(bool)
	farewell   []string
}

// NewSession returns a session that must then be Run. It ends when ctx does, and for the same cause.
func (h *Host) NewSession(ctx context.Context, client Client) *Session {
	s := &Session{host: h, client: client, redraw: make(chan struct{}, 1)}
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	s.identity.Store(&identity{})
	s.idle = time.AfterFunc(h.Limits.Idle, func() {
		s.End(refusal.New("you have been idle for the limit of %v; any run in progress is saved", h.Limits.Idle))
	})
	return s
}

// Context is done once the session is to end.
func (s *Session) Context() context.Context { return s.ctx }

// End ends the session, for a reason that its player is told.
func (s *Session) End(why error) { s.cancel(why) }

// NoteActivity puts off the idle limit.
func (s *Session) NoteActivity() {
	if s.ctx.Err() == nil {
		s.idle.Reset(s.host.Limits.Idle)
	}
}

func (s *Session) log() *slog.Logger {
	if name := s.Account().Name; name != "" {
		return s.client.Log.With("player", name)
	}
	return s.client.Log
}

// Run finds the account of the client's key, does a task, and logs how it ended. It returns the last
// lines to show, and the error that they tell of, if any.
func (s *Session) Run(task func() error) (lastWords []string, err error) {
	defer s.idle.Stop()
	defer s.host.sessions.add(s)()

	began := time.Now()
	err = s.report(cmp.Or(s.contain(task), context.Cause(s.ctx)))
	s.End(err)
	s.chargeForGuest(true)

	reason := "done"
	if err != nil {
		reason, lastWords = err.Error(), []string{Sentence(err)}
	} else if failed := s.firstFailure.Load(); failed != nil {
		reason = "quit after a failure: " + failed.Error()
	}
	s.log().Info("left", "after", time.Since(began).Round(time.Millisecond), "reason", reason)
	return append(lastWords, s.farewell...), err
}

// contain turns a panic into errCrashed. What it said is for the host alone.
func (s *Session) contain(task func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			logPanic(s.log(), value)
			err = errCrashed
		}
	}()
	defer s.viewer.Leave()
	if err := s.Identify(); err != nil {
		return err
	}
	return task()
}
