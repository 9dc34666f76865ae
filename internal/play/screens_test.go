package play

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/content"
	"knell/game/view"
	"knell/internal/profile"
	"knell/internal/testsize"
	"knell/levels"
	"knell/levels/grid"
	"knell/ui/canvas"
	"knell/ui/manual"
	"knell/ui/theme"
)

// wgl4 is the part of the WGL4 set, beyond Latin-1, that a game could want.
const wgl4 = "ΩΘΦΣπ•…‹›‼†‡←↑→↓↔↕∞≈≠≡≤≥⌂⌐⌠⌡─│┌┐└┘├┤┬┴┼═║╫╪╬▀▄█▌▐░▒▓■□▪▫▬▲►▼◄◊○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫"

// check fails unless the screen keeps to its glyphs and has somewhere to rest the cursor.
func (r *rig) check() {
	width, height := r.screen.Size()
	for y := range height {
		for _, cell := range r.screen.Row(y) {
			own := cell.Rune == canvas.RightHalf || slices.Contains(r.typed, cell.Rune)
			if cell.Rune >= utf8.RuneSelf && !own && (r.terminal.ascii || cell.Rune > 'ÿ' && !strings.ContainsRune(wgl4, cell.Rune)) {
				require.Failf(r.tb, "a glyph is outside its set", "%q\n%s", cell.Rune, r.screen)
			}
		}
	}
	if _, _, shown := r.screen.Cursor(); !shown && width >= 80 && height >= 24 {
		require.Fail(r.tb, "the cursor is hidden", r.screen.String())
	}
}

const showroom = `
	#
	#.C...:;",~{=}0|\+&
	#.@P..r.^.!).6248<_
	#.B...............>
`

// everyScreen gives for each screen the keys that open it, and something that it shows.
var everyScreen = []struct {
	title      bool
	keys, text string
}{
	{true, "", "Descend as"}, {true, "a", "Choose a kit"}, {true, "t", "Lesson"}, {true, "c", "nothing yet"},
	{false, "", "Depth 1"}, {false, "\x1b", "Sound: off: a test"}, {false, "\x1b↓\r", "Actions"},
	{false, "i", "Pack 6/16"}, {false, "id", "Drink"}, {false, "d", "Drop what?"}, {false, "ti", "1 to the pallbearer"},
	{false, "ag", "Hold works on"}, {false, "ed", "Delay the"}, {false, "eq", "Cue your blow"}, {false, "x", "Pallbearer"}, {false, "T", "Timeline"}, {false, "m", "Messages"},
	{false, "G", "Go to"}, {false, "C", "Codex"}, {false, "=", "Volume"}, {false, "=↓↓↓↓↓↓↓\r", "Press the new key"},
	{false, "?", "Explore"}, {false, "?\t", "molten bronze"}, {false, "?\t\t", "ticks"}, {false, "?hh", "Right-click"},
	{false, "@", "Character"}, {false, "jc", "Workbench"}, {false, "jc\r", "Cut it into"}, {false, "jf", "choose it"}, {false, "k", "Casket"},
	{false, "Q", "Abandon this run?"}, {false, "Q!", "You abandoned"},
	{false, strings.Repeat(".", 30) + "!", "You died"},
}

func TestEveryScreenOnEveryTerminalAndThroughResizing(t *testing.T) {
	for i, depth := range []canvas.Depth{canvas.NoColour, canvas.Colours16, canvas.Colours256, canvas.TrueColour} {
		for _, screen := range everyScreen {
			terminal, player := newTerminal(), newPlayer(floor(t, "bender", showroom))
			terminal.depth, terminal.ascii, player.Settings.Theme = depth, i%2 == 0, theme.Names()[i%3]
			if screen.title {
				player.Start = nil
			}
			r := newRig(t, terminal, player)
			if r.press(screen.keys); screen.text == "You died" {
				r.pressUntil(".!", screen.text)
			}
			before := r.screen.String()
			for _, terminal.size = range []image.Point{{120, 40}, {100, 34}, {300, 80}} {
				r.settle()
				r.shows(screen.text)
				r.check()
			}
			terminal.size = image.Pt(60, 20)
			r.settle()
			r.press("\x1bl\r")
			r.shows("Knell needs 80x24")
			terminal.size = image.Pt(80, 24)
			r.settle()
			r.check()
			assert.Equal(t, before, r.screen.String(), "after %q", screen.keys)
		}
	}
}

