package sound

import (
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
)

// Replay makes on s the call that one line of a [Logged] text log records.
// Blank lines, outcomes and keys that it does not know are passed over.
func Replay(line string, s Service) error {
	f, err := parseFields(line)
	if err != nil {
		return err
	}
	var call func()
	switch id := ID(f[keySound]); f[slog.MessageKey] {
	case msgPlay:
		volume, badVolume := strconv.ParseFloat(f[keyVolume], 64)
		pan, badPan := strconv.ParseFloat(f[keyPan], 64)
		if id == "" || badVolume != nil || badPan != nil {
			return errors.New("a play line needs a sound, and numbers for volume and pan")
		}
		call = func() { s.Play(id, volume, pan) }
	case msgStop:
		if id == "" {
			return errors.New("a stop line needs a sound")
		}
		call = func() { s.Stop(id) }
	case msgStopAll:
		call = s.StopAll
	case msgFlush:
		call = s.Flush
	default:
		return nil
	}
	turn, err := strconv.Atoi(f[keyTurn])
	if err != nil {
		return fmt.Errorf("turn %q is not a whole number", f[keyTurn])
	}
	s.Begin(turn)
	call()
	return nil
}

// parseFields splits a line of key=value pairs, whose values may be quoted.
func parseFields(line string) (map[string]string, error) {
	fields := map[string]string{}
	line = strings.TrimPrefix(line, "\ufeff")
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimSpace(line) {
		key, rest, found := strings.Cut(line, "=")
		if !found {
			return nil, errors.New("not a line of a sound log: expected key=value")
		}
		if !strings.HasPrefix(rest, `"`) {
			fields[key], line, _ = strings.Cut(rest, " ")
			continue
		}
		quoted, err := strconv.QuotedPrefix(rest)
		if err != nil {
			return nil, fmt.Errorf("the value of %q is badly quoted", key)
		}
		fields[key], _ = strconv.Unquote(quoted) // QuotedPrefix has checked it.
		line = rest[len(quoted):]
	}
	return fields, nil
}
