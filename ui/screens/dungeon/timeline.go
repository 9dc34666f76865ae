package dungeon

import (
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/widget"
	"knell/ui/words"
)

// timelineScreen lists every job beside the map. With a prompt, it answers that with one.
type timelineScreen struct {
	jobList
	prompt *control.Prompt
}

func (d *mapScreen) openTimeline() {
	var options []control.Option
	for _, job := range d.run.View().Timeline {
		options = append(options, control.Option{Job: job.ID})
	}
	if len(options) == 0 {
		d.run.Remark(words.Plain.Text("Nothing that you know of is due."))
		return
	}
	t := &timelineScreen{jobList: d.newJobList(options, 0)}
	t.named = true
	d.u.Push(t)
}

func (t *timelineScreen) Draw(f *widget.Frame) {
	s, option, title := t.d.scene(), t.selected(), "Timeline"
	s.Prompt, s.Buttons = []words.Text{{words.Job(s.View, s.View.Job(option.Job))}}, []widget.Button{screens.Back}
	if t.prompt != nil {
		title, s.Prompt = t.prompt.Title, []words.Text{option.Outlook(s.View)}
		s.Buttons = []widget.Button{{Key: keys.Enter, Label: "do it"}, screens.Back}
	}
	t.draw(f, &s, title, &option.Preview)
}

func (t *timelineScreen) Handle(in widget.Input) {
	switch chosen := t.handle(in); {
	case in.Cancels() || t.prompt == nil && (in.Confirms() || in.Action == keys.Timeline):
		t.d.u.Pop()
	case t.prompt == nil || t.selected().Refusal != nil:
	case chosen || in.Key != "" && in.Key == t.prompt.Key || in.Action == keys.Edit:
		t.d.submit(t.selected().Order)
	}
}
