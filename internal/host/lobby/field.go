package lobby

import (
	"image"
	"unicode/utf8"

	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// codeWidth is room for a code, however it is spaced.
const codeWidth = 24

// field is one line of text to type.
type field struct {
	label     string
	text      []rune
	suggested bool // the text is only a suggestion, which typing replaces
	longest   int
	submit    func(string) error
	problem   error
}

// draw takes the first row of area, and says what was wrong below it.
func (e *field) draw(f *widget.Frame, area image.Rectangle, on theme.Surface) {
	pen := f.Pen(area, 0, on)
	pen.Say(words.Accent, e.label, " ")
	end := min(pen.X+e.longest+2, pen.Limit)
	pen.Surface = theme.Selected
	pen.Say(words.Strong, " ", string(e.text))
	f.SetCursor(pen.X, pen.Y)
	pen.PadTo(end)
	if area.Min.Y += 2; e.problem != nil {
		f.Lines(area, on, widget.Wrap(nil, words.Bad.Text(words.Sentence(e.problem)), area.Dx()))
	}
}

func (e *field) handle(in widget.Input) {
	typed, size := utf8.DecodeRuneInString(string(in.Key))
	switch {
	case in.Key == keys.Enter:
		e.problem = e.submit(string(e.text))
	case in.Key == keys.Backspace:
		e.text, e.suggested, e.problem = e.text[:max(len(e.text)-1, 0)], false, nil
	case in.Key == "Ctrl+U":
		e.text, e.problem = nil, nil
	case in.Key == keys.Space:
		e.add(' ')
	case size > 0 && size == len(in.Key):
		e.add(typed)
	}
}

// add takes one character too many, so that a long name is refused rather than quietly cut.
func (e *field) add(r rune) {
	if e.suggested {
		e.text, e.suggested = nil, false
	}
	if len(e.text) <= e.longest {
		e.text, e.problem = append(e.text, r), nil
	}
}

// thenQuit makes a field's submit, which quits the UI once try succeeds.
func thenQuit(u *screens.UI, try func(string) error) func(string) error {
	return func(text string) error {
		err := try(text)
		if err == nil {
			u.Quit()
		}
		return err
	}
}

// prompt is a dialogue with one field.
type prompt struct {
	u     *screens.UI
	title string
	field field
}

func (p *prompt) Draw(f *widget.Frame) {
	area := p.u.Dialogue(50, 7, p.title, widget.Button{Key: keys.Enter, Label: "done"}, widget.Button{Key: keys.Esc, Label: "back"})
	area.Min.Y++
	p.field.draw(f, area, theme.Panel)
}

func (p *prompt) Handle(in widget.Input) {
	if in.Cancels() {
		p.u.Pop()
	} else {
		p.field.handle(in)
	}
}
