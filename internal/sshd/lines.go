package sshd

import (
	"io"

	"golang.org/x/term"
)

// lineStreams returns the streams for playing line by line.
func (s *session) lineStreams() (io.Reader, io.Writer) {
	if !s.window.isTerminal() {
		return s.typed, s.out
	}
	// With a terminal, the client leaves the echoing and editing of lines to us.
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{s.typed, s.out}, "")
	if width, height := s.window.size(); width > 0 {
		_ = editor.SetSize(width, height) // It has nothing to redraw yet.
	}
	return &editedLines{editor: editor}, editor
}

// editedLines reads what is typed at an editor.
type editedLines struct {
	editor *term.Terminal
	rest   string
}

func (e *editedLines) Read(p []byte) (int, error) {
	if e.rest == "" {
		line, err := e.editor.ReadLine()
		if err != nil && line == "" {
			return 0, err
		}
		e.rest = line + "\n"
	}
	n := copy(p, e.rest)
	e.rest = e.rest[n:]
	return n, nil
}
