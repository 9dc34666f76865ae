package lobby

import (
	"strconv"

	"knell/internal/host/spectate"
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// gameList lists the games being played. It changes only when asked, so rows do not move under the cursor.
type gameList struct {
	u      *screens.UI
	viewer *Viewer
	games  []spectate.Summary
	list   widget.List
}

func (v *Viewer) list(u *screens.UI) {
	l := &gameList{u: u, viewer: v}
	l.refresh()
	u.Push(l)
}

func (l *gameList) refresh() {
	const longest = 200
	l.games = l.viewer.Hub.Games()
	l.games = l.games[:min(len(l.games), longest)]
	l.list = widget.List{Header: []string{"Player", "Playing", "Depth", "Turn", "Watching"}, Widths: []int{12, -5, -7, -10}}
	for _, game := range l.games {
		l.list.Rows = append(l.list.Rows, widget.Row{Cells: words.Text{
			words.Strong.Say(game.Name), words.Plain.Say(game.Title()), words.Plain.Say(strconv.Itoa(game.Depth)),
			words.Faint.Say(strconv.Itoa(game.Turn)), words.Faint.Say(strconv.Itoa(game.Spectators)),
		}})
	}
}

func (l *gameList) Draw(f *widget.Frame) {
	buttons := []widget.Button{{Key: keys.Enter, Label: "watch"}, {Key: "r", Label: "refresh"}, {Key: keys.Esc, Label: "back"}}
	if len(l.games) == 0 {
		area := l.u.Dialogue(44, 3, "Watch a game", buttons[1:]...)
		f.Centre(area, 0, theme.Panel, words.Faint.Text("Nobody is in the dungeon now."))
		return
	}
	l.list.Draw(f, l.u.Dialogue(68, max(len(l.games), 4)+3, "Watch a game", buttons...), theme.Panel)
}

func (l *gameList) Handle(in widget.Input) {
	switch {
	case in.Cancels():
		l.u.Pop()
	case in.Key == "r":
		l.refresh()
	case len(l.games) > 0 && l.list.Handle(in):
		if err := l.viewer.Join(l.games[l.list.Selected].Name); err != nil {
			l.refresh()
			l.u.Tell("This game cannot be watched", words.Sentence(err))
			return
		}
		l.viewer.Show(l.u, l.refresh)
	}
}
