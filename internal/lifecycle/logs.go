package lifecycle

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
)

// Logs is the subsystem that holds a program's log files. The zero value has none.
type Logs struct {
	files []*logFile
}

type logFile struct {
	name, path string
	*os.File   // Nil until opened, when writing to it is a harmless error.
}

// Add returns a logger that appends text lines, unbuffered, to the file at path while the logs are open. With no path
// it discards them. Errors call the log by name.
func (l *Logs) Add(name, path string) *slog.Logger {
	if path == "" {
		return slog.New(slog.DiscardHandler)
	}
	file := &logFile{name: name, path: path}
	l.files = append(l.files, file)
	return slog.New(slog.NewTextHandler(file, nil))
}

// Open opens every file, or none.
func (l *Logs) Open() error {
	for _, file := range l.files {
		var err error
		if file.File, err = os.OpenFile(file.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
			return errors.Join(fmt.Errorf("cannot write the %s: %w", file.name, err), l.Close())
		}
	}
	return nil
}

// Close closes the files that are open.
func (l *Logs) Close() (err error) {
	for _, file := range l.files {
		if file.File != nil {
			err = errors.Join(err, file.Close())
		}
	}
	return err
}
