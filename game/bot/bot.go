// Package bot plays Knell. A bot sees only the View and forks of the game as the
// hero knows it, and sends only Commands, so it knows no more than a player does.
// Bots are pure: the same knowledge gives the same commands.
package bot

import (
	"knell/game"
	"knell/game/bot/search"
	"knell/game/view"
	"knell/levels/grid"
)

// Bot plays one run.
type Bot interface {
	// Next is the command for this turn. It is called again if that is refused.
	Next(Game) view.Command
}

// Game is what a bot may ask of the game that it plays.
type Game interface {
	View() *view.View
	Fork(*game.Fork)
}

// Style is a way to play.
type Style struct {
	Name, Text string
	New        func() Bot
}

// Careful returns the bot that plays as well as it can.
func Careful() Bot { return newCareful(func(*careful) {}) }

// Styles lists the bots. The first is Careful, and all but naive are that bot
// with one thing changed.
func Styles() []Style {
	but := func(change func(*careful)) func() Bot {
		return func() Bot { return newCareful(change) }
	}
	return []Style{
		{"careful", "reads the timeline, and uses noise, traps and items", Careful},
		{"deaf", "careful, with no timeline, marked tiles or heard sounds", func() Bot { return &deaf{Bot: Careful()} }},
		{"diver", "careful, heading straight for the stairs", but(func(c *careful) { c.dives = true })},
		{"naive", "explores, bumps, drinks when low, and descends", func() Bot { return &naive{} }},
		{"no-traps", "careful, but never turns a trap on a monster", but(func(c *careful) { c.planner.Skills.Traps = false })},
		{"no-edits", "careful, but never edits the timeline", but(func(c *careful) { c.planner.Skills.Edits = false })},
		{"no-stealth", "careful, but heedless of noise, and never seeks an ambush", but(func(c *careful) {
			c.stealthy, c.pilot.Heedless = false, true
		})},
	}
}

func newCareful(change func(*careful)) Bot {
	c := &careful{planner: search.Planner{Skills: search.Skills{Traps: true, Edits: true}}, stealthy: true}
	change(c)
	return c
}

// deaf takes the timeline, and with it the marked tiles, and all that is heard
// out of what another bot knows.
type deaf struct {
	Bot
	game Game
	view view.View
}

func (d *deaf) View() *view.View { return &d.view }

func (d *deaf) Fork(f *game.Fork) {
	d.game.Fork(f)
	f.ForgetTimeline()
}

func (d *deaf) Next(g Game) view.Command {
	d.game, d.view = g, *g.View()
	d.view.Timeline, d.view.Heard = nil, nil
	return d.Bot.Next(d)
}

var wait = view.Command{Verb: view.Wait}

func use(slot int) view.Command { return view.Command{Verb: view.Use, Slot: slot} }

// findSlot returns the first slot whose item suits.
func findSlot(v *view.View, suits func(*view.Item) bool) (int, bool) {
	for slot := range v.Hero.Pack {
		if item := &v.Hero.Pack[slot]; item.Count > 0 && suits(item) {
			return slot, true
		}
	}
	return 0, false
}

func heals(item *view.Item) bool { return search.Healing(item) > 0 }

// findDrink returns a cure, or else a tonic that might be one.
func findDrink(v *view.View) (int, bool) {
	if slot, ok := findSlot(v, heals); ok {
		return slot, true
	}
	return findSlot(v, func(item *view.Item) bool { return !item.Known && item.Kind.Class == view.Tonic })
}

// stairsOpen reports whether the hero knows of a way down that is not sealed.
func stairsOpen(v *view.View) bool {
	_, open := v.Map.Find(grid.Stairs)
	return open
}

// health is the hero's, as a percentage of full.
func health(v *view.View) int { return v.Hero.Health * 100 / v.Hero.Max }
