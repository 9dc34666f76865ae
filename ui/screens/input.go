package screens

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"

	"knell/ui/keys"
	"knell/ui/widget"
)

// repeatGap is longer than the gap between the repeats of a held key, and
// shorter than a finger can keep up.
const repeatGap = 110 * time.Millisecond

// inputState is what makes sense of the next event.
type inputState struct {
	buttons   tcell.ButtonMask
	key       keys.Key
	keyTime   time.Time
	repeating bool
	ignoring  bool // the key was held when danger came, and has not been let go
	ignored   int  // how many times since
}

// ignoreHeldKey drops the key that is repeating, if any, until it is let go.
func (s *inputState) ignoreHeldKey() { s.ignoring = s.repeating }

func (s *inputState) admit(key keys.Key, at time.Time) bool {
	s.repeating = key == s.key && at.Sub(s.keyTime) < repeatGap
	s.key, s.keyTime, s.ignoring = key, at, s.ignoring && s.repeating
	if s.ignored++; !s.ignoring {
		s.ignored = 0
	}
	return key != "" && !s.ignoring
}

func (s *inputState) gesture(buttons tcell.ButtonMask) widget.Gesture {
	pressed := buttons &^ s.buttons
	s.buttons = buttons & (tcell.ButtonPrimary | tcell.ButtonSecondary)
	switch {
	case pressed&tcell.WheelUp != 0:
		return widget.WheelUp
	case pressed&tcell.WheelDown != 0:
		return widget.WheelDown
	case pressed&tcell.ButtonPrimary != 0:
		return widget.Click
	case pressed&tcell.ButtonSecondary != 0:
		return widget.RightClick
	default:
		return widget.Hover
	}
}

func (u *UI) translate(event tcell.Event) (in widget.Input, ok bool) {
	switch event := event.(type) {
	case *tcell.EventKey:
		key := keys.Of(event)
		return widget.Input{Key: key, Action: u.keys.Action(key)}, u.input.admit(key, event.When())
	case *tcell.EventMouse:
		released := event.Buttons() == 0 && u.input.buttons != 0
		in.Gesture, in.Target = u.input.gesture(event.Buttons()), u.frame.TargetAt(image.Pt(event.Position()))
		if in.Gesture == widget.Click && (in.Target.Key != "" || in.Target.Action != "") {
			return widget.Input{Key: in.Target.Key, Action: in.Target.Action}, true
		}
		return in, !released
	default:
		return in, false
	}
}
