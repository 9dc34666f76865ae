package playback

import (
	"strconv"
	"strings"

	"knell/ui/screens"
	"knell/ui/screens/pages"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

const replayLeap = 50 // turns

// replayScreen plays a Recording that is whole, and so can go anywhere in it.
type replayScreen struct{ *player }

// Play plays a recording from its start, and calls closed when the player leaves it. The caption says whose run it is.
func Play(u *screens.UI, recording Recording, caption string, closed func()) {
	s := &replayScreen{newPlayer(u, recording, caption, usualSpeed, closed)}
	u.Push(s)
	s.seek(0)
}

// arrival finds the nearest start of a floor in a direction, or else the recording's end.
func (s *replayScreen) arrival(direction int) int {
	found := 0
	for _, floor := range s.recording.Arrivals() {
		if direction > 0 && floor.Frame > s.frame {
			return floor.Frame
		} else if floor.Frame < s.frame {
			found = floor.Frame
		}
	}
	if direction > 0 {
		return s.last()
	}
	return found
}

func (s *replayScreen) openFloors() {
	const endKey = 'z'
	var choices []screens.Choice
	add := func(key keys.Key, label string, frame int) {
		choices = append(choices, screens.Choice{Key: key, Label: label, Note: "turn " + strconv.Itoa(frame), Do: func() { s.jump(frame) }})
	}
	floors := s.recording.Arrivals()
	for i, floor := range floors[:min(len(floors), endKey-'a')] {
		add(keys.Key(rune('a'+i)), "Depth "+strconv.Itoa(floor.Depth), floor.Frame)
	}
	add(keys.Key(endKey), "The end", s.last())
	s.u.OpenMenu("Jump to", choices)
}

func (s *replayScreen) openHelp() {
	text := []words.Text{words.Strong.Text(s.caption), nil}
	for _, row := range [][2]string{
		{"Space", "play or pause"}, {"r", "rewind"}, {"- +", "slower, faster"}, {", .", "a turn back, a turn on"},
		{"PgUp PgDn", strconv.Itoa(replayLeap) + " turns back, or on"}, {"< >", "the last floor, the next"}, {"f", "choose a floor"},
		{"Home e", "the start, the end"}, {"click", "on the bar: go to that turn"}, {"i", "the hero's pack"}, {"@", "the hero's build"},
		{"m", "the last messages"}, {"q", "quit"},
	} {
		text = append(text, words.Text{words.Accent.Sayf("%-11s", row[0]), words.Plain.Say(row[1])})
	}
	s.u.Notify(words.Dialogue{Title: "Replay", Text: text}, nil)
}

func (s *replayScreen) Handle(in widget.Input) {
	switch in.Key {
	case "r":
		s.run(-1)
	case ",":
		s.jump(s.frame - 1)
	case keys.PgDn:
		s.seek(s.frame + replayLeap)
	case keys.PgUp:
		s.seek(s.frame - replayLeap)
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
	case "i":
		pages.Pack(s.u, &s.v.Hero, nil)
	case "@":
		pages.Character(s.u, s.v)
	case "m":
		pages.Log(s.u, &s.log)
	case "?":
		s.openHelp()
	default:
		s.steer(in)
	}
}

// steer takes the inputs that are not one fixed key.
func (s *replayScreen) steer(in widget.Input) {
	switch {
	case in.Gesture == widget.Click && in.Target.OnMap && in.Target.Tile.Y == 0:
		left, _, length := s.barEnds()
		cell, cells := in.Target.Tile.X-len(left.Text), length-1
		s.seek((cell*s.last() + cells - 1) / cells) // rounded up, so that the mark lands under the pointer
	case in.Sideways() != 0:
		s.jump(s.frame + in.Sideways())
	default:
		s.player.Handle(in)
	}
}

func (s *replayScreen) Draw(f *widget.Frame) {
	pause := "pause"
	if s.direction == 0 {
		pause = "play"
	}
	s.draw(f, s.bar(), []widget.Button{
		{Key: keys.Space, Label: pause}, {Key: ".", Label: "step"}, {Key: "r", Label: "rewind"}, {Key: "-", Label: "slow"}, {Key: "+", Label: "fast"},
		{Key: "f", Label: "floor"}, {Key: "e", Label: "end"}, {Key: "?", Label: "more"}, {Key: "q", Label: "quit"},
	})
}

// barEnds returns the labels at each end of the bar, and the length of the track between them.
func (s *replayScreen) barEnds() (left, right words.Phrase, length int) {
	state, total := [...]string{"Rewinding", "Paused", "Playing"}[s.direction+1], strconv.Itoa(s.last())
	left = words.Accent.Sayf(" %-9s %3d/s ", state, speeds[s.speed])
	right = words.Plain.Sayf(" %*d/%s ", len(total), s.frame, total)
	return left, right, scene.MinWidth - len(left.Text) - len(right.Text)
}

// bar is a line as wide as the map, with a notch for each floor.
func (s *replayScreen) bar() words.Text {
	if s.frame == s.last() && s.v.Outcome != view.Playing {
		return words.Text{words.Strong.Sayf(" %-*s", scene.MinWidth-1, words.Fate(s.v))}
	}
	left, right, length := s.barEnds()
	track := []rune(strings.Repeat("─", length))
	place := func(frame int) int { return frame * (length - 1) / max(s.last(), 1) }
	for _, floor := range s.recording.Arrivals()[1:] {
		track[place(floor.Frame)] = '┬'
	}
	here := place(s.frame)
	return words.Text{left, words.Time.Say(string(track[:here])), words.Strong.Say("■"), words.Faint.Say(string(track[here+1:])), right}
}
