package sound

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
// name that player count. A log that ends with nothing played is an error, which says why.
// A Read that is under way at the end is left to return by itself.
func Follow(ctx context.Context, log io.Reader, player string, s Service) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	scanner, lines := bufio.NewScanner(transform.NewReader(log, unicode.BOMOverride(transform.Nop))), make(chan string)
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

	f := follower{service: s, player: strings.TrimSpace(player)}
	for number := 1; ; number++ {
		asked := time.Now()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case line, more := <-lines:
			if !more {
				return cmp.Or(ctx.Err(), readError(scanner.Err(), number), f.silence(number == 1))
			}
			if err := f.take(ctx, line, time.Since(asked) > liveGap); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
}

func readError(err error, number int) error {
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d is too long for a sound log", number)
	case err != nil:
		return fmt.Errorf("cannot read the sound log: %w", err)
	}
	return nil
}

// follower plays one player's lines, and notes whose it passes over.
type follower struct {
	pace
	service Service
	player  string
	heard   bool
	others  []string // the first few
	passed  bool     // a sound was passed over, though it may have named no one
}

func (f *follower) take(ctx context.Context, line string, live bool) error {
	const mostOthers = 10
	fields, err := parseFields(line)
	if err != nil {
		return err
	}
	whose, plays := fields[PlayerKey], fields[slog.MessageKey] == msgPlay
	if f.player != "" && !strings.EqualFold(whose, f.player) {
		f.passed = f.passed || plays
		if plays && whose != "" && len(f.others) < mostOthers && !slices.Contains(f.others, whose) {
			f.others = append(f.others, whose)
		}
		return nil
	}
	if written, err := time.Parse(time.RFC3339, fields[slog.TimeKey]); err == nil {
		f.await(ctx, written, live)
	}
	f.heard = f.heard || plays
	return Replay(line, f.service)
}

// silence says why nothing was played, if nothing was.
func (f *follower) silence(empty bool) error {
	switch {
	case f.heard:
		return nil
	case len(f.others) > 0:
		return fmt.Errorf("the log has no sounds of %q; its players include %s", f.player, strings.Join(f.others, ", "))
	case f.passed:
		return fmt.Errorf("the log has no sounds of %q: it names no players, as only a server's --sound-log does", f.player)
	case empty:
		return errors.New("nothing was played: the input was empty")
	}
	return errors.New("nothing was played: the input has no sounds, as a --sound-log would")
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
