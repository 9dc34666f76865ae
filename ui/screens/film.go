package screens

import (
	"time"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// Film is a recorded run: a frame for its start, and one for each turn.
type Film interface {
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

// filmSpeeds are in turns a second.
var filmSpeeds = [...]int{1, 2, 5, 10, 20, 50, 200}

const (
	usualSpeed   = 2  // a place in filmSpeeds
	audibleSpeed = 20 // beyond which sounds and animations would only be a blur
	filmRate     = 25 // the most frames that are drawn in a second
)

// filmScreen is what a replay and a watched run share: a Film, and its motion.
type filmScreen struct {
	u       *UI
	film    Film
	caption string // says whose run it is
	closed  func()

	frame     int
	v         *view.View
	log       control.Log
	animator  scene.Animator
	direction int           // 1 when playing, -1 when rewinding, 0 when paused
	speed     int           // a place in filmSpeeds
	next      time.Duration // when the next frame is due
}

// newFilmScreen returns a screen that will play onwards once it has sought its first frame.
func (u *UI) newFilmScreen(film Film, caption string, speed int, closed func()) *filmScreen {
	return &filmScreen{u: u, film: film, caption: caption, closed: closed, frame: -1, direction: 1, speed: speed}
}

func (s *filmScreen) last() int { return s.film.Frames() - 1 }

// seek shows a frame. Only a step onwards is heard.
func (s *filmScreen) seek(frame int) {
	frame = min(max(frame, 0), s.last())
	v, events, err := s.film.Seek(frame)
	if err != nil {
		s.u.Pop()
		s.film.Hush()
		s.u.Push(&farewell{notice{u: s.u, title: "The replay cannot go on", text: []words.Text{words.Plain.Text(words.Sentence(err))}}, s.closed})
		return
	}
	speed := filmSpeeds[s.speed]
	s.animator.Skip()
	if blur := s.direction != 0 && speed > audibleSpeed; frame != s.frame+1 || blur {
		s.film.Hush()
	} else {
		s.film.Sound()
		if s.u.animated() {
			s.animator.Play(s.u.now(), events)
		}
	}
	s.frame, s.v, s.log = frame, v, s.film.Log()
	s.next = s.u.now() + time.Second/time.Duration(min(speed, filmRate))
	if s.direction > 0 && frame == s.last() || s.direction < 0 && frame == 0 {
		s.direction = 0
	}
}

// farewell is a notice that is a screen's last word.
type farewell struct {
	notice
	closed func()
}

func (f *farewell) Handle(in widget.Input) {
	if f.notice.Handle(in); f.u.top() != Screen(f) {
		f.closed()
	}
}

func (s *filmScreen) due() (time.Duration, bool) {
	flash, flashing := s.animator.Due()
	if s.direction == 0 || flashing && flash < s.next {
		return flash, flashing
	}
	return s.next, true
}

func (s *filmScreen) advance() {
	now := s.u.now()
	if s.animator.Advance(now); s.direction != 0 && now >= s.next {
		s.seek(s.frame + s.direction*max(filmSpeeds[s.speed]/filmRate, 1))
	}
}

// jump pauses at a frame.
func (s *filmScreen) jump(frame int) {
	s.direction = 0
	s.seek(frame)
}

// run plays in a direction, from the far end if there is no more that way, or else pauses.
func (s *filmScreen) run(direction int) {
	if s.direction == direction || s.direction != 0 && direction > 0 {
		s.direction = 0
		s.film.Hush()
		return
	}
	if s.direction = direction; direction > 0 && s.frame == s.last() {
		s.seek(0)
	} else {
		s.seek(s.frame + direction)
	}
}

// Handle takes the keys that only go forwards.
func (s *filmScreen) Handle(in widget.Input) {
	switch in.Key {
	case keys.Space, keys.Enter, "p":
		s.run(1)
	case "+", "=", keys.Up:
		s.speed = min(s.speed+1, len(filmSpeeds)-1)
	case "-", keys.Down:
		s.speed = max(s.speed-1, 0)
	case ".":
		s.jump(s.frame + 1)
	case keys.Esc, "q":
		s.film.Hush()
		s.u.Pop()
		s.closed()
	default:
	}
}

func (s *filmScreen) draw(f *widget.Frame, banner words.Text, buttons []widget.Button) {
	picture := scene.Scene{View: s.v, Log: &s.log, Flash: s.animator.Flash(), Banner: banner, NoRoster: !s.u.config.Settings.Roster, Buttons: buttons}
	picture.Draw(f)
}
