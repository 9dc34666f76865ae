package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knell/ui/keys"
	"knell/ui/theme"
)

// field is a setting as it is written. The value of an action with no keys of its own is empty.
type field struct {
	name  []string
	value string
}

// fields lists every setting, always in the same order.
func (s Settings) fields() []field {
	all := []field{
		{[]string{"volume"}, strconv.Itoa(s.Volume)},
		{[]string{"theme"}, strconv.Quote(string(s.Theme))},
		{[]string{"glyphs"}, strconv.Quote(string(s.Glyphs))},
		{[]string{"animation"}, strconv.FormatBool(s.Animation)},
		{[]string{"roster"}, strconv.FormatBool(s.Roster)},
		{[]string{"bell"}, strconv.FormatBool(s.Bell)},
		{[]string{"preset"}, strconv.Quote(string(s.Preset))},
	}
	for _, action := range actions() {
		f := field{name: []string{keysTable, string(action)}}
		if bound, own := s.Keys[action]; own {
			quoted := make([]string, len(bound))
			for i, key := range bound {
				quoted[i] = strconv.Quote(string(key))
			}
			f.value = "[" + strings.Join(quoted, ", ") + "]"
		}
		all = append(all, f)
	}
	return all
}

// template is the text of a new file, which explains itself.
func template() string {
	var text strings.Builder
	fmt.Fprintf(&text, "# Knell's settings. The settings screen changes only the values in this file.\n# volume: 0 to %d\n", MaxVolume)
	fmt.Fprintf(&text, "# theme: %s\n# glyphs: %s\n# preset: %s\n", list(theme.Names()), list(AllGlyphs()), list(keys.Presets()))
	text.WriteString("# Under [keys], give an action keys of its own: explore = [\"e\", \"Ctrl+E\"]\n\n")
	for _, f := range Default().fields() {
		if f.value != "" {
			fmt.Fprintf(&text, "%s = %s\n", f.name[0], f.value)
		}
	}
	return text.String()
}

// update makes a player's change, from one Settings to another, in text that may have been edited since they read it.
func update(text string, from, to Settings) (string, error) {
	written, err := parse(text)
	if err != nil {
		return "", err
	}
	old, changed := from.fields(), to.fields()
	// A key that the player has just given to an action is taken from any that the text has given it to.
	var given []keys.Key
	for action, bound := range to.Keys {
		if !slices.Equal(bound, from.Keys[action]) {
			given = append(given, bound...)
		}
	}
	kept := written
	kept.Keys = released(written.Keys, given...)

	present := written.fields()
	for i, f := range kept.fields() {
		if changed[i].value != old[i].value {
			f = changed[i]
		}
		if f.value == present[i].value {
			continue
		}
		d, err := scan(text)
		if err != nil {
			return "", err
		}
		text = d.with(f.name, f.value)
	}
	_, err = parse(text) // What could not be loaded is never saved.
	return text, err
}
