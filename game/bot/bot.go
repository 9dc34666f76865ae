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

// Styles lists the bots. The first is Careful, and all but naive and tabber are that bot
// with one thing changed.
func Styles() []Style {
	but := func(change func(*careful)) func() Bot {
		return func() Bot { return newCareful(change) }
	}
	heedless := func(c *careful) { c.planner.Skills.Noise, c.pilot.Heedless = false, true }
	return []Style{
		{"careful", "reads and edits the timeline, listens, and minds its noise", Careful},
		{"no-edits", "careful, but never edits the timeline", but(func(c *careful) { c.planner.Skills.Edits = false })},
		{"no-hearing", "careful, but hears nothing that is out of sight", func() Bot { return &impaired{Bot: Careful(), lose: loseSounds} }},
		{"heedless", "careful, but ignores the noise that it makes", but(heedless)},
		{"fallible", "careful, but plays one fight turn in seven as tabber", but(func(c *careful) { c.lapseEvery = 7 })},
		{"tabber", "explores, presses Tab, steps off marks, drinks, and takes gear", newTabber},
		{"deaf", "careful, with no timeline, marked tiles or heard sounds", func() Bot { return &impaired{Bot: Careful(), lose: loseTimeline} }},
		{"diver", "careful, heading straight for the stairs", but(func(c *careful) { c.dives = true })},
		{"no-traps", "careful, but never turns a trap on a monster", but(func(c *careful) { c.planner.Skills.Traps = false })},
		{"no-stealth", "heedless, and never seeks an ambush", but(func(c *careful) {
			heedless(c)
			c.ambushes = false
		})},
		{"naive", "explores, bumps, drinks when low, and descends", func() Bot { return &naive{} }},
	}
}

func newCareful(change func(*careful)) *careful {
	c := &careful{planner: search.Planner{Skills: search.Skills{Traps: true, Edits: true, Noise: true}}, ambushes: true}
	change(c)
	return c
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
