package screens

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// aimScreen picks the tile for a command, and previews it.
type aimScreen struct {
	p *playScreen
	cursor
	title   string
	command view.Command
	preview view.Preview
}

func (p *playScreen) aim(title string, command view.Command, stops []grid.Point) {
	a := &aimScreen{p: p, cursor: cursor{p.v.Hero.At, stops}, title: title, command: command}
	a.at = a.likeliest(stops)
	if command.Verb == view.Use && p.v.Hero.Pack[command.Slot].Kind.Class == view.Device {
		a.at = a.besideHero()
	}
	a.update()
	p.u.popAll()
	p.u.Push(a)
}

// besideHero returns where to lay a trap: on the free tile nearest to the cursor.
func (a *aimScreen) besideHero() grid.Point {
	command, tiles := a.command, []grid.Point{}
	for _, step := range grid.Directions {
		if command.At = a.p.v.Hero.At.Add(step); a.p.game.Preview(command).Refusal == "" {
			tiles = append(tiles, command.At)
		}
	}
	if len(tiles) == 0 {
		return a.at
	}
	return grid.NearestFirst(a.at, tiles)[0]
}

// likeliest picks a target: best is one that can be hit, then one that can be
// aimed at. It stops at the first hit, since a crowd is too many to preview.
func (a *aimScreen) likeliest(stops []grid.Point) grid.Point {
	stops = slices.Clone(stops)
	slices.SortStableFunc(stops, func(p, q grid.Point) int { return a.interest(q) - a.interest(p) })
	command, allowed := a.command, []grid.Point{}
	for _, command.At = range stops {
		preview := a.p.game.Preview(command)
		if m := a.p.v.MonsterAt(command.At); m != nil && preview.Harms(m.ID) {
			return command.At
		}
		if preview.Refusal == "" {
			allowed = append(allowed, command.At)
		}
	}
	return slices.Concat(allowed, stops, []grid.Point{a.at})[0]
}

// interest puts first the monster aimed at last, then those that are hunting.
func (a *aimScreen) interest(at grid.Point) int {
	switch m := a.p.v.MonsterAt(at); {
	case m != nil && m.ID == a.p.target:
		return 2
	case m != nil && m.Mind == view.Hunting:
		return 1
	}
	return 0
}

// fallsShort reports whether a missile would come down before the tile aimed at, and not touch it.
func (a *aimScreen) fallsShort() bool {
	p := &a.preview
	return p.Refusal == "" && len(p.Path) > 0 && !slices.Contains(p.Path, a.at) && !slices.Contains(p.Area, a.at)
}

func (a *aimScreen) update() {
	a.command.At = a.at
	a.preview = a.p.game.Preview(a.command)
}

func (a *aimScreen) Draw(f *widget.Frame) {
	s, v := a.p.scene(), a.p.v
	s.Focus = scene.Focus{OnMap: true, At: a.at}
	s.Path, s.Area, s.Hearers, s.Ticks = a.preview.Path, a.preview.Area, a.preview.Hearers, a.preview.Ticks
	prompt := words.Text{words.Accent.Say(a.title + ": ")}
	if a.at == v.Hero.At && a.preview.Refusal != "" {
		prompt = append(prompt, words.Plain.Say("move the cursor to a tile."))
	} else {
		prompt = append(prompt, words.Strong.Say(words.Look(v, a.at)[0].Title), words.Plain.Say(", "+words.Bearing(v.Hero.At, a.at)+". "))
		if a.fallsShort() {
			prompt = append(prompt, words.Bad.Say("It will not get there. "))
		}
		prompt = append(prompt, words.Forecast(v, &a.preview)...)
	}
	s.Prompt = []words.Text{prompt}
	s.Buttons = []widget.Button{{Key: keys.Enter, Label: "do it"}, {Key: keys.Tab, Label: "next target"}, {Key: keys.Esc, Label: "cancel"}}
	s.Draw(f)
}

func (a *aimScreen) Handle(in widget.Input) {
	if a.handle(in); a.at != a.command.At {
		a.update()
	}
	again := in.Action == keys.Throw || in.Action == keys.Fire || in.Action == keys.Strike
	switch {
	case in.Cancels():
		a.p.u.Pop()
	case a.preview.Refusal != "":
	case in.Confirms() || again || in.Gesture == widget.Click && in.Target.OnMap:
		if m := a.p.v.MonsterAt(a.at); m != nil {
			a.p.target = m.ID
		}
		a.p.attempt(a.command)
	}
}
