package settings

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"knell/ui/keys"
	"knell/ui/theme"
)

// Encode returns s as a TOML file that explains itself.
func (s Settings) Encode() ([]byte, error) {
	var b bytes.Buffer
	fmt.Fprintf(&b, "# Knell's settings. The settings screen rewrites this file.\n# volume: 0 to %d\n", MaxVolume)
	fmt.Fprintf(&b, "# theme: %s\n# glyphs: %s\n# preset: %s\n", list(theme.Names()), list(AllGlyphs()), list(keys.Presets()))
	b.WriteString("# Under [keys], give an action keys of its own: explore = [\"e\", \"Ctrl+E\"]\n\n")
	encoder := toml.NewEncoder(&b)
	encoder.Indent = ""
	err := encoder.Encode(s)
	return b.Bytes(), err
}

// Parse reads TOML. What it leaves out keeps its default, and a mistake is
// reported with its line.
func Parse(data []byte) (Settings, error) {
	s := Default()
	var table map[string]toml.Primitive
	// TOML has only true and false, but people write True and FALSE.
	data = regexp.MustCompile(`(?i)=[ \t]*(true|false)\b`).ReplaceAllFunc(data, bytes.ToLower)
	meta, err := toml.Decode(string(data), &table)
	if err == nil {
		err = each(&meta, table, s.set)
	}
	if mistake, ok := errors.AsType[toml.ParseError](err); ok {
		return Default(), fmt.Errorf("line %d: %s", mistake.Position.Line, mistake.Message)
	}
	return s, err
}

// setter reads one value. The decoder adds the value's line to its error.
type setter func(value any) error

func (set setter) UnmarshalTOML(value any) error { return set(value) }

// each gives set every value of a table and of the tables in it, under its dotted name.
func each(meta *toml.MetaData, table map[string]toml.Primitive, set func(name string, value any) error) error {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		var inner map[string]toml.Primitive
		var err error
		if meta.PrimitiveDecode(table[name], &inner) == nil && inner != nil {
			err = each(meta, inner, func(key string, value any) error { return set(name+"."+key, value) })
		} else {
			read := setter(func(value any) error { return set(name, value) })
			err = meta.PrimitiveDecode(table[name], &read)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// normal forgives case, spacing and American spelling.
func normal(word string) string {
	return strings.NewReplacer("color", "colour", "-", "", "_", "", " ", "").Replace(strings.ToLower(word))
}

func (s *Settings) set(name string, value any) (err error) {
	if action, ok := strings.CutPrefix(strings.ToLower(name), "keys."); ok {
		return s.setKeys(action, value)
	}
	text := strings.TrimSpace(fmt.Sprint(value))
	switch normal(name) {
	case "volume":
		if s.Volume, err = strconv.Atoi(strings.TrimSuffix(text, "%")); err != nil || s.Volume < 0 || s.Volume > MaxVolume {
			err = fmt.Errorf("volume %q is not a whole number from 0 to %d", text, MaxVolume)
		}
	case "theme":
		s.Theme, err = choose(name, text, theme.Names())
	case "glyphs":
		s.Glyphs, err = choose(name, text, AllGlyphs())
	case "preset":
		s.Preset, err = choose(name, text, keys.Presets())
	case "animation":
		s.Animation, err = chooseOn(name, text)
	case "bell":
		s.Bell, err = chooseOn(name, text)
	case "roster":
		s.Roster, err = chooseOn(name, text)
	default:
		err = fmt.Errorf("there is no setting %q: use volume, theme, glyphs, animation, roster, bell, preset or a [keys] table", name)
	}
	return err
}

func (s *Settings) setKeys(name string, value any) error {
	var actions []keys.Action
	for _, binding := range keys.NewMap(keys.Knell, nil).Bindings() {
		actions = append(actions, binding.Action)
	}
	action, err := choose("action", name, actions)
	if err != nil {
		return err
	}
	values, ok := value.([]any)
	if !ok {
		values = []any{value}
	}
	bound := []keys.Key{}
	for _, value := range values {
		key, err := s.freeKey(fmt.Sprint(value))
		if err != nil {
			return err
		}
		bound = append(bound, key)
	}
	if s.Keys == nil {
		s.Keys = keys.Overrides{}
	}
	s.Keys[action] = bound
	return nil
}

func (s *Settings) freeKey(text string) (keys.Key, error) {
	key, err := keys.Parse(text)
	if key.Reserved() {
		return "", fmt.Errorf("%s cannot be rebound", key)
	}
	for action, bound := range s.Keys {
		if slices.Contains(bound, key) {
			return "", fmt.Errorf("%q is also given to %s", key, action)
		}
	}
	return key, err
}

func choose[T ~string](what, text string, choices []T) (T, error) {
	for _, choice := range choices {
		if normal(string(choice)) == normal(text) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("%s %q is not one of %s", what, text, list(choices))
}

func chooseOn(what, text string) (bool, error) {
	text, err := choose(what, text, []string{"true", "false", "on", "off"})
	return text == "true" || text == "on", err
}

func list[T ~string](choices []T) string {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return strings.Join(names, ", ")
}
