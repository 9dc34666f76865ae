package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knell/ui/keys"
	"knell/ui/theme"
)

// keysTable is the name of the table that gives actions their keys.
const keysTable = "keys"

// parse reads TOML. What it leaves out keeps its default, and a mistake is
// reported with its line.
func parse(text string) (Settings, error) {
	d, err := scan(text)
	if err != nil {
		return Default(), err
	}
	s := Default()
	for _, e := range d.entries {
		if first := d.find(e.name); first.start != e.start {
			err = fmt.Errorf("%s is already set on line %d", quote(strings.Join(e.name, ".")), d.line(first.start))
		} else {
			err = s.set(e)
		}
		if err != nil {
			return Default(), d.mistake(e.start, err)
		}
	}
	return s, nil
}

// normal forgives case, spacing and American spelling.
func normal(word string) string {
	return strings.NewReplacer("color", "colour", "-", "", "_", "", " ", "").Replace(strings.ToLower(word))
}

func sameName(a, b []string) bool {
	return normal(strings.Join(a, ".")) == normal(strings.Join(b, "."))
}

func (s *Settings) set(e entry) (err error) {
	name := strings.Join(e.name, ".")
	if action, ok := strings.CutPrefix(strings.ToLower(name), keysTable+"."); ok {
		return s.setKeys(action, e.values)
	}
	text := strings.TrimSpace(strings.Join(e.values, ", "))
	if e.list {
		text = "[" + text + "]"
	}
	switch normal(name) {
	case "volume":
		if s.Volume, err = strconv.Atoi(strings.TrimSuffix(text, "%")); err != nil || s.Volume < 0 || s.Volume > MaxVolume {
			err = fmt.Errorf("volume %s is not a whole number from 0 to %d", quote(text), MaxVolume)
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
		err = fmt.Errorf("there is no setting %s: use volume, theme, glyphs, animation, roster, bell, preset or a [keys] table", quote(name))
	}
	return err
}

func actions() (all []keys.Action) {
	for _, binding := range Default().KeyMap().Bindings() {
		all = append(all, binding.Action)
	}
	return all
}

func (s *Settings) setKeys(name string, values []string) error {
	action, err := choose("action", name, actions())
	if err != nil {
		return err
	}
	bound := []keys.Key{}
	for _, value := range values {
		key, err := s.freeKey(value)
		if err != nil {
			return err
		}
		if !slices.Contains(bound, key) {
			bound = append(bound, key)
		}
	}
	if s.Keys == nil {
		s.Keys = keys.Overrides{}
	}
	s.Keys[action] = bound
	return nil
}

func (s *Settings) freeKey(text string) (keys.Key, error) {
	key, err := keys.Parse(shorten(text))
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
	return "", fmt.Errorf("%s %s is not one of %s", what, quote(text), list(choices))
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
