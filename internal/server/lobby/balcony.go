package lobby

import (
	"strconv"

	"knell/game/view"
	"knell/internal/server/gallery"
	"knell/ui"
	"knell/ui/keys"
	"knell/ui/scene"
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
	allowed   string // the last day that was
}

// Join takes a place at a player's game.
func (b *Balcony) Join(name string) (err error) {
	b.Leave()
	if b.spectator, err = b.Gallery.Watch(name, b.Wake); err != nil {
		return err
	}
	frame, _ := b.spectator.Frame()
	if err = b.mayShow(frame); err != nil {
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
func (b *Balcony) Show(u *ui.UI, closed func()) { u.Push(&spectacle{u: u, balcony: b, closed: closed}) }

// spectacle is a live game, at the spectator's own size and in their own colours.
type spectacle struct {
	u       *ui.UI
	balcony *Balcony
	closed  func()
}

func (s *spectacle) Draw(f *widget.Frame) {
	spectator := s.balcony.spectator
	frame, count := spectator.Frame()
	leave := widget.Button{Key: keys.Esc, Label: "stop watching"}
	if err := s.balcony.mayShow(frame); err != nil {
		area := f.Dialogue(60, 4, "Watching "+spectator.Name(), leave)
		f.Lines(area, theme.Panel, widget.Wrap(nil, words.Plain.Text(words.Sentence(err)), area.Dx()))
		return
	}
	var log scene.Log
	for _, message := range frame.Messages {
		log.Add(message.Turn, message.Text)
	}
	banner := words.Text{words.Faint.Say(" Watching "), words.Strong.Say(spectator.Name() + " ")}
	switch {
	case frame.View.Outcome != view.Playing:
		banner = append(banner, words.Warning.Say("who has "+frame.View.Outcome.String()+" "))
	case frame.Left:
		banner = append(banner, words.Warning.Say("who has left for now "))
	}
	banner = append(banner, words.Accent.Say(" Esc "), words.Faint.Say(leave.Label+" "))
	(&scene.Scene{View: frame.View, Log: &log, Banner: banner, Spectators: count}).Draw(f)
}

func (s *spectacle) Handle(in widget.Input) {
	if in.Cancels() || in.Key == "q" {
		s.balcony.Leave()
		s.u.Pop()
		s.closed()
	}
}

// programme lists the games being played. It changes only when asked, so rows do not move under the cursor.
type programme struct {
	u       *ui.UI
	balcony *Balcony
	games   []gallery.Billing
	list    widget.List
}

func (b *Balcony) list(u *ui.UI) {
	p := &programme{u: u, balcony: b}
	p.refresh()
	u.Push(p)
}

func (p *programme) refresh() {
	const longest = 200
	p.games = p.balcony.Gallery.Games()
	p.games = p.games[:min(len(p.games), longest)]
	p.list = widget.List{Header: []string{"Player", "Playing", "Depth", "Turn", "Watching"}, Widths: []int{12, -5, -6, -8}}
	for _, game := range p.games {
		p.list.Rows = append(p.list.Rows, widget.Row{Cells: words.Text{
			words.Strong.Say(game.Name), words.Plain.Say(game.Title()), words.Plain.Say(strconv.Itoa(game.Depth)),
			words.Faint.Say(strconv.Itoa(game.Turn)), words.Faint.Say(strconv.Itoa(game.Spectators)),
		}})
	}
}

func (p *programme) Draw(f *widget.Frame) {
	buttons := []widget.Button{{Key: keys.Enter, Label: "watch"}, {Key: "r", Label: "refresh"}, {Key: keys.Esc, Label: "back"}}
	if len(p.games) == 0 {
		area := p.u.Dialogue(44, 3, "Watch a game", buttons[1:]...)
		f.Centre(area, 0, theme.Panel, words.Faint.Text("Nobody is in the dungeon now."))
		return
	}
	p.list.Draw(f, p.u.Dialogue(68, max(len(p.games), 4)+3, "Watch a game", buttons...), theme.Panel)
}

func (p *programme) Handle(in widget.Input) {
	switch {
	case in.Cancels():
		p.u.Pop()
	case in.Key == "r":
		p.refresh()
	case len(p.games) > 0 && p.list.Handle(in):
		if err := p.balcony.Join(p.games[p.list.Selected].Name); err != nil {
			p.refresh()
			p.u.Tell("This game cannot be watched", words.Sentence(err))
			return
		}
		p.balcony.Show(p.u, p.refresh)
	}
}
