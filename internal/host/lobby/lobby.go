// Package lobby is the screens that a server adds to the title screen: the choice
// of a name, the account, the list of live games and the view of one.
//
// It knows nothing of transports or of files: the server hands it functions and texts.
// Like the UI that it is opened on, each value belongs to one goroutine.
package lobby

import (
	"knell/internal/host/account"
	"knell/ui/screens"
	"knell/ui/words"
)

// Directions say how something is done by a transport. Each is a command for a player to type.
type Directions interface {
	Resume(guest account.Code) string
	Register(guest account.Code) string
	Listen(guest account.Code) string // the code is empty for a full account
	Link(invitation account.Code) string
	Unlink() string
	FetchRuns() []string
}

// Lobby is what one player's title screen gains.
type Lobby struct {
	Name                string
	Directions          Directions
	Players, Spectators func() int
	Viewer              *Viewer

	// These are for an account with keys. Each returns lines to show.
	Keys, OfferLink func() ([]string, error)
	// These are for a guest. Resume, if it succeeds, has chosen who is to play once the UI quits.
	Code        account.Code
	GuestNotice string
	Resume      func(code string) error
}

// Open makes a UI's title screen the lobby.
func (l *Lobby) Open(u *screens.UI) {
	entries := []screens.Choice{{Key: "w", Label: "Watch a game", Note: "See others play, as it happens.", Do: func() { l.Viewer.list(u) }}}
	if !l.isGuest() {
		entries = append(entries, screens.Choice{Key: "u", Label: "Account", Note: "Your keys, sound, and fetching your replays.", Do: func() { l.openAccount(u) }})
	} else {
		entries = append(entries,
			screens.Choice{Key: "y", Label: "Daily run", Note: "For players with an account.", Do: func() { l.explainDaily(u) }},
			screens.Choice{Key: "u", Label: "Account", Note: "Guests are unranked. Give an earlier code, or become an account.", Do: func() { l.openGuest(u) }})
		u.Remark(words.Accent.Text(l.GuestNotice))
	}
	u.Host(screens.Lobby{Entries: entries, Greeting: l.greeting, Spectators: l.Spectators})
}

func (l *Lobby) isGuest() bool { return l.Code != "" }

func (l *Lobby) greeting() words.Text {
	if l.isGuest() {
		return words.Text{words.Faint.Say("Your guest code is "), words.Accent.Say(string(l.Code))}
	}
	text := words.Text{words.Faint.Say("Welcome, "), words.Strong.Say(l.Name), words.Faint.Say(".")}
	const longestToShareTheLine = 16
	if others := l.Players() - 1; others > 0 && len(l.Name) <= longestToShareTheLine {
		text = append(text, words.Faint.Say(" "+words.Count(others, "other")+" here."))
	}
	return text
}
