package dungeon

import (
	"knell/ui/command"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// aimScreen answers a prompt with a tile, and shows what would come of it.
type aimScreen struct {
	d *mapScreen
	cursor
	prompt *control.Prompt
	option control.Option // under the cursor
}

func (d *mapScreen) aim(prompt *control.Prompt) {
	a := &aimScreen{d: d, cursor: cursor{at: d.run.View().Hero.At}, prompt: prompt}
	for i := range prompt.Options {
		a.stops = append(a.stops, prompt.Options[i].At)
	}
	if len(a.stops) > 0 {
		a.at = a.stops[max(prompt.Likeliest, 0)]
	}
	a.option = prompt.Tile(a.at)
	d.u.Push(a)
}

func (a *aimScreen) Draw(f *widget.Frame) {
	s, v, o := a.d.scene(), a.d.run.View(), &a.option
	s.Focus = scene.Focus{OnMap: true, At: a.at, Job: o.Command.Job}
	s.Foresee(&o.Preview)
	text := words.Text{words.Accent.Say(a.prompt.Title + ": ")}
	if a.at == v.Hero.At && o.Refusal != nil {
		text = append(text, words.Plain.Say("move the cursor to a tile."))
	} else {
		text = append(text, words.Strong.Say(words.Look(v, a.at)[0].Title), words.Plain.Say(", "+words.Bearing(v.Hero.At, a.at)+". "))
		text = append(text, o.Outlook(v)...)
	}
	s.Prompt = []words.Text{text}
	s.Buttons = []widget.Button{{Key: keys.Enter, Label: "do it"}, {Key: keys.Tab, Label: "next target"}, {Key: keys.Esc, Label: "cancel"}}
	s.Draw(f)
}

func (a *aimScreen) Handle(in widget.Input) {
	if a.handle(in); a.at != a.option.At {
		a.option = a.prompt.Tile(a.at)
	}
	row := command.Named(string(in.Action))
	again := row != nil && row.Verb == a.option.Command.Verb || in.Key != "" && in.Key == a.prompt.Key
	switch {
	case in.Cancels():
		a.d.u.Pop()
	case a.option.Refusal != nil || in.Action.Steps():
	case in.Confirms() || again || in.Gesture == widget.Click && in.Target.OnMap:
		a.d.submit(a.option.Order)
	}
}
