package host

import (
	"errors"
	"io"
	"sync/atomic"

	"knell/game/view"
	"knell/internal/host/account"
	"knell/internal/host/spectate"
	"knell/internal/play"
	"knell/sound"
	"knell/ui/settings"
	"knell/ui/words"
)

// asPlayer does something with the account's lock, files, sound and spectators.
func (s *Session) asPlayer(do func(play.Player, *spectate.Broadcaster) error) error {
	h, identity := s.host, s.identity.Load()
	who := identity.who
	if who.ID == "" {
		return ErrNoAccount
	}
	unlock, err := h.sessions.lock(s, string(who.ID))
	if err != nil {
		return err
	}
	defer unlock()
	if err := s.changed(); err != nil { // Nothing may be written for an account that was deleted meanwhile.
		return err
	}
	s.log().Info("arrived", "account", who.ID, "key", s.client.Key)

	files := s.Profile()
	files.Open()
	defer s.depart(identity)
	defer files.Close()
	broadcaster := h.Games.Broadcast(who, func() { Wake(s.redraw) })
	defer broadcaster.Leave()

	var sounds sound.Locator
	speaker := h.sounds.Speaker(who.ID, s.client.Directions.Listen(identity.code))
	sounds.Provide(sound.NewLogged(speaker, h.SoundLog.With(sound.PlayerKey, who.Name)))
	prefs := s.settings()
	save := s.settingsFile().Saver(prefs)
	return do(play.Player{
		Profile: files, Sounds: &sounds, Speaker: speaker, Audience: turnCounter{broadcaster, &h.Load.turns},
		Settings: prefs, SaveSettings: func(next settings.Settings) error { return s.report(save(next)) },
	}, broadcaster)
}

// depart notes when a player left, and dismisses a guest.
func (s *Session) depart(player *identity) {
	err := s.host.Data.Accounts.Touch(player.who.ID, s.host.Now())
	if player.who.Guest && err == nil {
		err = s.dismissGuest(player)
	}
	if err != nil && !errors.Is(err, account.ErrUnknown) {
		_ = s.report(err) // It is no business of the player's.
	}
}

// turnCounter counts turns on their way to the spectators.
type turnCounter struct {
	*spectate.Broadcaster
	turns *atomic.Int64
}

func (t turnCounter) Show(v *view.View, events []view.Event) {
	t.turns.Add(1)
	t.Broadcaster.Show(v, events)
}

func (s *Session) settingsFile() settings.File {
	return settings.File(s.host.Data.FolderOf(s.Account().ID).Path("settings.toml"))
}

func (s *Session) settings() settings.Settings {
	if s.Account().ID == "" {
		return settings.Default()
	}
	prefs, err := s.settingsFile().Load()
	if s.report(err) != nil {
		return settings.Default()
	}
	return prefs
}

// PlayPlain plays line by line, in the run in progress or a new one. To release the goroutine that reads, close in afterwards.
func (s *Session) PlayPlain(in io.Reader, out io.Writer) error {
	return s.asPlayer(func(player play.Player, broadcaster *spectate.Broadcaster) error {
		player.Continue = true
		return play.Plain(s.ctx, in, &spectatorNotes{out: out, broadcaster: broadcaster}, player)
	})
}

// spectatorNotes ends an answer by saying how many are watching, if that has changed.
type spectatorNotes struct {
	out         io.Writer
	broadcaster *spectate.Broadcaster
	told        int
}

func (w *spectatorNotes) Write(p []byte) (int, error) {
	n, err := w.out.Write(p)
	if now := w.broadcaster.Spectators(); err == nil && now != w.told && n > 0 && p[n-1] == '\n' {
		w.told = now
		_, err = io.WriteString(w.out, "You have "+words.Count(now, "spectator")+".\n")
	}
	return n, err
}

// Listen returns the lines of the sound log of the account's game, until stop is called.
func (s *Session) Listen() (lines <-chan string, stop func(), err error) {
	if s.Account().ID == "" {
		return nil, nil, ErrNoAccount
	}
	lines, stop = s.host.sounds.Listen(s.Account().ID)
	return lines, stop, nil
}
