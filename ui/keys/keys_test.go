package keys

import (
	"testing"

	"knell/game/view"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/levels/grid"
)

func TestEveryPresetGivesEachActionKeysOfItsOwn(t *testing.T) {
	for _, preset := range Presets() {
		m := NewMap(preset, nil)
		for _, binding := range m.Bindings() {
			assert.NotEmpty(t, binding.Keys, "%s: %s", preset, binding.Action)
			for _, key := range binding.Keys {
				assert.Equal(t, binding.Action, m.Action(key), "%s: %s", preset, key)
				parsed, err := Parse(string(key))
				require.NoError(t, err)
				assert.Equal(t, key, parsed)
			}
		}
	}
}

func TestAKeyGivenToOneActionLeavesTheOther(t *testing.T) {
	m := NewMap(Knell, Overrides{Explore: {"x"}})
	assert.Equal(t, Explore, m.Action("x"))
	assert.Empty(t, m.Action("o"))
	assert.Equal(t, "(no key)", m.Name(Look))
}

func TestStepsAndRunsGoTheWayTheirKeysLie(t *testing.T) {
	m := NewMap(Knell, nil)
	for i, keys := range [][]Key{
		{"y", "7", Home}, {"k", "8", Up}, {"u", "9", PgUp}, {"h", "4", Left}, {".", "5"},
		{"l", "6", Right}, {"b", "1", End}, {"j", "2", Down}, {"n", "3", PgDn},
	} {
		for _, key := range keys {
			step, run := m.Action(key).Direction()
			assert.Equal(t, grid.Pt(i%3-1, i/3-1), step, key)
			assert.False(t, run)
		}
	}
	step, run := m.Action(Of(tcell.NewEventKey(tcell.KeyLeft, 0, tcell.ModCtrl))).Direction()
	assert.Equal(t, grid.Pt(-1, 0), step)
	assert.True(t, run)
}

func TestParseForgivesSpelling(t *testing.T) {
	for text, want := range map[string]Key{
		"TAB": Tab, "ctrl-p": "Ctrl+P", "Shift + up": "Shift+Up", "shift+a": "A", "Page Up": PgUp,
		" ": Space, "space": Space, "f5": "F5", "é": "é", "-": "-",
	} {
		key, err := Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, key)
	}
	for _, text := range []string{"", "xy", "Alt+x", "\x1b"} {
		_, err := Parse(text)
		assert.Error(t, err, "%q", text)
	}
}

func TestNoBindingsPutAStepOnAListOrLeaveNoWayToConfirm(t *testing.T) {
	wasd := Overrides{"north": {"w"}, "west": {"a"}, "south": {"s"}, "east": {"d", "!"}}
	for _, preset := range Presets() {
		for _, own := range []Overrides{nil, wasd} {
			m := NewMap(preset, own)
			for slot := range view.PackSize {
				assert.NotEmpty(t, m.Letter(slot))
				assert.False(t, m.Action(m.Letter(slot)).Steps(), "%s: %s", preset, m.Letter(slot))
			}
			assert.Equal(t, Confirm, m.Action(Key(m.Name(Confirm))))
		}
	}
}

func TestEachVerbHasAKeyOfItsOwnThatIsNoStep(t *testing.T) {
	for _, own := range []Overrides{nil, {"north": {"w"}, "west": {"a"}, "south": {"s"}, "east": {"d"}}} {
		m, taken := NewMap(Knell, own), map[Key]bool{}
		for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
			key := m.VerbKey(verb)
			assert.False(t, taken[key] || m.Action(key).Steps(), "%s: %s", verb, key)
			taken[key] = true
		}
	}
}
