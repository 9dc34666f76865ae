package screens

import (
	"image"
	"slices"
	"strconv"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// edit is a use of an item that still needs its jobs.
type edit struct {
	item    *view.ItemKind
	command view.Command
}

// timelineScreen lists every job beside the map. With an edit, it chooses jobs for it.
type timelineScreen struct {
	p       *playScreen
	edit    *edit
	list    widget.List
	preview view.Preview // of the edit, on the selected job
}

func (p *playScreen) openTimeline(e *edit) *timelineScreen {
	t := &timelineScreen{p: p, edit: e, list: widget.List{Widths: []int{-8, -4}}}
	p.u.popAll()
	if len(p.v.Timeline) == 0 {
		p.say("Nothing that you know of is due.")
		return t
	}
	t.fill()
	p.u.Push(t)
	return t
}

// fill lists the jobs. For an edit, it selects the first of the likeliest.
func (t *timelineScreen) fill() {
	t.list.Rows, t.list.Selected = t.list.Rows[:0], 0
	best := 0
	for i := range t.p.v.Timeline {
		job := &t.p.v.Timeline[i]
		tone := words.JobTone(job)
		switch {
		case t.edit == nil:
		case t.refusal(job) != "":
			tone = words.Faint
		case job.ID != t.edit.command.Job && urgency(job) > best:
			t.list.Selected, best = i, urgency(job)
		}
		t.list.Rows = append(t.list.Rows, t.row(job, tone))
	}
	t.update()
}

// urgency puts first a job that would hurt the hero, then one that marks tiles. The least is 1.
func urgency(job *view.Job) int {
	rank := 1
	if len(job.Tiles) > 0 {
		rank++
	}
	if job.Threat && job.Damage.Max > 0 && !job.Fixed {
		rank += 2
	}
	return rank
}

func (t *timelineScreen) row(job *view.Job, tone words.Tone) widget.Row {
	label, note := words.JobLabel(job), ""
	if job.Who.Kind != nil && job.Kind != view.FuseJob {
		label = job.Who.Kind.Name + " " + label
	}
	switch {
	case t.edit != nil && t.edit.command.Job == job.ID:
		note = "chosen"
	case job.Fixed:
		note = "fixed"
	case job.Threat && job.Damage.Max > 0:
		note = words.Span(job.Damage) + "!"
	}
	return widget.Row{Icon: scene.JobIcon(job), Cells: words.Text{tone.Say(label), tone.Say(note), words.Strong.Say(strconv.Itoa(job.In))}}
}

// half reports whether the next job chosen is only the first of two.
func (e *edit) half() bool { return e.item.Aim == view.AimTwoJobs && e.command.Job == 0 }

func (e *edit) with(job view.JobID) view.Command {
	command := e.command
	if command.Job == 0 {
		command.Job = job
	} else {
		command.Other = job
	}
	return command
}

func (t *timelineScreen) refusal(job *view.Job) view.Refusal {
	if t.edit.half() {
		return job.Refuses(view.Swap)
	}
	return t.p.game.Preview(t.edit.with(job.ID)).Refusal
}

func swappable(jobs []view.Job) (n int) {
	for i := range jobs {
		if jobs[i].Refuses(view.Swap) == "" {
			n++
		}
	}
	return n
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

func (t *timelineScreen) selected() *view.Job { return &t.p.v.Timeline[t.list.Selected] }

func (t *timelineScreen) update() {
	switch {
	case t.edit == nil:
	case t.edit.half():
		t.preview = view.Preview{Refusal: t.refusal(t.selected())}
	default:
		t.preview = t.p.game.Preview(t.edit.with(t.selected().ID))
	}
}

func (t *timelineScreen) choose(id view.JobID) {
	if i := slices.IndexFunc(t.p.v.Timeline, func(j view.Job) bool { return j.ID == id }); i >= 0 {
		t.list.Selected = i
	}
}

func (t *timelineScreen) Draw(f *widget.Frame) {
	s, title := t.p.scene(), "Timeline"
	prompt := words.Text{words.Job(s.View, t.selected())}
	s.Buttons = []widget.Button{back}
	if t.edit != nil {
		title = words.Capital(t.edit.item.Name) + ": on what?"
		if t.edit.command.Job != 0 {
			title = "Swap it with what?"
		}
		if t.preview.Refusal != "" || !t.edit.half() {
			prompt = slices.Concat(prompt, words.Plain.Text(" "), words.Forecast(s.View, &t.preview))
		}
		s.Buttons, s.Ticks = []widget.Button{{Key: keys.Enter, Label: "choose"}, {Key: keys.Esc, Label: "cancel"}}, t.preview.Ticks
	}
	s.Prompt, s.NoRoster = []words.Text{prompt}, true
	width := t.width()
	var purpose []widget.Line
	if t.edit != nil && len(t.edit.item.Moves) > 0 {
		purpose = widget.Wrap(nil, words.Time.Text(words.Capital(words.Effects(&t.edit.item.Moves[0]))+"."), width-4)
	}
	area := s.Corner(f, image.Pt(width, len(purpose)+len(t.list.Rows)+3))
	s.Focus = scene.JobFocus(t.selected())
	s.Draw(f)
	t.list.Header = []string{"what", "to you", "in"}
	area = f.Panel(area, title)
	f.Lines(area, theme.Panel, purpose)
	area.Min.Y += len(purpose)
	t.list.Draw(f, area, theme.Panel)
}

func (t *timelineScreen) Handle(in widget.Input) {
	before := t.list.Selected
	chosen := t.list.Handle(in)
	if in.Target.Job != 0 {
		t.choose(in.Target.Job)
		chosen = in.Gesture == widget.Click
	}
	if t.list.Selected != before {
		t.update()
	}
	switch {
	case in.Cancels() || t.edit == nil && (in.Confirms() || in.Action == keys.Timeline):
		t.p.u.Pop()
	case !chosen || t.edit == nil || t.preview.Refusal != "":
	case t.edit.half():
		t.edit.command = t.edit.with(t.selected().ID)
		t.fill()
	default:
		t.p.attempt(t.edit.with(t.selected().ID))
	}
}
