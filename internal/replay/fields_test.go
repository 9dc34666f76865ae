package replay

import (
	"bytes"
	"encoding"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay/patch"
)

// fill gives every field of a value something other than zero.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			fill(field)
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case reflect.Array:
		fill(v.Index(0))
	case reflect.String:
		v.SetString("some/text")
	case reflect.Bool:
		v.SetBool(true)
	default:
		number := map[string]int{"int32": '!', "uint8": '!', "StatusSet": 4}[v.Type().Name()]
		v.Set(reflect.ValueOf(max(number, 1)).Convert(v.Type()))
	}
}

func replayOf(t *testing.T, f Frame) *Frame {
	t.Helper()
	var recorder Recorder
	recorder.Record(f)
	data, err := Encode(Header{}, Compress(recorder.Chunks()))
	require.NoError(t, err)
	read, err := open(t, data).Cursor().Seek(0)
	require.NoError(t, err)
	return read
}

func TestEveryFieldOfAFrameIsRecorded(t *testing.T) {
	var full storedFrame
	fill(reflect.ValueOf(&full).Elem())
	f := Frame{Command: full.Command, Hash: full.Hash, View: &full.View, Events: full.Events}
	assert.Equal(t, &f, replayOf(t, f))
	assert.Len(t, hues, int(view.Hues))
}

// visit calls each for a type, and for every type within it.
func visit(t reflect.Type, each func(reflect.Type)) {
	switch each(t); t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			visit(field.Type, each)
		}
	case reflect.Pointer, reflect.Slice, reflect.Array:
		visit(t.Elem(), each)
	default:
	}
}

func isEnumeration(t reflect.Type) bool { return t.Kind() == reflect.Uint8 && t.PkgPath() != "" }

func TestNoEnumerationIsStoredByItsNumber(t *testing.T) {
	visit(reflect.TypeFor[storedFrame](), func(typ reflect.Type) {
		hasRule := slices.ContainsFunc(rules, func(rule patch.Rule) bool { return rule.Type == typ })
		assert.False(t, isEnumeration(typ) && !hasRule, "%v needs a row in rules", typ)
	})
	visit(reflect.TypeFor[view.Command](), func(typ reflect.Type) {
		assert.False(t, isEnumeration(typ) && !typ.Implements(reflect.TypeFor[encoding.TextMarshaler]()), "%v needs a MarshalText, or to be a string", typ)
	})
}

// A field is stored under its name, and an enumeration's zero is not stored at all, so a change to either would misread old files.
func TestWhatHasBeenStoredKeepsItsName(t *testing.T) {
	const path = "testdata/fields.txt"
	var names []string
	visit(reflect.TypeFor[storedFrame](), func(typ reflect.Type) {
		if zero, ok := reflect.TypeAssert[fmt.Stringer](reflect.Zero(typ)); ok && isEnumeration(typ) {
			names = append(names, fmt.Sprintf("%s(0)=%s", typ.Name(), zero))
		}
		if typ.Kind() == reflect.Struct {
			for field := range typ.Fields() {
				names = append(names, typ.Name()+"."+patch.FieldName(field))
			}
		}
	})
	listed, err := os.ReadFile(path)
	require.NoError(t, err)
	for name := range strings.FieldsSeq(string(listed)) {
		assert.True(t, slices.Contains(names, name), "%s: give a renamed field a `stored` tag, or take a retired one out of %s", name, path)
	}
	if slices.Sort(names); *rerecord && !t.Failed() {
		require.NoError(t, os.WriteFile(path, []byte(strings.Join(slices.Compact(names), "\n")+"\n"), 0o644))
	}
}

func TestNoWordingIsStored(t *testing.T) {
	var wording []string
	r := open(t, record(t, game.Setup{Seed: 1}, 200, func(f *Frame) {
		wording = append(wording, f.View.Region.Name, f.View.Region.Text, f.View.Hero.Pack[0].Kind.Text, f.View.Hero.Blow.Verb)
		for _, m := range f.View.Monsters {
			wording = append(wording, m.Kind.Text)
		}
	}))
	chunk, err := r.chunks[0].expand()
	require.NoError(t, err)
	slices.Sort(wording)
	require.Greater(t, len(slices.Compact(slices.Clone(wording))), 4, "a monster was met")
	for _, text := range slices.Compact(wording) {
		assert.False(t, bytes.Contains(chunk.Data, []byte(text)), text)
	}
}

func TestARetiredKindKeepsItsFiguresAndIsCalledByItsID(t *testing.T) {
	g, err := game.New(game.Setup{Seed: 1})
	require.NoError(t, err)
	v := g.View().Clone()
	moves := []view.Move{{ID: "tail-whip", Of: "bog-newt", Range: 3}}
	v.Monsters = []view.Monster{{Max: 1, Kind: &view.MonsterKind{Health: 7, Kind: view.Kind{ID: "bog-newt", Moves: moves}}}}
	kind := replayOf(t, Frame{View: v}).View.Monsters[0].Kind
	assert.Equal(t, "bog newt 7, tail whip 3", fmt.Sprintf("%s %d, %s %d", kind.Name, kind.Health, kind.Moves[0].Name, kind.Moves[0].Range))
}

func TestAnEditIsStoredByItsID(t *testing.T) {
	assert.Contains(t, string(storeCommand(view.Command{Verb: view.Edit, Edit: view.RestEdit})), `"Edit":"rest"`)
	later, ok := loadCommand([]byte(`{"Verb":"edit","Edit":"trill"}`))
	assert.True(t, ok, "a later release's verb does not spoil its replay")
	assert.Equal(t, view.Command{Verb: view.Edit}, later)
}
