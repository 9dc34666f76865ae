package widget

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/ui/canvas"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/words"
)

func newFrame(width, height int) *Frame {
	f := &Frame{Canvas: canvas.New(width, height), Theme: theme.New(theme.Dark, canvas.NoColour, true)}
	f.Begin()
	return f
}

func TestWrapFitsAndLosesOnlySpaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text words.Text
		for _, s := range rapid.SliceOf(rapid.StringMatching(`[aé漢 ]{0,30}`)).Draw(t, "phrases") {
			text = append(text, words.Plain.Say(s))
		}
		width, all := rapid.IntRange(2, 20).Draw(t, "width"), ""
		for _, line := range Wrap(nil, text, width) {
			require.LessOrEqual(t, Width(line.Text), width)
			all += line.Text.String()
		}
		require.Equal(t, strings.ReplaceAll(text.String(), " ", ""), strings.ReplaceAll(all, " ", ""))
	})
}

func TestWrapBreaksBetweenWords(t *testing.T) {
	f := newFrame(14, 3)
	f.Lines(f.Bounds(), theme.Page, Wrap(nil, words.Bad.Text("The rat bites.").Then(words.Good.Say("You kill the rat.")), 14))
	assert.Equal(t, "The rat bites.\nYou kill the\nrat.", f.String())
}

func TestWrapKeepsPunctuationWithItsWord(t *testing.T) {
	lines := Wrap(nil, words.Text{words.Plain.Say("a "), words.Strong.Say("tonic"), words.Plain.Say(".")}, 7)
	require.Len(t, lines, 2)
	assert.Equal(t, words.Text{words.Strong.Say("tonic"), words.Plain.Say(".")}, lines[1].Text)
}

func TestListScrollsToItsSelectionAndTakesClicks(t *testing.T) {
	l := List{Header: []string{"name", "n"}, Widths: []int{-3}}
	for _, name := range []string{"ant", "bat", "cat"} {
		l.Rows = append(l.Rows, Row{Key: keys.Key(name[:1]), Cells: words.Text{{Text: name}, {Text: "12"}}})
	}
	assert.False(t, l.Handle(Input{Key: keys.Up}), "moving is not choosing")
	f := newFrame(17, 3)
	l.Draw(f, image.Rect(0, 0, 16, 3), theme.Page)
	assert.Equal(t, "    name      n\n  b bat      12 ^\n> c cat      12", f.String())
	_, y, _ := f.Cursor()
	assert.Equal(t, 2, y)

	assert.True(t, l.Handle(Input{Gesture: Click, Target: f.TargetAt(image.Pt(5, 1))}))
	assert.Equal(t, 1, l.Selected)
	assert.True(t, l.Handle(Input{Key: "a"}))
	assert.Zero(t, l.Selected)
}

func TestADialogueTakesTheMouseFromWhatIsUnderIt(t *testing.T) {
	f := newFrame(30, 9)
	f.SpotMap(f.Bounds())
	assert.Equal(t, Target{OnMap: true, Tile: image.Pt(1, 2)}, f.TargetAt(image.Pt(1, 2)))
	inside := f.Dialogue(20, 5, "Title", Button{keys.Esc, "back"})
	assert.Zero(t, f.TargetAt(image.Pt(1, 2)))
	assert.Equal(t, keys.Esc, f.TargetAt(image.Pt(inside.Min.X+2, inside.Max.Y)).Key)
}
