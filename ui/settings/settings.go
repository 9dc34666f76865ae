// Package settings is a player's preferences, and their form as TOML.
//
// Settings is a plain value. Each player has a File, which is theirs to edit: saving
// changes only the values that they changed in the game, and leaves all other text as it is.
package settings

import (
	"slices"

	"knell/ui/keys"
	"knell/ui/theme"
)

// Glyphs is the choice of characters to draw with.
type Glyphs string

// The choices of glyphs.
const (
	Unicode Glyphs = "unicode" // or ASCII, if the terminal's locale has no more
	ASCII   Glyphs = "ascii"
)

// AllGlyphs lists the choices of glyphs, the default first.
func AllGlyphs() []Glyphs { return []Glyphs{Unicode, ASCII} }

// MaxVolume is the loudest setting.
const MaxVolume = 100

// Settings is all that a player can set.
type Settings struct {
	Volume    int
	Theme     theme.Name
	Glyphs    Glyphs
	Animation bool
	Roster    bool // list the monsters over the map when there is no sidebar
	Bell      bool // ring the terminal's at each new danger
	Preset    keys.Preset
	Keys      keys.Overrides
}

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{Volume: 80, Theme: theme.Dark, Glyphs: Unicode, Animation: true, Roster: true, Preset: keys.Knell}
}

// KeyMap returns the bindings that s amounts to.
func (s Settings) KeyMap() *keys.Map { return keys.NewMap(s.Preset, s.Keys) }

// Bind returns s with key as the first of an action's keys, and as no other's.
func (s Settings) Bind(action keys.Action, key keys.Key) Settings {
	others := without(s.KeyMap().Keys(action), key)
	s.Keys = released(s.Keys, key)
	s.Keys[action] = append([]keys.Key{key}, others...)
	return s
}

// Reset returns s with an action's keys as its preset has them, and as no other's.
func (s Settings) Reset(action keys.Action) Settings {
	s.Keys = released(s.Keys, keys.NewMap(s.Preset, nil).Keys(action)...)
	delete(s.Keys, action)
	return s
}

// released returns a copy of own in which no action has any of some keys.
func released(own keys.Overrides, unwanted ...keys.Key) keys.Overrides {
	rest := keys.Overrides{}
	for action, bound := range own {
		rest[action] = without(bound, unwanted...)
	}
	return rest
}

func without(bound []keys.Key, unwanted ...keys.Key) []keys.Key {
	return slices.DeleteFunc(slices.Clone(bound), func(k keys.Key) bool { return slices.Contains(unwanted, k) })
}
