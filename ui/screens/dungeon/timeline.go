package dungeon

import (
	"image"
	"slices"
	"strconv"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// timelineScreen lists every job beside the map. With a prompt, it answers that with one.
type timelineScreen struct {
	d      *mapScreen
	prompt *control.Prompt
	list   widget.List
}

// openTimeline shows the timeline, at a job if one is given.
func (d *mapScreen) openTimeline(id view.JobID) {
	if len(d.run.View().Timeline) == 0 {
		d.run.Remark(words.Plain.Text("Nothing that you know of is due."))
		return
	}
	d.u.Push(d.newTimeline(nil, max(d.jobIndex(id), 0)))
}

func (d *mapScreen) jobIndex(id view.JobID) int {
	return slices.IndexFunc(d.run.View().Timeline, func(j view.Job) bool { return j.ID == id && id != 0 })
}

func (d *mapScreen) newTimeline(prompt *control.Prompt, selected int) *timelineScreen {
	t := &timelineScreen{d: d, prompt: prompt, list: widget.List{Header: []string{"what", "to you", "in"}, Widths: []int{-8, -4}, Selected: selected}}
	for i := range d.run.View().Timeline {
		t.list.Rows = append(t.list.Rows, t.row(i))
	}
	return t
}

func (t *timelineScreen) row(i int) widget.Row {
	job := &t.d.run.View().Timeline[i]
	label, note, tone := words.JobLabel(job), "", words.JobTone(job)
	if job.Who.Kind != nil && job.Kind != view.FuseJob {
		label = job.Who.Kind.Name + " " + label
	}
	if t.prompt != nil && t.prompt.Options[i].Refusal != nil {
		tone = words.Faint
	}
	switch {
	case t.prompt != nil && t.prompt.Options[i].Note != "":
		note = t.prompt.Options[i].Note
	case job.Fixed:
		note = "fixed"
	case job.Threat && job.Damage.Max > 0:
		note = words.Span(job.Damage) + "!"
	}
	return widget.Row{Icon: scene.JobIcon(job), Cells: words.Text{tone.Say(label), tone.Say(note), words.Strong.Say(strconv.Itoa(job.In))}}
}

// width is that of the panel, with room for the longest label.
func (t *timelineScreen) width() int {
	const least, besideLabel = 39, 23
	width := least
	for _, row := range t.list.Rows {
		width = max(width, widget.Width(row.Cells[:1])+besideLabel)
	}
	return width
}

func (t *timelineScreen) Draw(f *widget.Frame) {
	s, title, width := t.d.scene(), "Timeline", t.width()
	job := &s.View.Timeline[t.list.Selected]
	text := words.Text{words.Job(s.View, job)}
	s.Buttons = []widget.Button{screens.Back}
	var purpose []widget.Line
	if t.prompt != nil {
		option := &t.prompt.Options[t.list.Selected]
		title, text = t.prompt.Title, slices.Concat(text, words.Plain.Text(" "), option.Outlook(s.View))
		s.Buttons, s.Ticks = []widget.Button{{Key: keys.Enter, Label: "choose"}, {Key: keys.Esc, Label: "cancel"}}, option.Preview.Ticks
		if t.prompt.Purpose != "" {
			purpose = widget.Wrap(nil, words.Time.Text(t.prompt.Purpose), width-4)
		}
	}
	s.Prompt, s.NoRoster = []words.Text{text}, true
	area := s.Corner(f, image.Pt(width, len(purpose)+len(t.list.Rows)+3))
	s.Focus = scene.JobFocus(job)
	s.Draw(f)
	area = f.Panel(area, title)
	f.Lines(area, theme.Panel, purpose)
	area.Min.Y += len(purpose)
	t.list.Draw(f, area, theme.Panel)
}

func (t *timelineScreen) Handle(in widget.Input) {
	chosen := t.list.Handle(in) && !in.Action.Steps()
	if i := t.d.jobIndex(in.Target.Job); i >= 0 {
		t.list.Selected, chosen = i, in.Gesture == widget.Click
	}
	switch {
	case in.Cancels() || t.prompt == nil && (in.Confirms() || in.Action == keys.Timeline):
		t.d.u.Pop()
	case chosen && t.prompt != nil && t.prompt.Options[t.list.Selected].Refusal == nil:
		t.d.submit(t.prompt.Options[t.list.Selected].Order)
	}
}
