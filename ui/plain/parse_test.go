package plain

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/command"
	"knell/ui/keys"
	"knell/ui/words"
)

func TestEveryWayOfTypingACommandMeansTheSame(t *testing.T) {
	hero := grid.Pt(4, 3)
	for wanted, forms := range map[view.Command][]string{
		{Verb: view.Step, At: hero.Shift(0, -1)}: {"n", "N", "north", " NORTH  ", "k", "8", "go north", "1 north", "north."},
		{Verb: view.Step, At: hero.Shift(0, 1)}:  {"s", "South", "j", "2"},
		{Verb: view.Step, At: hero.Shift(1, 1)}:  {"se", "SE", "south-east", "southeast", "south east", "3"},
		{Verb: view.Wait, At: hero}:              {".", "5", "wait", "WAIT", "\twait\t"},
		{Verb: view.Listen, At: hero}:            {"z", "Z", "listen"},
		{Verb: view.Knock, At: hero}:             {"r", "R", "knock"},
		{Verb: view.Drop, Slot: 3, At: hero}:     {"d f", "D F", "drop stones", "drop 5 stones", "drop a stone", "Drop the Stone", "d;f", "drop;sto"},
		{Verb: view.Drop, Slot: 2, At: hero}:     {"drop tonic of mending", "drop mend", "drop tonics"},
		{Verb: view.Use, Slot: 1, At: hero}:      {"a c", "remove mail", "use;c"},
		{Verb: view.Throw, Slot: 3, At: hero.Shift(3, -1)}: {
			"t f 3e1n", "T F 3E1N", "throw stone at 3 east, 1 north", "f 1 north 3 east", "throw;stone;3e 1n", "throw stone;3x;1ne2e",
		},
	} {
		for _, form := range forms {
			p := sit(t, drawn(t, hall), "fighter")
			p.types(strings.Split(form, ";")...)
			assert.Equal(t, []view.Command{wanted}, p.game.taken, form)
		}
	}
}

func TestEveryFullScreenKeyHasItsCommand(t *testing.T) {
	p := sit(t, drawn(t, hall), "fighter")
	for _, binding := range p.s.Keys.Commands() {
		for _, key := range binding.Keys {
			c, _ := p.s.resolve([]string{string(key)})
			require.NotNil(t, c, key)
			if slices.Contains([]keys.Key{"e", "s", "p", "P"}, key) { // the compass, and preview
				c = p.s.named(command.Named(string(binding.Action)).Name)
			}
			assert.Equal(t, binding.Action, c.action, key)
		}
	}
	assert.Equal(t, "There is no enemy in sight.", p.types("\t"))

	p.s.Keys = keys.NewMap(keys.Brogue, nil)
	assert.Contains(t, p.types("help explore"), "Explore, or x:")
}

func TestASlipCostsNoTurnAndSuggestsWhatWasMeant(t *testing.T) {
	p := sit(t, drawn(t, duel), "fighter")
	for slip, wanted := range map[string]string{
		"epxlore":                "Did you mean explore?",
		"nroth":                  "Did you mean north?",
		"timel":                  "Did you mean timeline?",
		"xyzzy":                  "Type help for a list.",
		"news":                   "Did you mean new?",
		"wait 5":                 "Type wait by itself",
		"drink tonci":            "Did you mean tonic?",
		"drink sword":            "You cannot drink the sword.",
		"wield sword":            "You already wield the sword.",
		"drop sword east":        `"east" is not understood`,
		"throw stone palbearer":  "Did you mean pallbearer?",
		"throw stone m7":         `You know of no "m7"`,
		"throw stone 900e":       "beyond the edge",
		"use fork 40":            "No job has the number 40.",
		"close":                  "no open door",
		"preview quit":           "Only a move or an action",
		"help tmie":              "Did you mean time?",
		"volume 101":             "from 0 to 100",
		"\x1b[A":                 "not text",
		"wait\u202e":             "not text",
		strings.Repeat("e", 201): "over 200 characters",
	} {
		assert.Contains(t, p.types(slip), wanted, slip)
	}
	assert.Contains(t, p.types("use", "k"), "also a step")
	assert.Zero(t, p.turn())
}

func TestEveryPlaceThatIsSaidCanBeTypedBack(t *testing.T) {
	for _, from := range []grid.Point{grid.Pt(1, 1), grid.Pt(grid.Width-2, 1), grid.Pt(1, grid.Height-2), grid.Pt(40, 9)} {
		for i := range grid.Area {
			to := grid.PointAt(i)
			offset, ok := parseOffset(strings.Fields(words.Offset(from, to)))
			require.True(t, to == from || ok && from.Add(offset) == to, "from %v to %v", from, to)
		}
	}
}

func TestAnyLinesGetAnswersInPlainText(t *testing.T) {
	vocabulary := strings.Fields(`yes no n s e w se 3e2n 0n 1 2 -1 a b c d e f m1 m i1 t1 x1 j1 toll stone fork tonic door here the . , > T H % é sneak`)
	for _, c := range commands() {
		vocabulary = append(vocabulary, c.names[0])
	}
	rapid.Check(t, func(rt *rapid.T) {
		h := &host{}
		h.setup.Seed = rapid.Uint64Range(0, 20).Draw(rt, "seed")
		p := sit(t, h, rapid.SampledFrom([]string{"", "fighter", "trapper", "bender"}).Draw(rt, "kit"))
		word := rapid.OneOf(rapid.SampledFrom(vocabulary), rapid.SampledFrom(vocabulary), rapid.StringN(1, 4, -1))
		for _, typed := range rapid.SliceOfN(rapid.SliceOfN(word, 1, 3), 40, 80).Draw(rt, "lines") {
			text := strings.Join(typed, " ")
			answer := p.types(text)
			require.True(rt, answer != "" || p.s.done || strings.TrimSpace(text) == "", "no answer to %q", text)
			require.False(rt, strings.ContainsFunc(answer, func(c rune) bool { return c != '\n' && !unicode.IsGraphic(c) }), answer)
		}
	})
}

func TestInputAsPeopleSaveItPlaysAlike(t *testing.T) {
	play := func(input string) (string, int) {
		var out strings.Builder
		h := drawn(t, hall)
		Play(t.Context(), strings.NewReader(input), &out, h.config("fighter"))
		return out.String(), h.game.View().Turn
	}
	clean, turns := play("north\nwait\nstatus\n")
	require.Equal(t, 2, turns)
	for _, input := range []string{
		"north\r\nwait\r\nstatus\r\n", "north\rwait\rstatus\r", "\ufeffNorth \n\n\u00a0wait\nSTATUS",
		"nx\x7forth\nwait\nstatus\nwai\x03t\nwait\n", "north\nwait\nstatus\nquit\nwait\n",
	} {
		out, _ := play(input)
		assert.Equal(t, clean, out, "%q", input)
	}
	out, turns := play(strings.Repeat("e ", 1<<20) + "\n\xff\nwait\n")
	assert.Equal(t, 1, turns)
	assert.Equal(t, 2, strings.Count(out, "it was ignored"))
}

func TestPlayEndsWithItsContextOrItsOutput(t *testing.T) {
	in, typing := io.Pipe()
	defer typing.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	Play(ctx, in, &out, drawn(t, hall).config(""))
	assert.Contains(t, out.String(), "Knell.")

	reading, closed := io.Pipe()
	require.NoError(t, reading.Close())
	h := drawn(t, hall)
	Play(t.Context(), strings.NewReader("wait\n"), closed, h.config("fighter"))
	assert.Empty(t, h.game.taken, "nothing is played unheard")
}
