package dungeon

import (
	"knell/ui/command"
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/screens/pages"
	"knell/ui/words"
)

// do submits an action's order, or else opens its page.
func (d *mapScreen) do(action keys.Action) {
	if order, ok := d.run.Order(action); ok {
		if row := command.Named(string(action)); row != nil && row.Previewed && order.Preview.Refusal == "" {
			d.u.CloseAll()
			d.u.Push(&previewScreen{d: d, order: order, action: action})
		} else {
			d.submit(order)
		}
		return
	}
	switch action {
	case keys.Pack:
		if !pages.Pack(d.u, &d.run.View().Hero, func(slot int) { d.ask(d.run.ItemUses(slot)) }) {
			d.run.Remark(words.Plain.Text(words.EmptyPack))
		}
	case keys.Character:
		pages.Character(d.u, d.run.View())
	case keys.Look:
		d.look(d.firstSight())
	case keys.Timeline:
		d.openTimeline()
	case keys.Log:
		pages.Log(d.u, &d.run.Log)
	case keys.Codex:
		pages.Codex(d.u)
	case keys.Help:
		pages.Help(d.u)
	case keys.Settings:
		pages.Settings(d.u)
	case keys.Quit:
		d.u.Show(d.u.Control.Quit())
	default:
	}
}

func (d *mapScreen) choice(action keys.Action, label string) screens.Choice {
	return screens.Choice{Label: label, Note: d.u.Keys().Name(action), Do: func() { d.do(action) }}
}

func (d *mapScreen) openMenu() {
	m := d.u.NewMenu("Menu", []screens.Choice{
		{Label: "Resume", Note: string(keys.Esc), Do: func() {}},
		{Label: "All actions", Do: d.openActions},
		d.choice(keys.Help, "Help"),
		d.choice(keys.Character, "Character"),
		d.choice(keys.Codex, "Codex"),
		d.choice(keys.Settings, "Settings"),
		d.choice(keys.Quit, "Save and quit"),
		d.choice(keys.Abandon, "Abandon the run"),
	})
	m.Width, m.Footer, m.Shortcuts = 44, d.u.SoundLine, true
	d.u.Push(m)
}

func (d *mapScreen) openActions() {
	var choices []screens.Choice
	for _, binding := range d.u.Keys().Commands() {
		choices = append(choices, d.choice(binding.Action, binding.Label))
	}
	m := d.u.NewMenu("Actions", choices)
	m.Shortcuts = true
	d.u.Push(m)
}
