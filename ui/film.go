package ui

import (
	"strconv"
	"strings"
	"time"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// Film is a recorded run: a frame for its start, and one for each turn.
type Film interface {
	Frames() int
	// Arrivals lists the first frame of each floor.
	Arrivals() []int
	// Seek goes to a frame. What it returns is good until the next Seek.
	Seek(frame int) (*view.View, []view.Event, error)
	// Log returns the messages up to that frame.
	Log() scene.Log
	// Sound plays that frame's sounds, and Hush stops all.
	Sound()
	Hush()
}

// filmSpeeds are in turns a second.
var filmSpeeds = [...]int{1, 2, 5, 10, 20, 50, 200}

const (
	usualSpeed   = 2  // a place in filmSpeeds
	audibleSpeed = 20 // beyond which sounds and animations would only be a blur
	filmRate     = 25 // the most frames that are drawn in a second
	filmLeap     = 50 // turns
)

// filmScreen plays a Film.
type filmScreen struct {
	u      *UI
	film   Film
	closed func()

	frame     int
	v         *view.View
	log       scene.Log
	animator  scene.Animator
	direction int // 1 when playing, -1 when rewinding, 0 when paused
	speed     int
	next      time.Duration
}

// PlayFilm plays a film from its start, and calls closed when the player leaves it.
func (u *UI) PlayFilm(film Film, closed func()) {
	s := &filmScreen{u: u, film: film, closed: closed, direction: 1, speed: usualSpeed, frame: -1}
	u.Push(s)
	s.seek(0)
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
	if frame != s.frame+1 || s.direction != 0 && speed > audibleSpeed {
		s.film.Hush()
	} else if s.film.Sound(); s.u.animated() {
		s.animator.Play(s.u.now(), events)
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

// arrival finds the nearest start of a floor in a direction, or else the film's end.
func (s *filmScreen) arrival(direction int) int {
	found := 0
	for _, frame := range s.film.Arrivals() {
		if direction > 0 && frame > s.frame {
			return frame
		} else if frame < s.frame {
			found = frame
		}
	}
	if direction > 0 {
		return s.last()
	}
	return found
}

func (s *filmScreen) openFloors() {
	var choices []Choice
	for i, frame := range s.film.Arrivals() {
		choices = append(choices, Choice{Key: letter(i), Label: "Depth " + strconv.Itoa(i+1), Note: "turn " + strconv.Itoa(frame), Do: func() { s.jump(frame) }})
	}
	s.u.OpenMenu("Jump to", append(choices, Choice{Key: "z", Label: "The end", Note: "turn " + strconv.Itoa(s.last()), Do: func() { s.jump(s.last()) }}))
}

func (s *filmScreen) Handle(in widget.Input) {
	switch in.Key {
	case keys.Space, keys.Enter, "p":
		s.run(1)
	case "r":
		s.run(-1)
	case "+", "=", keys.Up:
		s.speed = min(s.speed+1, len(filmSpeeds)-1)
	case "-", keys.Down:
		s.speed = max(s.speed-1, 0)
	case ".":
		s.jump(s.frame + 1)
	case ",":
		s.jump(s.frame - 1)
	case keys.PgDn:
		s.seek(s.frame + filmLeap)
	case keys.PgUp:
		s.seek(s.frame - filmLeap)
	case ">":
		s.seek(s.arrival(1))
	case "<":
		s.seek(s.arrival(-1))
	case keys.Home:
		s.jump(0)
	case keys.End, "e":
		s.jump(s.last())
	case "f":
		s.openFloors()
	case keys.Esc, "q":
		s.film.Hush()
		s.u.Pop()
		s.closed()
	default:
		if in.Sideways() != 0 {
			s.jump(s.frame + in.Sideways())
		}
	}
}

func (s *filmScreen) Draw(f *widget.Frame) {
	pause := "pause"
	if s.direction == 0 {
		pause = "play"
	}
	picture := scene.Scene{
		View: s.v, Log: &s.log, Flash: s.animator.Flash(), Banner: s.progress(), NoRoster: !s.u.config.Settings.Roster,
		Buttons: []widget.Button{
			{Key: keys.Space, Label: pause}, {Key: ",", Label: "back"}, {Key: ".", Label: "step"}, {Key: "r", Label: "rewind"},
			{Key: "-", Label: "slow"}, {Key: "+", Label: "fast"}, {Key: "f", Label: "floor"}, {Key: "e", Label: "end"}, {Key: "q", Label: "quit"},
		},
	}
	picture.Draw(f)
}

// progress is a line as wide as the map, with a notch for each floor.
func (s *filmScreen) progress() words.Text {
	state := [...]string{"Rewinding", "Paused", "Playing"}[s.direction+1]
	if s.frame == s.last() && s.v.Outcome != view.Playing {
		fate := " " + words.Fate(s.v)
		return words.Strong.Text(fate + strings.Repeat(" ", max(scene.MinWidth-len(fate), 0)))
	}
	left := words.Accent.Sayf(" %-9s %3d/s ", state, filmSpeeds[s.speed])
	total := strconv.Itoa(s.last())
	right := words.Plain.Sayf(" %*d/%s ", len(total), s.frame, total)
	track := []rune(strings.Repeat("─", scene.MinWidth-len(left.Text)-len(right.Text)))
	place := func(frame int) int { return frame * (len(track) - 1) / max(s.last(), 1) }
	for _, frame := range s.film.Arrivals()[1:] {
		track[place(frame)] = '┬'
	}
	here := place(s.frame)
	return words.Text{left, words.Time.Say(string(track[:here])), words.Strong.Say("■"), words.Faint.Say(string(track[here+1:])), right}
}
