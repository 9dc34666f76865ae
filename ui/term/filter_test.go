package term

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/require"
)

func FuzzFilter(f *testing.F) {
	for _, seed := range []string{
		"a\r\n", "\x1b[1;2A", "\x1bOq", "\x1b\x1b[A", "\x1b[<35;3;4M", "\x1b[M jk", "\x1b[200~j\x1b[201~", "\x1b]0;j\a",
		"\x1b[[A", "\x1b[7$", "\x1b[57399;2u", "\x1b[24;5~", "\xe9ж\x9bA", "\x1b[74;36;106;1;0;9_",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var whole, split filter
		var pieces []string
		tokens := slices.Clone(whole.feed(data))
		for i := range data {
			pieces = append(pieces, split.feed(data[i:i+1])...)
			require.LessOrEqual(t, len(split.held), longestKey)
		}
		require.Equal(t, strings.Join(tokens, " "), strings.Join(pieces, " "), "how input is split does not matter")

		tokens = append(tokens, whole.expire()...)
		require.LessOrEqual(t, len(tokens), len(data))
		whole.expire()
		require.Equal(t, []string{"j"}, whole.feed([]byte("j")), "silence ends any sequence")

		// The reader would block if tcell made two events of a token.
		events := make(chan tcell.Event, 2)
		parser := tcell.NewInputProcessor(events)
		for _, token := range tokens {
			parser.ScanUTF8([]byte(token))
			require.LessOrEqual(t, len(events), 1, "%q", token)
			if len(events) == 0 {
				continue
			}
			if key, ok := (<-events).(*tcell.EventKey); ok {
				require.Zero(t, key.Modifiers()&tcell.ModAlt, "%q", token)
			}
		}

		if !strings.Contains(string(data), pasteEnd) {
			require.Empty(t, new(filter).feed([]byte("\x1b[200~"+string(data)+pasteEnd)), "pasted text never acts")
		}
	})
}
