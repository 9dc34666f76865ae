package lobby

import (
	"image"

	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Welcome is the screen for a key that has no account. The UI quits once it has one.
type Welcome struct {
	Suggestion string // a name, which typing replaces
	Longest    int    // of a name
	Register   func(name string) error
	Link       func(code string) error

	u          *screens.UI
	name, code field
	linking    bool
}

// Open shows the screen.
func (w *Welcome) Open(u *screens.UI) {
	w.u = u
	w.name = field{label: "Name", text: []rune(w.Suggestion), suggested: true, longest: w.Longest, submit: thenQuit(u, w.Register)}
	w.code = field{label: "Code", longest: codeWidth, submit: thenQuit(u, w.Link)}
	u.Push(w)
}

// current returns the field in use, the question above it, and the label of the way to the other.
func (w *Welcome) current() (e *field, text, other string) {
	if w.linking {
		return &w.code, "Under Account, on a machine that you already play from, ask to link another key.", "choose a name instead"
	}
	return &w.name, "Your key is new here. What name shall go on your runs, and on your ghost?", "I already have an account"
}

// Draw draws the title's picture, with a field in place of its menu.
func (w *Welcome) Draw(f *widget.Frame) {
	e, text, other := w.current()
	page := screens.Marquee(f, nil)
	f.Lines(image.Rect(41, 11, 79, 14).Add(page.Min), theme.Page, widget.Wrap(nil, words.Plain.Text(text), 36))
	pen := f.Pen(page, 22, theme.Page)
	pen.X += 12
	pen.Buttons(widget.Button{Key: keys.Enter, Label: "done"}, widget.Button{Key: keys.Tab, Label: other}, widget.Button{Key: keys.Esc, Label: "leave"})
	e.draw(f, image.Rect(41, 15, 80, 21).Add(page.Min), theme.Page)
}

// Handle edits the field.
func (w *Welcome) Handle(in widget.Input) {
	switch e, _, _ := w.current(); in.Key {
	case keys.Esc:
		w.u.Quit()
	case keys.Tab:
		w.linking = !w.linking
	default:
		e.handle(in)
	}
}
