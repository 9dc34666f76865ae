package lobby

import (
	"strconv"

	"knell/internal/server/gallery"
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// programme lists the games being played. It changes only when asked, so rows do not move under the cursor.
type programme struct {
	u       *screens.UI
	balcony *Balcony
	games   []gallery.Billing
	list    widget.List
}

func (b *Balcony) list(u *screens.UI) {
	p := &programme{u: u, balcony: b}
	p.refresh()
	u.Push(p)
}

func (p *programme) refresh() {
	const longest = 200
	p.games = p.balcony.Gallery.Games()
	p.games = p.games[:min(len(p.games), longest)]
	p.list = widget.List{Header: []string{"Player", "Playing", "Depth", "Turn", "Watching"}, Widths: []int{12, -5, -7, -10}}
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
