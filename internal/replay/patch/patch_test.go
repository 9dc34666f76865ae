package patch

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

type kind struct {
	Name string
	Tags []string
}

type state struct {
	Count int16
	ID    uint32
	Flag  bool
	Kind  *kind
	Grid  [4]uint8
	Lists [][]int8
}

const budget = 1 << 20

func TestEveryStateOfASeriesComesBack(t *testing.T) {
	schema, kinds := NewSchema[state](Comparable[uint8]()), []*kind{nil, {}, {"rat", []string{"small", "rat"}}}
	states := rapid.SliceOf(rapid.Custom(func(t *rapid.T) state {
		return state{
			rapid.Int16().Draw(t, "count"), rapid.Uint32().Draw(t, "id"), rapid.Bool().Draw(t, "flag"), rapid.SampledFrom(kinds).Draw(t, "kind"),
			rapid.Make[[4]uint8]().Draw(t, "grid"), rapid.SliceOf(rapid.SliceOf(rapid.Int8Range(-1, 1))).Draw(t, "lists"),
		}
	}))
	spell := func(s state) string { return fmt.Sprint(s.Count, s.ID, s.Flag, s.Kind, s.Grid, s.Lists) }
	rapid.Check(t, func(t *rapid.T) {
		series, encoder := states.Draw(t, "states"), schema.NewEncoder()
		var data []byte
		for i := range series {
			data = encoder.Append(data, &series[i])
		}
		decoder := schema.NewDecoder(data, encoder.Cost(), strings.Clone)
		var read []state // kept to the end, since their slices must not change
		for range series {
			s, err := decoder.Next()
			require.NoError(t, err)
			read = append(read, *s)
		}
		for i := range series {
			require.Equal(t, spell(series[i]), spell(read[i]))
		}
	})
}

func TestFieldsMayComeAndGoAndBeRenamed(t *testing.T) {
	type earlier struct {
		Gone *kind
		Kind *kind
		Name string
	}
	type later struct {
		Added int
		Title string `stored:"Name"`
		Kind  *kind
	}
	rat := &kind{Name: "rat"}
	data := NewSchema[earlier]().NewEncoder().Append(nil, &earlier{rat, rat, "rat"})
	read, err := NewSchema[later]().NewDecoder(data, budget, strings.Clone).Next()
	require.NoError(t, err)
	assert.Equal(t, &later{Title: "rat", Kind: rat}, read)
}

func TestWhatDoesNotFitIsRefused(t *testing.T) {
	for what, c := range map[string]struct {
		field string
		patch any
	}{
		"too large a number":       {"Count", 1 << 15},
		"a negative ID":            {"ID", -1},
		"another type":             {"Flag", 1},
		"an undefined pointer":     {"Kind", 1},
		"an index past the end":    {"Lists", []any{1, 1, []any{0}}},
		"too long a list":          {"Lists", []any{longestList + 1}},
		"more than the budget has": {"Lists", []any{longestList}},
	} {
		data, err := cbor.Marshal(record{Texts: []string{c.field}, Patch: []any{0, c.patch}})
		require.NoError(t, err)
		_, err = NewSchema[state]().NewDecoder(data, 1000, strings.Clone).Next()
		require.ErrorIs(t, err, ErrInvalid, what)
	}
}
