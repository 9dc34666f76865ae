package screens

import (
	"slices"

	"knell/ui/words"
)

// Lobby is what a server adds to the interface. Its functions are called at each Draw.
type Lobby struct {
	// Entries join those of the title screen, each in place of any with the same key.
	Entries    []Choice
	Greeting   func() words.Text // in place of the motto
	Spectators func() int
}

// Host makes the title screen a server's lobby.
func (u *UI) Host(lobby Lobby) {
	u.lobby = &lobby
	for _, entry := range lobby.Entries {
		if i := slices.IndexFunc(u.config.Entries, func(c Choice) bool { return c.Key == entry.Key }); i >= 0 {
			u.config.Entries[i] = entry
		} else {
			u.config.Entries = append(u.config.Entries, entry)
		}
	}
}

// Quit makes the input that is being handled yield a Quit request.
func (u *UI) Quit() { u.request.Kind = Quit }

// Remark adds to the messages of the run on the screen, if there is one.
func (u *UI) Remark(text words.Text) {
	if u.run != nil {
		u.run.log.Add(u.run.v.Turn, text)
	}
}

func (u *UI) greeting() words.Text {
	if u.lobby == nil {
		return nil
	}
	return u.lobby.Greeting()
}

func (u *UI) spectators() int {
	if u.lobby == nil {
		return 0
	}
	return u.lobby.Spectators()
}
