package screens

import (
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/manual"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// RunScreen is the screen of a run.
type RunScreen interface {
	Moving
	// Observe shows a reply's turn and prompt.
	Observe(control.Reply)
}

// Show shows whatever the controller has replied.
func (u *UI) Show(reply control.Reply) {
	if reply.Began != nil {
		u.run = u.Dungeon(u, reply.Began)
		u.stack = []Screen{u.run}
	}
	if u.run != nil {
		u.run.Observe(reply)
	} else if reply.Remark != nil {
		u.Notify(words.Dialogue{Text: []words.Text{reply.Remark}}, nil)
	}
	if reply.Notice != nil {
		u.Notify(*reply.Notice, nil)
	}
	if reply.Question != nil {
		u.input.ignoreHeldKey()
		u.Push(&question{u, reply.Question})
	}
	if reply.Prompt != nil && (reply.Turn != nil || reply.Walk != nil) { // It has opened unasked.
		u.input.ignoreHeldKey()
	}
	if reply.Turn != nil && reply.Turn.Danger || reply.Question != nil && reply.Question.Unforeseen {
		u.input.ignoreHeldKey()
		u.Alarm()
	}
	u.done = u.done || reply.Quit
}

// question is a dialogue that only the Confirm action answers with yes.
type question struct {
	u *UI
	*control.Question
}

func (q *question) Draw(f *widget.Frame) {
	const width = 58
	yes := keys.Key(q.u.keys.Name(keys.Confirm))
	lines := widget.WrapAll(q.Text, width-4)
	lines = widget.Wrap(append(lines, widget.Line{}), manual.Markup("Only {confirm} means yes.", q.u.keys), width-4)
	area := q.u.Dialogue(width, len(lines)+2, q.Title, widget.Button{Key: yes, Label: "yes"}, widget.Button{Key: keys.Esc, Label: "no"})
	f.Lines(area, theme.Panel, lines)
	f.SetCursor(area.Min.X, area.Min.Y)
}

func (q *question) Handle(in widget.Input) {
	switch {
	case q.u.keys.Action(in.Key) == keys.Confirm: // A button has a key, but no action.
		q.u.Pop()
		q.u.Show(q.Yes())
	case in.Key == "n" || in.Key == "N" || in.Cancels():
		q.u.Pop()
	}
}
