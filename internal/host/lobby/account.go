package lobby

import (
	"knell/ui/screens"
	"knell/ui/words"
)

func (l *Lobby) openAccount(u *screens.UI) {
	u.OpenMenu(l.Name, []screens.Choice{
		{Key: "a", Label: "Keys", Note: "those that open this account", Do: func() {
			keys, err := l.Keys()
			tell(u, "Keys", append(keys, "", "To remove one: "+l.Directions.Unlink()), err)
		}},
		{Key: "c", Label: "Link another key", Note: "to play from another machine", Do: func() {
			lines, err := l.OfferLink()
			tell(u, "Link another key", lines, err)
		}},
		{Key: "s", Label: "Sound", Note: "hear the game on your own speaker", Do: func() {
			u.Tell("Sound", "Install Knell on your own machine, and run this in a second window:", "", l.Directions.Listen(""), "",
				"Without it the captions say all that can be heard, and Settings can ring your terminal's bell for danger.")
		}},
		{Key: "r", Label: "Replays", Note: "fetch your own to keep or share", Do: func() {
			u.Tell("Replays", append(l.Directions.FetchRuns(), "",
				"When your files reach the server's limit, the oldest summaries and replays make way, except for your best and those on a board.")...)
		}},
	})
}

func tell(u *screens.UI, title string, lines []string, err error) {
	if err != nil {
		lines = []string{words.Sentence(err)}
	}
	u.Tell(title, lines...)
}

func (l *Lobby) openGuest(u *screens.UI) {
	u.OpenMenu(l.Name, []screens.Choice{
		{Key: "c", Label: "Give an earlier code", Note: "to take up that visit's run", Do: func() {
			u.Push(&prompt{u: u, title: "Give an earlier code", field: field{label: "Code", longest: codeWidth, submit: thenQuit(u, l.Resume)}})
		}},
		{Key: "a", Label: "Become an account", Note: "and keep this visit's runs", Do: func() { u.Tell("Become an account", l.howToRegister()...) }},
	})
}

func (l *Lobby) howToRegister() []string {
	return []string{"For an account that keeps your runs, run this with a key of your own (ssh-keygen makes one):", "", l.Directions.Register(l.Code)}
}

func (l *Lobby) explainDaily(u *screens.UI) {
	const why = "Everyone has one try at the same dungeon, so a guest could scout it."
	u.Tell("The daily run needs an account", append([]string{why}, l.howToRegister()...)...)
}
