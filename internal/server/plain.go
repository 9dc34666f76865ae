package server

import (
	"io"

	"golang.org/x/term"

	"knell/internal/play"
	"knell/internal/server/account"
	"knell/internal/server/gallery"
	"knell/ui/words"
)

// playPlainly plays line by line.
func (s *session) playPlainly(who account.Account) error {
	in, out := io.Reader(s.keyboard), s.out
	if s.window.isTerminal() {
		// With a terminal, the client leaves the echoing and editing of lines to us.
		editor := term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{in, out}, "")
		if width, height := s.window.size(); width > 0 {
			_ = editor.SetSize(width, height) // It has nothing to redraw yet.
		}
		in, out = &editedLines{editor: editor}, editor
	}
	return s.seated(who, func(player play.Player, audience *gallery.Performer) error {
		player.Continue = true
		return play.Plain(s.ctx, in, &usher{out: out, audience: audience}, player)
	})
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

// usher ends an answer by saying how many are watching, if that has changed.
type usher struct {
	out      io.Writer
	audience *gallery.Performer
	told     int
}

func (u *usher) Write(p []byte) (int, error) {
	n, err := u.out.Write(p)
	if now := u.audience.Spectators(); err == nil && now != u.told && n > 0 && p[n-1] == '\n' {
		u.told = now
		_, err = io.WriteString(u.out, "You have "+words.Count(now, "spectator")+".\n")
	}
	return n, err
}
