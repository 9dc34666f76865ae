// Package lobby is the screens that a server adds to the title screen: the choice
// of a name, the account, the list of live games and the view of one.
//
// It knows nothing of SSH or of files: the server hands it functions. Like the UI
// that it is opened on, each value belongs to one goroutine.
package lobby

import (
	"knell/ui/screens"
	"knell/ui/words"
)

// Lobby is what one player's title screen gains.
type Lobby struct {
	Name                string
	SSH                 string // the command that connects, to which a request can be added
	HowToListen         string // the command that plays their sounds
	Players, Spectators func() int
	Balcony             *Balcony

	// These are for an account with keys,
	Keys      func() ([]string, error)
	OfferLink func() []string
	// and these for a guest. Resume, if it succeeds, has chosen who is to play once the UI quits.
	Code, GuestNotice string
	Resume            func(code string) error
}

// Open makes a UI's title screen the lobby.
func (l *Lobby) Open(u *screens.UI) {
	entries := []screens.Choice{{Key: "w", Label: "Watch a game", Note: "See others play, as it happens.", Do: func() { l.Balcony.list(u) }}}
	if !l.isGuest() {
		entries = append(entries, screens.Choice{Key: "u", Label: "Account", Note: "Your keys, sound over SSH, and fetching your replays.", Do: func() { l.openAccount(u) }})
	} else {
		entries = append(entries,
			screens.Choice{Key: "y", Label: "Daily run", Note: "For players with a key.", Do: func() { explainDaily(u) }},
			screens.Choice{Key: "u", Label: "Give an earlier code", Note: "Guests are unranked. A code takes up its visit's run, so keep the one above.", Do: func() { l.askCode(u) }})
		u.Remark(words.Accent.Text(l.GuestNotice))
	}
	u.Host(screens.Lobby{Entries: entries, Greeting: l.greeting, Spectators: l.Spectators})
}

func (l *Lobby) isGuest() bool { return l.Code != "" }

func (l *Lobby) greeting() words.Text {
	if l.isGuest() {
		return words.Text{words.Faint.Say("Your guest code is "), words.Accent.Say(l.Code)}
	}
	text := words.Text{words.Faint.Say("Welcome, "), words.Strong.Say(l.Name), words.Faint.Say(".")}
	const longestToShareTheLine = 16
	if others := l.Players() - 1; others > 0 && len(l.Name) <= longestToShareTheLine {
		text = append(text, words.Faint.Say(" "+words.Count(others, "other")+" here."))
	}
	return text
}

func explainDaily(u *screens.UI) {
	u.Tell("The daily run needs an account",
		"Everyone has one ranked try at the same dungeon, so a guest could scout it.",
		"For an account, make a key with ssh-keygen and connect again.")
}

func (l *Lobby) askCode(u *screens.UI) {
	u.Push(&prompt{u: u, title: "Give an earlier code", field: field{label: "Code", longest: codeWidth, submit: thenQuit(u, l.Resume)}})
}

func (l *Lobby) openAccount(u *screens.UI) {
	u.OpenMenu(l.Name, []screens.Choice{
		{Key: "k", Label: "Keys", Note: "those that open this account", Do: func() { l.showKeys(u) }},
		{Key: "l", Label: "Link another key", Note: "to play from another machine", Do: func() { u.Tell("Link another key", l.OfferLink()...) }},
		{Key: "s", Label: "Sound", Note: "hear the game on your own speaker", Do: func() {
			u.Tell("Sound", "Install Knell on your own machine, and run this in a second window:", "", l.HowToListen, "",
				"Without it the captions say all that can be heard, and Settings can ring your terminal's bell for danger.")
		}},
		{Key: "r", Label: "Replays", Note: "fetch your own to keep or share", Do: func() {
			u.Tell("Replays", l.SSH+" runs", l.SSH+" summary [ID]", l.SSH+" replay [ID] > my.replay", "",
				"When your files reach the server's limit, the oldest summaries and replays make way for new ones.")
		}},
	})
}

func (l *Lobby) showKeys(u *screens.UI) {
	keys, err := l.Keys()
	if err != nil {
		u.Tell("The keys cannot be listed", words.Sentence(err))
		return
	}
	u.Tell("Keys", append(keys, "", "To remove one: "+l.SSH+" unlink FINGERPRINT")...)
}
