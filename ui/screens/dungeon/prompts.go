package dungeon

import (
	"knell/ui/control"
	"knell/ui/screens"
	"knell/ui/screens/pages"
)

// ask opens the screen for a prompt's form.
func (d *mapScreen) ask(prompt *control.Prompt) {
	switch prompt.Form {
	case control.InList:
		var choices []screens.Choice
		for i := range prompt.Options {
			o := &prompt.Options[i]
			choices = append(choices, screens.Choice{Key: o.Key, Label: o.Label, Note: o.Note, Do: func() { d.submit(o.Order) }})
		}
		d.u.OpenMenu(prompt.Title, choices)
	case control.InPack:
		b := pages.Items(prompt.Title, &d.run.View().Hero, prompt.Options)
		b.List.Selected, b.Verb, b.Lead = max(prompt.Likeliest, 0), "choose", prompt.Incoming
		b.Choose = func(row int) { d.submit(prompt.Options[row].Order) }
		d.u.Browse(b)
	case control.SideBySide:
		d.choose(prompt)
	case control.OnMap:
		d.aim(prompt)
	case control.OnTimeline:
		d.u.Push(&timelineScreen{d.newJobList(prompt.Options, prompt.Likeliest), prompt})
	case control.ToEdit:
		d.edit(prompt, prompt.Options[prompt.Likeliest].Job)
	}
}
