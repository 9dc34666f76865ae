package term_test

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
	"knell/ui/term"
)

// typist types at a terminal on a fake clock.
type typist struct {
	*term.Terminal
	press func(string)
}

func withTypist(t *testing.T, test func(*testing.T, typist), environ ...string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		l := newLine(io.Discard)
		terminal, err := term.Open(l, environ, 80, 24)
		require.NoError(t, err)
		defer terminal.Close()
		synctest.Wait() // tcell's parser learns the window's size on a goroutine.
		test(t, typist{terminal, l.press})
	})
}

// heard types each piece after a gap, then lets every wait run out, and describes the events that came.
func (ty typist) heard(gap time.Duration, pieces ...string) string {
	for _, piece := range pieces {
		ty.press(piece)
		time.Sleep(gap)
	}
	var events []string
	for {
		select {
		case event := <-ty.Events():
			events = append(events, describe(event))
		case <-time.After(time.Minute):
			return strings.Join(events, " ")
		}
	}
}

func bytewise(keys string) (pieces []string) {
	for i := range len(keys) {
		pieces = append(pieces, keys[i:i+1])
	}
	return pieces
}

func TestKeys(t *testing.T) {
	const numpad = "End Down PgDn Left 5 Right Home Up PgUp"
	const arrows = "Shift+Up Shift+Down Shift+Right Shift+Left"
	for name, c := range map[string]struct{ sent, want string }{
		"plain":                {"a>5\r\t\x7f\x03", "a > 5 Enter Tab Backspace Ctrl+C"},
		"line ends":            {"\r\n\n\r", "Enter Enter Enter"},
		"xterm numpad":         {"^[F^[B^[6~^[D^[E^[C^[H^[A^[5~", numpad},
		"application cursors":  {"^OF^OB^[6~^OD^OE^OC^OH^OA^[5~", numpad},
		"Linux, PuTTY numpad":  {"^[4~^[B^[6~^[D^[G^[C^[1~^[A^[5~", numpad},
		"rxvt numpad":          {"^[8~^[B^[6~^[D^Ou^[C^[7~^[A^[5~", numpad},
		"kitty numpad":         {"^[57424u^[57420u^[57422u^[57417u^[57427u^[57418u^[57423u^[57419u^[57421u", numpad},
		"application keypad":   {"^Oq^Or^Os^Ot^Ou^Ov^Ow^Ox^Oy^Op^On^OM^Ok", "1 2 3 4 5 6 7 8 9 0 . Enter +"},
		"shifted xterm":        {"^[1;2A^[1;2B^[1;2C^[1;2D", arrows},
		"shifted rxvt":         {"^[a^[b^[c^[d", arrows},
		"shifted old Konsole":  {"^O2A^O2B^O1;2C^O1;2D", arrows},
		"shifted diagonals":    {"^[1;2H^[5;2~^[8$^[6$k", "Shift+Home Shift+PgUp Shift+End Shift+PgDn k"},
		"control arrows":       {"^[1;5A^Od", "Ctrl+Up Ctrl+Left"},
		"NumLock is no matter": {"^[1;129A", "Up"},
		"function keys":        {"^OP^[11~^[[A^[24~", "F1 F1 F1 F12"},
		"back tab":             {"^[Z^\t", "Backtab Backtab"},
		"Esc":                  {"^", "Esc"},
		"Esc twice":            {"^^", "Esc Esc"},
		"Esc three times":      {"^^^", "Esc Esc Esc"},
		"Esc, then the mouse":  {"^^[<35;3;4M", "Esc mouse(2,3,0)"},
		"Alt":                  {"^j^.^\r^ж^^[A^[1;3A^[5;3~k", "k"},
		"other alphabets":      {"жЛ漢", "ж Л 漢"},
		"Latin-1":              {"\xe9l\xfc\xe4j\xa3", "l j"},
		"8-bit sequences":      {"\x9bA\x9b99z\x8fq", "Up 1"},
		"mouse":                {"^[<0;10;5M^[<0;10;5m^[<64;1;1M", "mouse(9,4,1) mouse(9,4,0) mouse(0,0,256)"},
		"old mouse":            {"^[M j.^[M#j.", "mouse(73,13,1) mouse(73,13,0)"},
		"bad mouse":            {"^[<0;10M^[<0;0;0M^[<128;1;1M^[<0;99999999999;1M", ""},
		"replies":              {"^[?1;2c^[12;40R^[0n^[I^[O^[?2026;2$y^[>0;1c^[8;24;80t", ""},
		"strings":              {"^]11;rgb:1/2/3\ak^P1$rjj^\\l^_Gjj^\\", "k l"},
		"unknown":              {"^[99~^[5A^[1;2;3;4A^Oz^Nj^[106u^[27;5;106~", ""},
		"repeat count":         {"^[74;36;106;1;0;1000000_", ""},
		"broken":               {"^[1;\x00\xff2Ak^[1;^[B", "k Down"},
		"unfinished":           {"^[1;", ""},
		"oversized":            {"^[" + strings.Repeat("1;", 5000) + "Ak", "k"},
		"endless string":       {"^X" + strings.Repeat("j", 5000), ""},
		"Ctrl-C breaks in":     {"^]jj\x03^[1\x03", "Ctrl+C Ctrl+C"},
		"paste":                {"^[200~jj\r\x03^[A^[201^^[201~k", "k"},
		"unfinished paste":     {"^[200~jjj", ""},
	} {
		sent := strings.ReplaceAll(c.sent, "^", "\x1b")
		t.Run(name, func(t *testing.T) {
			withTypist(t, func(t *testing.T, ty typist) {
				t.Helper()
				assert.Equal(t, c.want, ty.heard(0, sent))
				assert.Equal(t, "x", ty.heard(0, "x"), "the next key")
				assert.Equal(t, c.want, ty.heard(20*time.Millisecond, bytewise(sent)...), "a byte at a time")
			})
		})
	}
}

