package screens

import (
	"slices"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/manual"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// Game is what the UI may ask of a run.
type Game interface {
	View() *view.View
	Preview(view.Command) view.Preview
}

// Coach gives the lesson to show after some events, in manual.Markup.
type Coach func(v *view.View, events []view.Event) string

// playScreen is the map, and all that the UI keeps of a run.
type playScreen struct {
	u     *UI
	game  Game
	v     *view.View
	coach Coach

	log      control.Log
	narrator words.Narrator
	animator scene.Animator
	lookout  lookout
	history  history
	pilot    auto.Pilot
	errand   *errand
	lesson   string
	alert    words.Text
	verdict  string
	stoodAt  grid.Point
	target   view.ID           // the last monster aimed at
	boss     *view.MonsterKind // the last one pointed out
	hover    scene.Focus
}

// Begin shows a run, from its opening events. Only a tutorial has a coach.
func (u *UI) Begin(game Game, opening []view.Event, coach Coach) {
	p := &playScreen{u: u, game: game, coach: coach}
	p.open(opening)
	if coach == nil && p.v.Turn == 0 {
		p.say("{explore} explores, {fight} fights, {look} looks at anything, and {help} is help.")
	}
}

// Resume shows a run that is being taken up again, with its last messages.
func (u *UI) Resume(game Game, log control.Log) { (&playScreen{u: u, game: game, log: log}).open(nil) }

func (p *playScreen) open(events []view.Event) {
	p.u.run, p.u.stack = p, []Screen{p}
	p.u.Observe(events)
}

// Observe takes in the events of a step. It reports whether they bring a new
// danger, in which case the keys that were typed ahead should be dropped.
func (u *UI) Observe(events []view.Event) (danger bool) {
	p := u.run
	p.v = p.game.View()
	text := p.narrator.Tell(p.v, events)
	p.history.settle(p.v, text)
	p.log.Add(p.v.Turn, text)
	u.config.Met.Meet(p.v, events)
	p.mentionBoss(events)
	if p.coach != nil {
		p.lesson = p.coach(p.v, events)
	}
	if u.animated() {
		p.animator.Play(u.now(), events)
	}
	danger = p.lookout.newDanger(p.v, events)
	if p.v.Outcome != view.Playing {
		p.errand, danger = nil, true
		u.Push(&ending{p: p})
	}
	p.pilot.Notice(p.v, events)
	p.paceErrand(events)
	if p.errand == nil {
		p.mentionUnderfoot()
	}
	if danger {
		u.input.ignoreHeldKey()
	}
	return danger
}

// say adds a remark of the UI's own, in manual.Markup, to the log.
func (p *playScreen) say(markup string) { p.log.Add(p.v.Turn, manual.Markup(markup, p.u.keys)) }

// mentionBoss points out a boss, which is a letter like any other, and what it leaves.
func (p *playScreen) mentionBoss(events []view.Event) {
	for i := range p.v.Monsters {
		if m := &p.v.Monsters[i]; m.Kind.Traits.Has(view.Sealing) && p.boss != m.Kind {
			p.boss = m.Kind
			p.say("*" + words.Capital(words.The(m.Kind.Name)) + "* rules this floor. {look} tells you how to fight back.")
		}
	}
	unsealed := slices.ContainsFunc(events, func(e view.Event) bool { return e.Kind == view.Unsealed })
	if unsealed && p.v.RelicsWait() {
		p.say("*Relics* lie by the stairs, and you may take one. {travel} lists them.")
	}
}

func (p *playScreen) mentionUnderfoot() {
	at := p.v.Hero.At
	if at == p.stoodAt || p.v.Outcome != view.Playing {
		return
	}
	p.stoodAt = at
	switch loot := p.v.LootAt(at); {
	case loot != nil && loot.Choice:
		p.say("Here: *" + words.AnItem(loot.Item) + "*. {pick-up} takes it, and the other choices vanish.")
	case loot != nil:
		p.say("Here: *" + words.AnItem(loot.Item) + "*. {pick-up} takes it.")
	case p.v.Map.Terrain(at) == grid.Shrine:
		p.say("Here: *a shrine*. {pick-up} spends it to heal you.")
	case p.v.Map.Terrain(at) == grid.Stairs:
		p.say("Here: *the stairs*. {descend} goes down, for good.")
	}
}

func (p *playScreen) scene() scene.Scene {
	s := scene.Scene{View: p.v, Log: &p.log, Keys: p.u.keys, Flash: p.animator.Flash(), Banner: p.alert, Spectators: p.u.spectators()}
	if p.lesson != "" {
		s.Hint = manual.Markup(p.lesson, p.u.keys)
	}
	s.NoRoster = !p.u.config.Settings.Roster
	return s
}

func (p *playScreen) Draw(f *widget.Frame) {
	s := p.scene()
	if p.u.top() == Screen(p) && p.notable(p.hover) {
		s.Focus, s.Card = p.hover, p.describe(p.hover)
	}
	s.Draw(f)
}

func (p *playScreen) Handle(in widget.Input) {
	if in.Gesture == widget.Hover {
		p.hover = p.focusOn(in.Target)
		return
	}
	p.hover = scene.Focus{}
	p.animator.Skip()
	switch {
	case p.errand != nil:
		p.interrupt(in)
	case in.Key == keys.Esc:
		p.openMenu()
	case in.Gesture != widget.NoGesture:
		p.point(in)
	case in.Action != "":
		p.do(in.Action)
	default:
		p.log.Add(p.v.Turn, append(words.Text{words.Faint.Sayf("%s does nothing. ", in.Key)}, manual.Markup("{help} lists the keys.", p.u.keys)...))
	}
}

// attempt asks the game for a command, after asking the player if there is a qualm about it.
func (p *playScreen) attempt(command view.Command) {
	p.u.popAll()
	act := func() {
		p.history.begin(p.v, command)
		p.u.request = Request{Kind: Act, Command: command}
	}
	if harmless(p.v, command) {
		act()
		return
	}
	preview := p.game.Preview(command)
	if qualm, ok := words.QualmAbout(p.v, command, &preview); ok {
		p.errand, p.u.request.Kind = nil, Warn
		p.u.interject(qualm, act)
		return
	}
	act()
}

// harmless reports whether a command plainly cannot hurt the hero. A preview
// copies the world, and most steps need none.
func harmless(v *view.View, c view.Command) bool {
	if c.Verb != view.Step && c.Verb != view.Wait {
		return c.Verb == view.Abandon
	}
	tile := v.Map.At(c.At)
	return tile.Cloud == grid.Clear && !tile.Terrain.Pit() && v.MonsterAt(c.At) == nil &&
		!slices.ContainsFunc(v.Traps, func(t view.Trap) bool { return slices.Contains(t.Tiles, c.At) || t.At == c.At }) &&
		!slices.ContainsFunc(v.Timeline, func(j view.Job) bool { return j.Kind != view.TurnJob && j.Kind != view.TollJob })
}
