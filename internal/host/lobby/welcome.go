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
	// Redeem takes a code. One that is a guest's is followed by Register; any other has given the key an account.
	Redeem func(code string) (guest bool, err error)

	u              *screens.UI
	name, code     field
	linking, guest bool
}

// Open shows the screen.
func (w *Welcome) Open(u *screens.UI) {
	w.u = u
	w.name = field{label: "Name", text: []rune(w.Suggestion), suggested: true, longest: w.Longest, submit: thenQuit(u, w.Register)}
	w.code = field{label: "Code", longest: codeWidth, submit: w.redeem}
	u.Push(w)
}

func (w *Welcome) redeem(code string) error {
	guest, err := w.Redeem(code)
	if guest {
		w.guest, w.linking, w.code.text = true, false, nil
	} else if err == nil {
		w.u.Quit()
	}
	return err
}

// current returns the field in use, the question above it, and the label of the way to the other.
func (w *Welcome) current() (e *field, text, other string) {
	if w.linking {
		return &w.code, "Give your guest code, a code from the host, or one from Account on a machine that you already play from.", "choose a name instead"
	}
	if w.guest {
		return &w.name, "Your runs as a guest will be kept. What name shall go on them?", "give another code"
	}
	return &w.name, "Your key is new here. What name shall go on your runs, and on your ghost?", "I have played here before"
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
