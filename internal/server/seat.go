package server

import (
	"errors"

	"knell/game/view"
	"knell/internal/play"
	"knell/internal/server/account"
	"knell/internal/server/gallery"
	"knell/sound"
	"knell/ui/settings"
)

// seated does something as a player, with their files, their sound and their stage.
func (s *session) seated(who account.Account, do func(play.Player, *gallery.Performer) error) error {
	rise, err := s.hall.sit(s, who.Name)
	if err != nil {
		return err
	}
	defer rise()
	s.log = s.connection.log.With("player", who.Name)
	s.log.Info("arrived", "key", s.key)

	if who.Guest && s.window.terminal == nil { // Beneath the game's screen, this outlasts a dropped connection.
		s.remark(s.guestNotice(who.Name)...)
	}

	files := s.profileOf(who)
	files.Open()
	defer s.depart(who)
	defer files.Close()
	performer := s.gallery.Perform(who.Name, func() { nudge(s.news) })
	defer performer.Leave()

	var sounds sound.Locator
	speaker := s.newSpeaker(who.Name)
	sounds.Provide(sound.NewLogged(speaker, s.SoundLog.With(sound.PlayerKey, who.Name)))
	prefs := s.settingsOf(who)
	return do(play.Player{
		Profile: files, Sounds: &sounds, Speaker: speaker, Audience: tally{performer, s.countTurn},
		Settings: prefs, SaveSettings: s.settingsFile(who).Saver(prefs),
	}, performer)
}

// tally counts turns on their way to the gallery.
type tally struct {
	*gallery.Performer
	count func()
}

func (t tally) Show(v *view.View, events []view.Event) {
	t.count()
	t.Performer.Show(v, events)
}

func (s *Server) settingsFile(who account.Account) settings.File {
	return settings.File(s.data.folderOf(who.Name).Path("settings.toml"))
}

func (s *session) settingsOf(who account.Account) settings.Settings {
	if who.Name == "" {
		return settings.Default()
	}
	prefs, err := s.settingsFile(who).Load()
	if err != nil {
		s.log.Error("cannot read settings", "error", err)
		return settings.Default()
	}
	return prefs
}

// depart notes when a player left, and sees a guest off.
func (s *session) depart(who account.Account) {
	err := s.data.accounts.Touch(who.Name, s.Now())
	if who.Guest {
		err = errors.Join(err, s.seeOff(who.Name))
	}
	if err != nil {
		s.log.Error("cannot update the account", "error", err)
	}
}
