package playback

import (
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/screens"
	"knell/ui/widget"
	"knell/ui/words"
)

// watchScreen plays a Recording that is made as it is shown, so it only goes forwards.
type watchScreen struct{ *player }

// Watch plays a recording whose length and later floors are not known until they are
// reached. The caption says whose run it is.
func Watch(u *screens.UI, recording Recording, caption string) {
	s := &watchScreen{newPlayer(u, recording, caption, usualSpeed+1, func() {})}
	u.Push(s)
	s.seek(0)
}

func (s *watchScreen) over() bool { return s.frame >= s.last() }

func (s *watchScreen) skipFloor() {
	const (
		frames  = 2    // at a time, since a step of one would be heard
		longest = 3000 // frames
	)
	floors, limit := len(s.recording.Arrivals()), s.frame+longest
	for len(s.recording.Arrivals()) == floors && s.frame < limit && !s.over() {
		s.seek(s.frame + frames)
	}
	if s.over() {
		s.jump(s.last())
	}
}

func (s *watchScreen) Handle(in widget.Input) {
	if in.Key == ">" {
		s.skipFloor()
	} else {
		s.player.Handle(in)
	}
}

func (s *watchScreen) Draw(f *widget.Frame) {
	state, pause := words.Faint.Sayf("%s a second ", words.Count(speeds[s.speed], "turn")), "pause"
	switch {
	case s.over():
		state, pause = words.Strong.Say(words.Fate(s.v)+" "), "again"
	case s.direction == 0:
		state, pause = words.Strong.Say("Paused "), "play"
	}
	banner := words.Text{words.Accent.Say(" " + s.caption + "  "), state}
	if widget.Width(banner) > scene.MinWidth {
		banner[0].Text = " "
	}
	s.draw(f, banner, []widget.Button{
		{Key: keys.Space, Label: pause}, {Key: ".", Label: "step"}, {Key: "-", Label: "slower"}, {Key: "+", Label: "faster"},
		{Key: ">", Label: "next floor"}, {Key: keys.Esc, Label: "leave"},
	})
}
