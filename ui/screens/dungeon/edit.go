package dungeon

import (
	"slices"
	"strings"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// editScreen takes a job and a verb, in either order, and shows what would come of them before they are paid for.
type editScreen struct {
	jobList
	prompt *control.Prompt
	verbs  []control.Option // for the selected job
	verb   view.EditVerb    // that is being tried, if any
}

func (d *mapScreen) edit(prompt *control.Prompt, job view.JobID) {
	row := slices.IndexFunc(prompt.Options, func(o control.Option) bool { return o.Job == job })
	d.u.Push(&editScreen{jobList: d.newJobList(prompt.Options, row), prompt: prompt, verbs: prompt.Verbs(job), verb: prompt.Verb})
}

// tried is the option of the verb that is being tried, or nil.
func (e *editScreen) tried() *control.Option {
	if i := slices.IndexFunc(e.verbs, func(o control.Option) bool { return o.Verb == e.verb }); i >= 0 {
		return &e.verbs[i]
	}
	return nil
}

func (e *editScreen) Draw(f *widget.Frame) {
	s, order := e.d.scene(), control.Order{}
	s.Choices, s.Buttons = e.drawVerbs, []widget.Button{{Key: keys.Esc, Label: "back"}}
	switch tried := e.tried(); {
	case tried == nil:
		s.Prompt = e.invitation()
	case tried.Refusal != nil:
		s.Prompt = []words.Text{tried.Refusal.Then(words.Faint.Say(words.VerbPurpose(e.verb)))}
	default:
		label := "do it"
		if tried.Prompt != nil {
			label = "aim"
		}
		order = tried.Likeliest()
		s.Prompt = []words.Text{words.Accent.Text(words.Aiming(s.View, view.Command{Verb: view.Edit, Edit: e.verb, Job: tried.Job}) + ":").Join(order.Outlook(s.View))}
		s.Buttons = slices.Insert(s.Buttons, 0, widget.Button{Key: keys.Enter, Label: label})
	}
	e.draw(f, &s, e.prompt.Title, &order.Preview)
}

// invitation describes the selected job, and says what to do next, or why no verb works on it.
func (e *editScreen) invitation() []words.Text {
	v, about := e.d.run.View(), words.Plain.Text("You.")
	if job := v.Job(e.selected().Job); job != nil {
		about = words.Text{words.Job(v, job)}
	}
	about = words.Text{}.Then(words.FixedThreat(v, e.selected().Job)).Join(about)
	if !slices.ContainsFunc(e.verbs, func(o control.Option) bool { return o.Refusal == nil }) {
		return []words.Text{e.verbs[0].Refusal.Join(about)}
	}
	return []words.Text{about.Then(words.Faint.Say("Try a verb: it costs nothing to look."))}
}

// drawVerbs writes each verb with its key and its price in beats. One that does not work is faint.
func (e *editScreen) drawVerbs(pen *widget.Pen) {
	for i := range e.verbs {
		o, x := &e.verbs[i], pen.X
		key, name, price, beat := words.Accent, words.Strong, words.Time, "♦"
		if o.Refusal != nil {
			key, name, price, beat = words.Faint, words.Faint, words.Faint, "◊"
		}
		if o.Verb == e.verb {
			pen.Surface = theme.Selected
		}
		pen.Say(key, " ", string(o.Key))
		pen.Say(name, " ", o.Label)
		pen.Say(price, strings.Repeat(beat, o.Verb.Kind().Beats), " ")
		pen.SpotFrom(x, widget.Target{Key: o.Key})
		pen.Surface = theme.Page
	}
}

func (e *editScreen) Handle(in widget.Input) {
	picked := slices.IndexFunc(e.verbs, func(o control.Option) bool { return o.Key == in.Key })
	switch {
	case in.Cancels():
		e.d.u.Pop()
	case picked >= 0:
		again := e.verb == e.verbs[picked].Verb
		if e.verb = e.verbs[picked].Verb; again || e.tried().Prompt != nil {
			e.proceed()
		}
	case in.Confirms() && !in.Action.Steps() || in.Action == keys.Edit:
		e.proceed()
	case in.Gesture != widget.Hover: // The mouse crosses other rows on its way to a verb.
		before := e.list.Selected
		if e.handle(in); e.list.Selected != before {
			e.verbs = e.prompt.Verbs(e.selected().Job)
		}
	}
}

// proceed pays for the verb that is being tried, or asks for what it still needs.
func (e *editScreen) proceed() {
	switch tried := e.tried(); {
	case tried == nil || tried.Refusal != nil:
	case tried.Prompt != nil:
		e.d.ask(tried.Prompt)
	default:
		e.d.submit(tried.Order)
	}
}
