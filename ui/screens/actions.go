package screens

import (
	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/words"
)

// verbs are the actions that are a whole command as they stand.
var verbs = map[keys.Action]view.Verb{
	keys.Wait: view.Wait, keys.Listen: view.Listen, keys.Knock: view.Knock, keys.PickUp: view.PickUp,
}

func (p *playScreen) do(action keys.Action) {
	u, hero := p.u, p.v.Hero.At
	if step, run := action.Direction(); run {
		p.startErrand(action, auto.Run(step))
		return
	} else if step != (grid.Point{}) {
		p.attempt(view.Command{Verb: view.Step, At: hero.Add(step)})
		return
	}
	switch action {
	case keys.Explore:
		p.startErrand(action, auto.Explore())
	case keys.Fight:
		p.fight()
	case keys.Descend:
		p.startErrand(action, auto.Descend())
	case keys.Travel:
		p.openPlaces()
	case keys.Strike:
		p.aim("Strike with your "+words.Weapon(&p.v.Hero), view.Command{Verb: view.Attack}, p.foes())
	case keys.Close:
		p.closeDoor()
	case keys.Pack, keys.Use, keys.Throw, keys.Drop:
		p.openPack(action)
	case keys.Fire:
		p.fire()
	case keys.Look:
		p.look(p.firstSight())
	case keys.Timeline:
		p.openTimeline(nil)
	case keys.Log:
		p.openLog()
	case keys.Codex:
		u.openCodex()
	case keys.Help:
		u.openHelp()
	case keys.Settings:
		u.openSettings()
	case keys.Quit:
		p.saveAndQuit()
	case keys.Abandon:
		u.Ask("Abandon this run?", func() { p.attempt(view.Command{Verb: view.Abandon}) },
			words.Plain.Text("It will end here, and cannot be taken up again."))
	default:
		p.attempt(view.Command{Verb: verbs[action], At: hero})
	}
}

func (p *playScreen) closeDoor() {
	var doors []grid.Point
	for _, step := range grid.Directions {
		if at := p.v.Hero.At.Add(step); p.v.Map.Terrain(at) == grid.OpenDoor {
			doors = append(doors, at)
		}
	}
	switch len(doors) {
	case 0:
		p.say(words.Refusal(view.NoDoor))
	case 1:
		p.attempt(view.Command{Verb: view.Close, At: doors[0]})
	default:
		p.aim("Close which door", view.Command{Verb: view.Close}, doors)
	}
}

func (p *playScreen) choice(action keys.Action, label string) Choice {
	return Choice{Label: label, Note: p.u.keys.Name(action), Do: func() { p.do(action) }}
}

func (p *playScreen) openMenu() {
	m := p.u.newMenu("Menu", []Choice{
		{Label: "Resume", Note: string(keys.Esc), Do: func() {}},
		{Label: "All actions", Do: p.openActions},
		p.choice(keys.Help, "Help"),
		p.choice(keys.Codex, "Codex"),
		p.choice(keys.Settings, "Settings"),
		p.choice(keys.Quit, "Save and quit"),
		p.choice(keys.Abandon, "Abandon the run"),
	})
	m.width, m.footer = 44, p.u.soundStatus
	p.u.Push(shortcuts{m})
}

func (p *playScreen) openActions() {
	var choices []Choice
	for _, binding := range p.u.keys.Commands() {
		choices = append(choices, p.choice(binding.Action, binding.Label))
	}
	p.u.Push(shortcuts{p.u.newMenu("Actions", choices)})
}
