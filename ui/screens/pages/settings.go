package pages

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"knell/ui/screens"

	"knell/ui/keys"
	"knell/ui/settings"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

const (
	volumeStep = 10
	valueWidth = 24
)

// option is a row of the settings screen. Its change moves it by 1 or -1.
type option struct {
	label, value, note string
	change             func(s *settings.Settings, by int)
}

func cycle[T comparable](choices []T, current T, by int) T {
	return choices[(slices.Index(choices, current)+by+len(choices))%len(choices)]
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func options(s settings.Settings) []option {
	return []option{
		{"Volume", strconv.Itoa(s.Volume), "All that can be heard is also shown.", func(s *settings.Settings, by int) {
			s.Volume = min(max(s.Volume+by*volumeStep, 0), settings.MaxVolume)
		}},
		{"Theme", string(s.Theme), "Dark, light, or one that never sets red against green.", func(s *settings.Settings, by int) {
			s.Theme = cycle(theme.Names(), s.Theme, by)
		}},
		{"Glyphs", string(s.Glyphs), "Choose ascii if the map looks broken.", func(s *settings.Settings, by int) {
			s.Glyphs = cycle(settings.AllGlyphs(), s.Glyphs, by)
		}},
		{"Animation", onOff(s.Animation), "Missiles, blasts, tolls and walking. Any key skips them.", func(s *settings.Settings, _ int) {
			s.Animation = !s.Animation
		}},
		{"Roster", onOff(s.Roster), "Lists the monsters in a spare corner, if there is no sidebar.", func(s *settings.Settings, _ int) {
			s.Roster = !s.Roster
		}},
		{"Danger bell", onOff(s.Bell), "Rings your terminal's bell at each new danger.", func(s *settings.Settings, _ int) {
			s.Bell = !s.Bell
		}},
		{"Key preset", string(s.Preset), "For fingers that know Brogue or NetHack.", func(s *settings.Settings, by int) {
			s.Preset = cycle(keys.Presets(), s.Preset, by)
		}},
	}
}

// settingsScreen lists the options, then every action with its keys. A change
// takes effect, and is saved, at once.
type settingsScreen struct {
	u       *screens.UI
	list    widget.List
	binding bool // the next key is for the selected action
	failure error
}

// Settings opens the settings.
func Settings(u *screens.UI) {
	u.Push(&settingsScreen{u: u, list: widget.List{Widths: []int{valueWidth}}})
}

func (s *settingsScreen) Draw(f *widget.Frame) {
	opts := options(s.u.Settings)
	s.list.Rows = s.list.Rows[:0]
	add := func(label string, value words.Phrase) {
		s.list.Rows = append(s.list.Rows, widget.Row{Cells: words.Text{words.Plain.Say(label), value}})
	}
	for _, o := range opts {
		add(o.label, words.Strong.Say("◄ "+o.value+" ►"))
	}
	for _, b := range s.u.Keys().Bindings() {
		add("  "+b.Label, words.Accent.Say(s.u.Keys().Names(b.Action)))
	}
	note, buttons := words.Faint.Text("A key that you add is taken from whatever had it."),
		[]widget.Button{{Key: keys.Enter, Label: "add a key"}, {Key: keys.Backspace, Label: "reset"}, screens.Back}
	if i := s.list.Selected; i < len(opts) {
		note, buttons = words.Faint.Text(opts[i].note), []widget.Button{{Key: keys.Left, Label: "previous"}, {Key: keys.Right, Label: "next"}, screens.Back}
	}
	switch {
	case s.binding:
		note, buttons = words.Warning.Text("Press the new key for: "+s.selected().Label), []widget.Button{{Key: keys.Esc, Label: "cancel"}}
	case s.failure != nil:
		note = words.Bad.Text("Not saved: " + s.failure.Error())
	}
	area := s.u.Dialogue(64, screens.PageHeight, "Settings", buttons...)
	footer := area
	area.Max.Y -= 4
	footer.Min.Y = area.Max.Y + 1
	s.list.Draw(f, area, theme.Panel)
	if x, y, _ := f.Cursor(); s.list.Selected < len(opts) {
		x += area.Dx() - 1 - valueWidth
		f.Spot(image.Rect(x, y, x+2, y+1), widget.Target{Key: keys.Left})
	}
	f.Lines(footer, theme.Panel, widget.WrapAll([]words.Text{note, s.u.SoundLine()}, footer.Dx()))
}

func (s *settingsScreen) selected() keys.Binding {
	return s.u.Keys().Bindings()[s.list.Selected-len(options(s.u.Settings))]
}

func (s *settingsScreen) apply(next settings.Settings) { s.failure = s.u.Apply(next) }

func (s *settingsScreen) Handle(in widget.Input) {
	current := s.u.Settings
	if s.binding {
		if s.binding = in.Key == "" && !in.Cancels(); in.Key != "" && !in.Key.Reserved() {
			s.apply(current.Bind(s.selected().Action, in.Key))
		}
		return
	}
	chosen, opts := s.list.Handle(in), options(current)
	switch i, by := s.list.Selected, in.Sideways(); {
	case in.Cancels():
		s.u.Pop()
	case i < len(opts) && (chosen || by != 0):
		opts[i].change(&current, cmp.Or(by, 1))
		s.apply(current)
	case chosen:
		s.binding = true
	case i >= len(opts) && in.Key == keys.Backspace:
		s.apply(current.Reset(s.selected().Action))
	}
}
