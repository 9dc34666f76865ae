package lobby

import (
	"knell/game/view"
	"knell/internal/server/gallery"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Balcony is where one person watches from: at most one game at a time.
type Balcony struct {
	Gallery *gallery.Gallery
	Wake    func() // has the screen drawn again
	// Allow says why a day's daily run may not be seen.
	Allow func(day string) error

	spectator *gallery.Spectator
	allowed   string // the last day that Allow passed
}

// Join takes a place at a player's game.
func (b *Balcony) Join(name string) (err error) {
	b.Leave()
	if b.spectator, err = b.Gallery.Watch(name, b.Wake); err != nil {
		return err
	}
	if err = b.mayShow(b.spectator.Frame()); err != nil {
		b.Leave()
	}
	return err
}

// mayShow is asked of every frame, since a player can start a daily run while watched.
func (b *Balcony) mayShow(frame *gallery.Frame) (err error) {
	if frame.Daily != "" && frame.Daily != b.allowed {
		if err = b.Allow(frame.Daily); err == nil {
			b.allowed = frame.Daily
		}
	}
	return err
}

// Leave gives up the place, if one is held.
func (b *Balcony) Leave() {
	if b.spectator != nil {
		b.spectator.Leave()
		b.spectator = nil
	}
}

// Show opens the game that has been joined, and calls closed when it is left.
func (b *Balcony) Show(u *screens.UI, closed func()) {
	u.Push(&spectacle{u: u, balcony: b, closed: closed})
}

// spectacle is a live game, at the spectator's own size and in their own colours.
type spectacle struct {
	u       *screens.UI
	balcony *Balcony
	closed  func()
	log     control.Log
	logged  *control.Message // the last in the log
}

func (s *spectacle) Draw(f *widget.Frame) {
	spectator := s.balcony.spectator
	frame := spectator.Frame()
	leave := widget.Button{Key: keys.Esc, Label: "stop watching"}
	if err := s.balcony.mayShow(frame); err != nil {
		area := f.Dialogue(60, 4, "Watching "+spectator.Name(), leave)
		f.Lines(area, theme.Panel, widget.Wrap(nil, words.Plain.Text(words.Sentence(err)), area.Dx()))
		return
	}
	s.updateLog(frame.Messages)
	banner := words.Text{
		words.Faint.Say(" Watching "), words.Strong.Say(spectator.Name()), words.Warning.Say(fate(frame)),
		words.Accent.Say("  Esc "), words.Faint.Say(leave.Label + " "),
	}
	(&scene.Scene{View: &frame.View, Log: &s.log, Banner: banner, Spectators: frame.Spectators}).Draw(f)
}

// updateLog leaves the log alone, and so wrapped, unless there is a new message.
func (s *spectacle) updateLog(messages []control.Message) {
	var last *control.Message
	if len(messages) > 0 {
		last = &messages[len(messages)-1]
	}
	if last != s.logged {
		s.log, s.logged = control.Log{}, last
		for _, message := range messages {
			s.log.Add(message.Turn, message.Text)
		}
	}
}

// fate follows the player's name in the banner, once they have stopped playing.
func fate(frame *gallery.Frame) string {
	switch {
	case frame.View.Outcome == view.Died:
		return ", who has died"
	case frame.View.Outcome == view.Won:
		return ", who has won"
	case frame.View.Outcome == view.Abandoned:
		return ", who has given up"
	case frame.Left:
		return ", who has left for now"
	}
	return ""
}

func (s *spectacle) Handle(in widget.Input) {
	if in.Cancels() || in.Key == "q" {
		s.balcony.Leave()
		s.u.Pop()
		s.closed()
	}
}
