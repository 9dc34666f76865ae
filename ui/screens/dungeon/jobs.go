package dungeon

import (
	"image"
	"slices"
	"strconv"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// jobList is a panel of jobs beside the map, of which one is selected.
type jobList struct {
	d       *mapScreen
	options []control.Option
	list    widget.List
	// named adds each doer's name. Without it the panel is under half the map's width, and so can always leave the hero clear.
	named bool
}

func (d *mapScreen) newJobList(options []control.Option, selected int) jobList {
	l := jobList{d: d, options: options, list: widget.List{Header: []string{"what", "to you", "in"}, Widths: []int{-6, -7}, Selected: selected}}
	l.fill(nil)
	return l
}

func (l *jobList) selected() *control.Option { return &l.options[l.list.Selected] }

// fill lays out the rows, with what an edit would make of each if there is a view after it.
func (l *jobList) fill(after *view.View) {
	l.list.Rows = l.list.Rows[:0]
	for i := range l.options {
		row := widget.Row{Key: "0", Icon: view.Render{Glyph: '@'}, Cells: words.Plain.Text("you")}
		if job := l.d.run.View().Job(l.options[i].Job); job != nil {
			if row = l.row(job, &l.options[i], after); i < 9 {
				row.Key = keys.Key(strconv.Itoa(i + 1))
			}
		}
		l.list.Rows = append(l.list.Rows, row)
	}
}

func (l *jobList) row(job *view.Job, option *control.Option, after *view.View) widget.Row {
	v := l.d.run.View()
	label, when, fate := words.JobLabel(job), words.Strong.Say(strconv.Itoa(job.In)), job
	if l.named && job.Who.Kind != nil && job.Kind != view.FuseJob {
		label = job.Who.Kind.Name + " " + label
	}
	if after != nil {
		if fate = after.Job(job.ID); fate == nil {
			fate, when = &view.Job{Kind: view.ResetJob}, words.Time.Say("gone")
		} else if fate.In != job.In {
			when = words.Time.Sayf("%d→%d", job.In, fate.In)
		}
	}
	tone, note := words.JobTone(fate), option.Note
	if option.Refusal != nil {
		tone = words.Faint
	}
	switch {
	case note != "":
	case job.Fixed:
		note = "fixed"
	case fate.Threat && fate.Damage.Max > 0:
		note = words.Span(fate.Damage) + "!"
	}
	return widget.Row{Icon: scene.JobIcon(v, job), Cells: words.Text{tone.Say(label), tone.Say(note), when}}
}

// draw draws a scene as a previewed command would leave it, and the panel over that.
func (l *jobList) draw(f *widget.Frame, s *scene.Scene, title string, preview *view.Preview) {
	const least, narrow, besideLabel = 34, 39, 26
	l.fill(preview.After)
	width := least
	for _, row := range l.list.Rows {
		width = max(width, widget.Width(row.Cells[:1])+besideLabel)
	}
	if !l.named {
		width = min(width, narrow)
	}
	area := s.Corner(f, image.Pt(width, len(l.list.Rows)+3)) // by the present view, so that it stays put
	s.Foresee(preview)
	s.NoRoster = true
	if job := s.View.Job(l.selected().Job); job != nil {
		s.Focus = scene.JobFocus(job)
	} else if l.selected().Job == 0 {
		s.Focus = scene.Focus{OnMap: true, At: s.View.Hero.At}
	}
	s.Draw(f)
	l.list.Draw(f, f.Panel(area, title), theme.Panel)
}

// handle moves the selection, and reports whether the input was a click or a key that says yes to it.
func (l *jobList) handle(in widget.Input) (chosen bool) {
	if i := l.pointedAt(in.Target); i >= 0 && in.Gesture == widget.Click {
		l.list.Selected = i
		return true
	}
	numbered := slices.ContainsFunc(l.list.Rows, func(row widget.Row) bool { return row.Key != "" && row.Key == in.Key })
	if by := in.Sideways(); by != 0 && !numbered { // as along the top row
		l.list.Selected = (l.list.Selected + by + len(l.options)) % len(l.options)
		return false
	}
	return l.list.Handle(in) && !numbered && !in.Action.Steps()
}

// pointedAt is the row of the job, the doer or the mark under the mouse, or -1.
func (l *jobList) pointedAt(target widget.Target) int {
	v, at := l.d.run.View(), grid.Point(target.Tile)
	find := func(matches func(*view.Job) bool) int {
		return slices.IndexFunc(l.options, func(o control.Option) bool { return v.Job(o.Job) != nil && matches(v.Job(o.Job)) })
	}
	if !target.OnMap {
		return find(func(j *view.Job) bool { return j.ID == target.Job })
	}
	if i := find(func(j *view.Job) bool { return j.Who.At == at && j.Who.ID != 0 }); i >= 0 {
		return i
	}
	return find(func(j *view.Job) bool { return slices.Contains(j.Tiles, at) || slices.Contains(j.Covers, at) })
}
