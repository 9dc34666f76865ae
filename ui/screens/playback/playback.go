// Package playback is the screens that play a run which is not the player's to steer: a replay, or a bot's.
package playback

import (
	"time"

	"knell/ui/screens"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// Recording is a recorded run: a frame for its start, and one for each turn.
type Recording interface {
	Frames() int
	Arrivals() []Arrival
	// Seek goes to a frame. What it returns is good until the next Seek.
	Seek(frame int) (*view.View, []view.Event, error)
	// Log returns the messages up to that frame.
	Log() control.Log
	// Sound plays that frame's sounds, and Hush stops all.
	Sound()
	Hush()
}

// Arrival is the first frame of a floor.
type Arrival struct{ Depth, Frame int }

// speeds are in turns a second.
var speeds = [...]int{1, 2, 5, 10, 20, 50, 200}

const (
	usualSpeed   = 2  // a place in speeds
	audibleSpeed = 20 // beyond which sounds and animations would only be a blur
	frameRate    = 25 // the most frames that are drawn in a second
)

// player is what a replay and a watched run share: a Recording, and its motion.
type player struct {
	u         *screens.UI
	recording Recording
	caption   string // says whose run it is
	closed    func()

	frame     int
	v         *view.View
	log       control.Log
	animator  scene.Animator
	direction int           // 1 when playing, -1 when rewinding, 0 when paused
	speed     int           // a place in speeds
	next      time.Duration // when the next frame is due
}

// newPlayer returns a screen that will play onwards once it has sought its first frame.
func newPlayer(u *screens.UI, recording Recording, caption string, speed int, closed func()) *player {
	return &player{u: u, recording: recording, caption: caption, closed: closed, frame: -1, direction: 1, speed: speed}
}

func (s *player) last() int { return s.recording.Frames() - 1 }

// seek shows a frame. Only a step onwards is heard.
func (s *player) seek(frame int) {
	frame = min(max(frame, 0), s.last())
	v, events, err := s.recording.Seek(frame)
	if err != nil {
		s.u.Pop()
		s.recording.Hush()
		s.u.Notify(words.Notice("The replay cannot go on", words.Sentence(err)), s.closed)
		return
	}
	speed := speeds[s.speed]
	s.animator.Skip()
	if blur := s.direction != 0 && speed > audibleSpeed; frame != s.frame+1 || blur {
		s.recording.Hush()
	} else {
		s.recording.Sound()
		if s.u.Animated() {
			s.animator.Play(s.u.Now(), events)
		}
	}
	s.frame, s.v, s.log = frame, v, s.recording.Log()
	s.next = s.u.Now() + time.Second/time.Duration(min(speed, frameRate))
	if s.direction > 0 && frame == s.last() || s.direction < 0 && frame == 0 {
		s.direction = 0
	}
}

func (s *player) Due() (time.Duration, bool) {
	flash, flashing := s.animator.Due()
	if s.direction == 0 || flashing && flash < s.next {
		return flash, flashing
	}
	return s.next, true
}

func (s *player) Advance() {
	now := s.u.Now()
	if s.animator.Advance(now); s.direction != 0 && now >= s.next {
		s.seek(s.frame + s.direction*max(speeds[s.speed]/frameRate, 1))
	}
}

// jump pauses at a frame.
func (s *player) jump(frame int) {
	s.direction = 0
	s.seek(frame)
}

// run plays in a direction, from the far end if there is no more that way, or else pauses.
func (s *player) run(direction int) {
	if s.direction == direction || s.direction != 0 && direction > 0 {
		s.direction = 0
		s.recording.Hush()
		return
	}
	if s.direction = direction; direction > 0 && s.frame == s.last() {
		s.seek(0)
	} else {
		s.seek(s.frame + direction)
	}
}

// Handle takes the keys that only go forwards.
func (s *player) Handle(in widget.Input) {
	switch in.Key {
	case keys.Space, keys.Enter, "p":
		s.run(1)
	case "+", "=", keys.Up:
		s.speed = min(s.speed+1, len(speeds)-1)
	case "-", keys.Down:
		s.speed = max(s.speed-1, 0)
	case ".":
		s.jump(s.frame + 1)
	case keys.Esc, "q":
		s.recording.Hush()
		s.u.Pop()
		s.closed()
	default:
	}
}

func (s *player) draw(f *widget.Frame, banner words.Text, buttons []widget.Button) {
	picture := scene.Scene{View: s.v, Log: &s.log, Flash: s.animator.Flash(), Banner: banner, NoRoster: !s.u.Settings.Roster, Buttons: buttons}
	picture.Draw(f)
}
