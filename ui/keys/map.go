package keys

import (
	"slices"
	"strings"

	"knell/levels/grid"
	"knell/ui/command"
)

// Preset names a set of bindings.
type Preset string

// The presets.
const (
	Knell   Preset = "knell"
	Brogue  Preset = "brogue"
	NetHack Preset = "nethack"
)

// Presets lists the presets, the default first.
func Presets() []Preset { return []Preset{Knell, Brogue, NetHack} }

// Overrides gives some actions other keys, in place of their own.
type Overrides map[Action][]Key

func (p Preset) overrides() Overrides {
	overrides := Overrides{}
	for _, row := range command.All() {
		if names := map[Preset]string{Brogue: row.Brogue, NetHack: row.NetHack}[p]; names != "" {
			overrides[Action(row.Name)] = split(names)
		}
	}
	return overrides
}

// Map says what each key does. A key does one thing at most.
type Map struct {
	bindings []Binding
	actions  map[Key]Action
	letters  []Key
}

// NewMap returns a preset's bindings, with a player's own on top. A key that is
// given to an action is taken from whichever had it.
func NewMap(preset Preset, own Overrides) *Map {
	m := &Map{bindings: defaults(), actions: map[Key]Action{}}
	m.override(preset.overrides())
	m.override(own)
	for _, binding := range m.bindings {
		for _, key := range binding.Keys {
			m.actions[key] = binding.Action
		}
	}
	m.keepConfirm()
	m.letters = slices.DeleteFunc(split(listKeys), func(k Key) bool {
		return m.actions[k].Steps() || m.actions[Key(strings.ToUpper(string(k)))].Steps()
	})
	return m
}

func (m *Map) override(overrides Overrides) {
	for i := range m.bindings {
		keys, ok := overrides[m.bindings[i].Action]
		if !ok {
			continue
		}
		for j := range m.bindings {
			m.bindings[j].Keys = slices.DeleteFunc(m.bindings[j].Keys, func(k Key) bool { return slices.Contains(keys, k) })
		}
		m.bindings[i].Keys = slices.Clone(keys)
	}
}

// Action returns what a key does, or "".
func (m *Map) Action(k Key) Action { return m.actions[k] }

// Bindings lists every action, for reading only.
func (m *Map) Bindings() []Binding { return m.bindings }

// Commands lists the actions that are neither steps nor runs, for reading only.
func (m *Map) Commands() []Binding { return m.bindings[:len(m.bindings)-2*len(grid.Directions)] }

// Keys returns an action's keys, for reading only.
func (m *Map) Keys(a Action) []Key {
	for i := range m.bindings {
		if m.bindings[i].Action == a {
			return m.bindings[i].Keys
		}
	}
	return nil
}

// Name returns the key to suggest for an action.
func (m *Map) Name(a Action) string {
	if keys := m.Keys(a); len(keys) > 0 {
		return string(keys[0])
	}
	return "(no key)"
}

// Names returns all of an action's keys, with spaces between.
func (m *Map) Names(a Action) string {
	var b strings.Builder
	b.WriteString(m.Name(a))
	for i, key := range m.Keys(a) {
		if i > 0 {
			b.WriteString(" " + string(key))
		}
	}
	return b.String()
}
