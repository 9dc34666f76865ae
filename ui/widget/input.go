package widget

import "knell/ui/keys"

// Gesture is something done with the mouse.
type Gesture uint8

// The gestures.
const (
	NoGesture Gesture = iota
	Hover
	Click
	RightClick
	WheelUp
	WheelDown
)

// Input is one key, or one gesture at a Target. A click on a button arrives as
// that button's key or action.
type Input struct {
	Key     keys.Key
	Action  keys.Action // what the key does in play
	Gesture Gesture
	Target  Target
}

// Cancels reports whether the input asks to go back.
func (in Input) Cancels() bool { return in.Key == keys.Esc || in.Gesture == RightClick }

// Confirms reports whether the input is a key that says yes to what is selected.
func (in Input) Confirms() bool { return in.Key == keys.Enter || in.Key == keys.Space }

// far is further than any list is long.
const far = 1 << 24

// Rows is how far the input asks to move through a list that shows page rows.
func (in Input) Rows(page int) int {
	switch {
	case in.Key == keys.Home:
		return -far
	case in.Key == keys.End:
		return far
	case in.Key == keys.PgUp:
		return -page
	case in.Key == keys.PgDn:
		return page
	case in.Key == keys.Up || in.Key == keys.Backtab || in.Gesture == WheelUp:
		return -1
	case in.Key == keys.Down || in.Key == keys.Tab || in.Gesture == WheelDown:
		return 1
	}
	if step, _ := in.Action.Direction(); step.X == 0 {
		return step.Y
	}
	return 0
}

// Sideways is -1 or 1 if the input asks to move left or right, and otherwise 0.
func (in Input) Sideways() int {
	switch step, _ := in.Action.Direction(); {
	case in.Key == keys.Left:
		return -1
	case in.Key == keys.Right:
		return 1
	case step.Y == 0:
		return step.X
	default:
		return 0
	}
}