func TestSlowLink(t *testing.T) {
	withTypist(t, func(t *testing.T, ty typist) {
		t.Helper()
		const gap = 300 * time.Millisecond
		assert.Equal(t, "Esc j", ty.heard(gap, "\x1b", "j"))
		assert.Equal(t, "Esc O", ty.heard(gap, "\x1b", "O"))
		assert.Equal(t, "PgUp", ty.heard(gap, "\x1b[", "5", "~"))
		assert.Equal(t, "Esc", ty.heard(gap, "\x1b", "[5", "~"), "the rest of a late sequence is no key")
		assert.Equal(t, "PgUp", ty.heard(gap, "\x1b", "[5", "~"), "and from then on Esc waits longer")
		assert.Empty(t, ty.heard(3*time.Second, "\x1b[200~jj", "kk", "ll\x1b", "[201~"))
	})
}

func TestDiscardDropsAWholeBacklogButNotTheWayOut(t *testing.T) {
	withTypist(t, func(t *testing.T, ty typist) {
		t.Helper()
		ty.press("j\x03")
		ty.Resize(90, 30)
		synctest.Wait()
		go ty.press(strings.Repeat("j", 5000))
		synctest.Wait()

		ty.Discard()
		assert.ElementsMatch(t, []string{"Ctrl+C", "resize(90,30)"}, strings.Fields(ty.heard(0)))
		assert.Equal(t, "k", ty.heard(0, "k"))
	})
}

func TestAFloodLosesNoKey(t *testing.T) {
	withTypist(t, func(t *testing.T, ty typist) {
		t.Helper()
		go ty.press(strings.Repeat("\x1b[A", 2000))
		time.Sleep(time.Minute)
		assert.Equal(t, strings.TrimSpace(strings.Repeat("Up ", 2000)), ty.heard(0))
	})
}

func TestOfMereMotionOnlyTheLatestArrives(t *testing.T) {
	withTypist(t, func(t *testing.T, ty typist) {
		t.Helper()
		sweep := strings.Repeat(ptytest.Hover(1, 1)+ptytest.Hover(2, 1), 5000)
		got := ty.heard(time.Second, sweep+ptytest.Hover(3, 4)+"k"+sweep+ptytest.Hover(5, 6))
		assert.Equal(t, "mouse(3,4,0) k mouse(5,6,0)", got)
	})
}

func TestInsideAMultiplexerEscAndTheNextKeyArriveApart(t *testing.T) {
	for name, c := range map[string]struct{ environ, answer string }{
		"tmux":            {"TERM=tmux-256color", ""},
		"tmux as screen":  {"TERM=screen TMUX=x", ""},
		"GNU screen":      {"TERM=screen", ""},
		"tmux, disguised": {"TERM=xterm-256color", "\x1b[>84;0;0c"},
	} {
		withTypist(t, func(t *testing.T, ty typist) {
			t.Helper()
			ty.heard(0, c.answer)
			for sent, want := range map[string]string{
				"^.": "Esc .", "^X": "Esc X", "^O": "Esc O", "^ж": "Esc ж", "^\r": "Esc Enter", "^^": "Esc Esc",
				"^^[A": "Esc Up", "^[1;3A": "Esc Up", "^[A": "Up",
			} {
				assert.Equal(t, want, ty.heard(0, strings.ReplaceAll(sent, "^", "\x1b")), "%s: %s", name, sent)
			}
		}, strings.Fields(c.environ)...)
	}
}
