package dungeon

import (
	"slices"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// ending says how a run ended, over its last map.
type ending struct {
	d      *mapScreen
	scroll widget.Scroll
}

var endingButtons = []widget.Button{{Key: keys.Enter, Label: "title screen"}, {Key: "x", Label: "look at the map"}, {Key: "m", Label: "messages"}, {Key: "@", Label: "build"}}

func (e *ending) heading() words.Text {
	return words.Text{words.Faint.Say("───  "), e.outcome(), words.Faint.Say("  ───")}
}

func (e *ending) outcome() words.Phrase {
	switch v := e.d.run.View(); {
	case v.Outcome == view.Died:
		return words.Bad.Say("You died")
	case v.Outcome == view.Abandoned:
		return words.Warning.Say("You abandoned the run")
	case e.d.run.Standing().Tutorial:
		return words.Good.Say("You have finished the tutorial")
	default:
		return words.Good.Say("You won")
	}
}

func (e *ending) lines(width int) []widget.Line {
	v := e.d.run.View()
	text := []words.Text{words.Strong.Text(words.Fate(v)), words.Faint.Text(words.Tally(v))}
	switch {
	case v.Outcome == view.Won && e.d.run.Standing().Tutorial:
		text[0] = words.Strong.Text("You can edit the timeline, mind your noise and turn a trap. The Bell is waiting.")
	case v.Outcome == view.Won:
		text = append(text, nil, words.Plain.Text(words.Epilogue))
	}
	if standing := e.d.run.Standing(); standing.Recorded {
		text = slices.Insert(text, 2, words.Faint.Text(standing.Verdict+" Its summary and replay are under Scores."))
	} else if standing.Verdict != "" {
		text = slices.Insert(text, 2, words.Faint.Text(standing.Verdict))
	}
	lines := widget.WrapAll(text, width)
	if v.Outcome != view.Died {
		return lines
	}
	lines = append(lines, widget.Line{}, widget.Line{Text: words.Accent.Text("Turn  HP  The last turns")})
	var warning words.Phrase
	for _, m := range e.d.run.History {
		warning = m.Warning
		label := words.Text{words.Faint.Sayf("%4d ", m.Turn+1), words.Strong.Sayf("%3d  ", m.Health)}
		lines = widget.Hang(lines, label, slices.Concat(words.Faint.Text(m.Deed+" "), m.Outcome), width)
	}
	lines = append(lines, widget.Line{})
	if warning.Text != "" {
		lines = widget.Wrap(lines, words.Text{words.Accent.Say("The timeline had warned: "), warning}, width)
	}
	if unused := words.Unused(&v.Hero); unused != "" {
		lines = widget.Wrap(lines, words.Text{words.Accent.Say("Left unused: "), words.Plain.Say(unused + ".")}, width)
	}
	return lines
}

func (e *ending) Draw(f *widget.Frame) {
	if e.d.run.View().Outcome == view.Won && !e.d.run.Standing().Tutorial {
		e.drawVictory(f)
		return
	}
	const width = 76
	lines := e.lines(width - 4)
	area := e.d.u.Dialogue(width, len(lines)+5, "", endingButtons...)
	f.Centre(area, 0, theme.Panel, e.heading())
	f.SetCursor(area.Min.X, area.Min.Y)
	area.Min.Y += 2
	e.scroll.Draw(f, area, theme.Panel, lines)
}

func (e *ending) Handle(in widget.Input) {
	e.d.animator.Skip()
	switch {
	case in.Key == keys.Enter || in.Key == keys.Esc:
		e.d.u.ShowTitle()
	case in.Key == "x":
		e.d.look(e.d.firstSight())
	case in.Key == "m":
		e.d.do(keys.Log)
	case in.Key == "@":
		e.d.do(keys.Character)
	case in.Action == keys.Quit:
		e.d.u.Quit()
	default:
		e.scroll.Handle(in)
	}
}
