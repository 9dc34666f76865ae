package lobby

import (
	"knell/game/view"
	"knell/internal/host/spectate"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Viewer is one person's watching: at most one game at a time.
type Viewer struct {
	Hub  *spectate.Hub
	Wake func() // has the screen drawn again
	// Allow says why a day's daily run may not be seen.
	Allow func(day string) error

	spectator *spectate.Spectator
	allowed   string // the last day that Allow passed
}

// Join starts watching a player's game.
func (v *Viewer) Join(name string) (err error) {
	v.Leave()
	if v.spectator, err = v.Hub.Watch(name, v.Wake); err != nil {
		return err
	}
	if err = v.mayShow(v.spectator.Frame()); err != nil {
		v.Leave()
	}
	return err
}

// mayShow is asked of every frame, since a player can start a daily run while watched.
func (v *Viewer) mayShow(frame *spectate.Frame) (err error) {
	if frame.Daily != "" && frame.Daily != v.allowed {
		if err = v.Allow(frame.Daily); err == nil {
			v.allowed = frame.Daily
		}
	}
	return err
}

// Leave stops watching, if need be.
func (v *Viewer) Leave() {
	if v.spectator != nil {
		v.spectator.Leave()
		v.spectator = nil
	}
}

// Show opens the game that has been joined, and calls closed when it is left.
func (v *Viewer) Show(u *screens.UI, closed func()) {
	u.Push(&watchScreen{u: u, viewer: v, closed: closed})
}

// watchScreen is a live game, at the spectator's own size and in their own colours.
type watchScreen struct {
	u      *screens.UI
	viewer *Viewer
	closed func()
	log    control.Log
	pane   scene.LogPane
	logged *control.Message // the last in the log
}

func (s *watchScreen) Draw(f *widget.Frame) {
	frame := s.viewer.spectator.Frame()
	leave := widget.Button{Key: keys.Esc, Label: "stop watching"}
	if err := s.viewer.mayShow(frame); err != nil {
		area := f.Dialogue(60, 4, "Watching "+frame.Player, leave)
		f.Lines(area, theme.Panel, widget.Wrap(nil, words.Plain.Text(words.Sentence(err)), area.Dx()))
		return
	}
	s.updateLog(frame.Messages)
	banner := words.Text{
		words.Faint.Say(" Watching "), words.Strong.Say(frame.Player), words.Warning.Say(fate(frame)),
		words.Accent.Say("  Esc "), words.Faint.Say(leave.Label + " "),
	}
	(&scene.Scene{View: &frame.View, Log: &s.log, LogPane: &s.pane, Banner: banner, Spectators: frame.Spectators}).Draw(f)
}

// updateLog leaves the log alone, and so wrapped, unless there is a new message.
func (s *watchScreen) updateLog(messages []control.Message) {
	var last *control.Message
	if len(messages) > 0 {
		last = &messages[len(messages)-1]
	}
	if last != s.logged {
		s.log, s.pane, s.logged = control.Log{}, scene.LogPane{}, last
		for _, message := range messages {
			s.log.Add(message.Turn, message.Text)
		}
	}
}

// fate follows the player's name in the banner, once they have stopped playing.
func fate(frame *spectate.Frame) string {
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

func (s *watchScreen) Handle(in widget.Input) {
	if in.Cancels() || in.Key == "q" {
		s.viewer.Leave()
		s.u.Pop()
		s.closed()
	}
}
