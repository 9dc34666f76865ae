package sound

import (
	"context"
	"log/slog"
	"math"
)

// The log's words for calls, and its keys. Replay reads them back.
const (
	msgPlay    = "play"
	msgStop    = "stop"
	msgStopAll = "stop-all"
	msgFlush   = "flush"

	keySound  = "sound"
	keyTurn   = "turn"
	keyVolume = "volume"
	keyPan    = "pan"
	keyReason = "reason"
)

// Logged is the decorator that logs each call, then passes it on. Like a
// player's turn, it belongs to one goroutine at a time.
type Logged struct {
	next  Service
	log   *slog.Logger
	turn  int
	asked bool // whether anything was asked for since the last flush
}

// NewLogged wraps next. With a [slog.TextHandler], the log suits [Replay].
func NewLogged(next Service, log *slog.Logger) *Logged {
	return &Logged{next: next, log: log}
}

// Begin sets the turn that later lines carry.
func (l *Logged) Begin(turn int) {
	l.turn = turn
	l.next.Begin(turn)
}

// Play logs the request and passes it on.
func (l *Logged) Play(id ID, volume, pan float64) {
	l.asked = true
	logRequest(l.log, msgPlay, Request{ID: id, Turn: l.turn, Volume: volume, Pan: pan}, "")
	l.next.Play(id, volume, pan)
}

// Stop logs the stop and passes it on.
func (l *Logged) Stop(id ID) {
	l.log.Info(msgStop, keySound, string(id), keyTurn, l.turn)
	l.next.Stop(id)
}

// StopAll logs the stop and passes it on.
func (l *Logged) StopAll() {
	l.log.Info(msgStopAll, keyTurn, l.turn)
	l.next.StopAll()
}

// Flush logs the end of the turn, unless it was a silent one, and passes it on.
func (l *Logged) Flush() {
	if l.asked {
		l.log.Info(msgFlush, keyTurn, l.turn)
	}
	l.asked = false
	l.next.Flush()
}

// LogOutcomes returns the Observer that writes each outcome as a line of log.
func LogOutcomes(log *slog.Logger) Observer {
	return func(r Report) { logRequest(log, string(r.Outcome), r.Request, r.Reason) }
}

func logRequest(log *slog.Logger, msg string, r Request, reason string) {
	attrs := []slog.Attr{
		slog.String(keySound, string(r.ID)),
		slog.Int(keyTurn, r.Turn),
		slog.Float64(keyVolume, hundredths(r.Volume)),
		slog.Float64(keyPan, hundredths(r.Pan)),
	}
	if reason != "" {
		attrs = append(attrs, slog.String(keyReason, reason))
	}
	log.LogAttrs(context.Background(), slog.LevelInfo, msg, attrs...)
}

// hundredths rounds for the reader's sake. Adding zero turns -0 into 0.
func hundredths(x float64) float64 { return math.Round(x*100)/100 + 0 }
