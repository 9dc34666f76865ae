package ui

import (
	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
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

// point does what the mouse asks for on the map and the timeline.
func (p *playScreen) point(in widget.Input) {
	focus := p.focusOn(in.Target)
	switch {
	case in.Gesture == widget.WheelUp:
		p.openLog()
	case in.Gesture == widget.WheelDown:
	case in.Gesture == widget.RightClick && (!focus.OnMap || focus.At == p.v.Hero.At):
		p.openActions()
	case in.Gesture == widget.RightClick:
		p.look(focus)
	case focus.Job != 0:
		p.openTimeline(nil).choose(focus.Job)
	case focus.OnMap:
		p.goTo(focus.At)
	}
}

// goTo does the obvious thing about a tile.
func (p *playScreen) goTo(at grid.Point) {
	p.u.popAll()
	v, strike := p.v, view.Command{Verb: view.Attack, At: at}
	switch ground := v.Map.Terrain(at); {
	case at == v.Hero.At && (v.LootAt(at) != nil || ground == grid.Shrine):
		p.do(keys.PickUp)
	case at == v.Hero.At && ground == grid.Stairs:
		p.do(keys.Descend)
	case at == v.Hero.At:
		p.do(keys.Wait)
	case grid.Distance(at, v.Hero.At) == 1:
		p.attempt(view.Command{Verb: view.Step, At: at})
	case v.MonsterAt(at) != nil && len(p.game.Preview(strike).Hits) > 0:
		p.attempt(strike)
	default:
		p.startErrand(keys.Travel, auto.Travel(at))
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

func (u *UI) soundStatus() words.Text {
	return words.Text{words.Faint.Say("Sound: "), words.Heard.Say(u.config.SoundStatus())}
}

// shortcuts lets the keys that a menu shows beside its choices work in it.
type shortcuts struct{ *menu }

func (s shortcuts) Handle(in widget.Input) {
	for _, c := range s.choices {
		if in.Action != "" && !in.Confirms() && c.Note == s.u.keys.Name(in.Action) {
			s.u.Pop()
			c.Do()
			return
		}
	}
	s.menu.Handle(in)
}

func (p *playScreen) openActions() {
	var choices []Choice
	for _, binding := range p.u.keys.Commands() {
		choices = append(choices, p.choice(binding.Action, binding.Label))
	}
	p.u.Push(shortcuts{p.u.newMenu("Actions", choices)})
}

func (p *playScreen) openLog() { p.u.showLog(&p.log) }

func (u *UI) showLog(log *scene.Log) {
	r := &reader{u: u, title: "Messages", layOut: func(width int) (lines []widget.Line) {
		for _, message := range log.Messages() {
			lines = widget.Hang(lines, words.Text{words.Faint.Sayf("%5d  ", message.Turn)}, message.Full(), width)
		}
		return lines
	}}
	r.scroll.ToEnd()
	u.Push(r)
}
