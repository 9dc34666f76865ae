package sound

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"
)

// PlayerKey is the key under which a server's log says whose sound a line is.
const PlayerKey = "player"

const (
	// longestRest is the most silence that is kept between two lines of a log.
	longestRest = 2 * time.Second
	// liveGap is how long a line must have been waited for to show that the log is being written now.
	liveGap = 20 * time.Millisecond
)

// Follow plays a [Logged] text log on s until it or the context ends, at the pace at
// which it was written; a live one plays as it comes. If player is set, only the lines that
// name that player count. A Read that is under way at the end is left to return by itself.
func Follow(ctx context.Context, log io.Reader, player string, s Service) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	scanner, lines := bufio.NewScanner(log), make(chan string)
	go func() {
		defer close(lines)
		for scanner.Scan() {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()

	var p pace
	for number := 1; ; number++ {
		asked := time.Now()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case line, more := <-lines:
			if !more {
				return endOfLog(scanner.Err(), number)
			}
			fields, _ := parseFields(line) // Replay names a bad line.
			if player != "" && !strings.EqualFold(fields[PlayerKey], player) {
				continue
			}
			if written, err := time.Parse(time.RFC3339, fields[slog.TimeKey]); err == nil {
				p.await(ctx, written, time.Since(asked) > liveGap)
			}
			if err := Replay(line, s); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
}

func endOfLog(err error, number int) error {
	if errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("line %d is too long for a sound log", number)
	}
	return err
}

// pace maps a log's times to the present.
type pace struct{ written, played time.Time }

// await waits until a line is due. Lines that were held up on the way are due already,
// so a live log never falls behind.
func (p *pace) await(ctx context.Context, written time.Time, live bool) {
	now := time.Now()
	due := p.played.Add(min(max(written.Sub(p.written), 0), longestRest))
	if p.played.IsZero() || live && (due.After(now) || written.Sub(p.written) > longestRest) {
		due = now
	}
	p.written, p.played = written, due
	select {
	case <-time.After(due.Sub(now)):
	case <-ctx.Done():
	}
}