func TestEveryKindIsDescribedAndDrawn(t *testing.T) {
	codex, met := game.Codex(), &view.Met{}
	for _, kind := range codex.Monsters {
		met.Monsters = append(met.Monsters, kind.ID)
	}
	for _, kind := range codex.Items {
		met.Items = append(met.Items, kind.ID)
	}
	for _, kind := range codex.Traps {
		met.Traps = append(met.Traps, kind.ID)
	}
	entries, total := manual.Entries(met, codex)
	require.Len(t, entries, total)
	for _, entry := range entries {
		for _, paragraph := range entry.Body {
			assert.NotRegexp(t, `[^ -~]|[#${}]|  |\b0 (tile|tick|damage)|: \.`, paragraph.String(), entry.Title)
		}
	}
	for _, ascii := range []bool{false, true} {
		terminal, player := newTerminal(), newPlayer(nil)
		terminal.ascii, player.Profile = ascii, &profile.Profile{Met: met}
		r := newRig(t, terminal, player)
		r.press("c")
		r.shows("Hasten (1 beat)")
		for _, entry := range append(manual.Reference(codex), entries...) {
			r.shows(entry.Title[1:])
			r.check()
			r.press("↓")
		}
	}
}

func randomEvent(rng *rand.Rand, size image.Point) tcell.Event {
	const common = "hjklyubnhjklyubnHJKLYUBN.zo\t\t\t\r\r\r\x1b\x1b\x1b>>GvrcgiatfdxTmC?= acdfgi@!eeeddqwsp1é漢"
	switch roll := rng.IntN(20); {
	case roll < 14:
		return key([]rune(common)[rng.IntN(utf8.RuneCountInString(common))])
	case roll < 15:
		return tcell.NewEventKey(tcell.Key(rng.IntN(int(tcell.KeyF12))), rng.Int32N(256), tcell.ModMask(rng.IntN(4)))
	default:
		buttons := [...]tcell.ButtonMask{0, 0, 0, tcell.ButtonPrimary, tcell.ButtonPrimary, tcell.ButtonSecondary, tcell.WheelUp, tcell.WheelDown}
		return tcell.NewEventMouse(rng.IntN(size.X+4)-2, rng.IntN(size.Y+4)-2, buttons[rng.IntN(len(buttons))], 0)
	}
}

func TestRandomKeysMouseAndResizes(t *testing.T) {
	const eventsEach = 500
	sizes := []image.Point{{80, 24}, {80, 24}, {81, 25}, {100, 34}, {120, 40}, {119, 24}, {80, 60}, {200, 50}, {79, 24}, {1, 1}}
	turns := 0
	for seed := range uint64(testsize.Pick(10_000, 100_000) / eventsEach) {
		rng := rand.New(rand.NewPCG(seed, 0))
		depth := 1 + int(seed)%game.Floors
		terminal, player := newTerminal(), newPlayer(&game.Setup{
			Seed: seed, Kit: game.Kits()[rng.IntN(len(game.Kits()))].ID, Depth: depth, Floor: levels.Generate(content.FloorAt(depth).Spec, rng),
		})
		terminal.depth, terminal.ascii, player.NoAnimation = canvas.Depth(rng.IntN(4)), rng.IntN(2) == 0, rng.IntN(4) > 0
		r := newRig(t, terminal, player)
		r.seeds = rng.Uint64
		first := r.run
		for range eventsEach {
			if rng.IntN(40) == 0 {
				terminal.size = sizes[rng.IntN(len(sizes))]
				r.send(tcell.NewEventResize(terminal.Size()))
			} else {
				r.send(randomEvent(rng, terminal.size))
			}
			r.check()
		}
		turns += first.View().Turn
	}
	assert.Greater(t, turns, testsize.Pick(500, 5000), "the keys should get as far as playing")
}

func TestNoEntityLooksLikeTheGround(t *testing.T) {
	codex := game.Codex()
	for _, ascii := range []bool{false, true} {
		look := theme.New(theme.Dark, canvas.NoColour, ascii)
		ground := []rune{look.Glyph(theme.MarkGlyph), theme.HeardGlyph}
		for _, cells := range look.Land("") {
			ground = append(ground, cells[theme.Lit].Rune)
		}
		for cloud := grid.Fire; cloud < grid.Clouds; cloud++ {
			ground = append(ground, look.Cloud(cloud).Rune)
		}
		check := func(kind view.Kind) {
			glyph, _ := look.Sprite(kind.Render)
			assert.NotContains(t, ground, glyph, kind.ID)
		}
		for _, kind := range codex.Monsters {
			check(kind.Kind)
		}
		for _, kind := range codex.Items {
			check(kind.Kind)
		}
	}
}
