package keys

import (
	"slices"
	"strings"

	"knell/levels/grid"
)

// Action is something that a key can do in play. Its value is its name in the
// settings file.
type Action string

// The actions, apart from the eight steps and the eight runs.
const (
	Wait     Action = "wait"
	Listen   Action = "listen"
	Explore  Action = "explore"
	Fight    Action = "fight"
	Descend  Action = "descend"
	Travel   Action = "travel"
	Strike   Action = "strike"
	Knock    Action = "knock"
	Close    Action = "close"
	PickUp   Action = "pick-up"
	Pack     Action = "pack"
	Use      Action = "use"
	Throw    Action = "throw"
	Fire     Action = "fire"
	Drop     Action = "drop"
	Look     Action = "look"
	Timeline Action = "timeline"
	Log      Action = "log"
	Codex    Action = "codex"
	Help     Action = "help"
	Settings Action = "settings"
	Quit     Action = "quit"
	Abandon  Action = "abandon"
)

// Binding is an action, what it does, and its keys.
type Binding struct {
	Action Action
	Label  string
	Keys   []Key
}

func commands() []Binding {
	return []Binding{
		{Wait, "Wait for one step's time", []Key{".", "5"}},
		{Listen, "Wait for the next event", []Key{"z"}},
		{Explore, "Explore", []Key{"o"}},
		{Fight, "Fight the nearest", []Key{Tab}},
		{Descend, "Go to the stairs, and down", []Key{">"}},
		{Travel, "Go to something seen", []Key{"G", "_"}},
		{Strike, "Strike at a chosen tile", []Key{"v"}},
		{Knock, "Rap on the floor, as a lure", []Key{"r"}},
		{Close, "Close a door", []Key{"c"}},
		{PickUp, "Pick up, or use a shrine", []Key{"g", ","}},
		{Pack, "Open the pack", []Key{"i"}},
		{Use, "Use, wield or wear", []Key{"a"}},
		{Throw, "Throw something", []Key{"t"}},
		{Fire, "Fire, or throw a missile", []Key{"f"}},
		{Drop, "Drop", []Key{"d"}},
		{Look, "Look", []Key{"x"}},
		{Timeline, "See the whole timeline", []Key{"T"}},
		{Log, "Read the messages", []Key{"m"}},
		{Codex, "Read the codex", []Key{"C"}},
		{Help, "Help", []Key{"?", "F1"}},
		{Settings, "Settings", []Key{"="}},
		{Quit, "Save and quit", []Key{"S"}},
		{Abandon, "Abandon the run", []Key{"Q"}},
	}
}

// compass is in the order of grid.Directions.
var compass = [8]struct {
	name                 string
	letter, digit, arrow Key
}{
	{"east", "l", "6", Right}, {"south", "j", "2", Down}, {"west", "h", "4", Left}, {"north", "k", "8", Up},
	{"south-east", "n", "3", PgDn}, {"south-west", "b", "1", End}, {"north-west", "y", "7", Home}, {"north-east", "u", "9", PgUp},
}

const runPrefix = "run-"

func defaults() []Binding {
	bindings := commands()
	for _, c := range compass {
		bindings = append(bindings, Binding{Action(c.name), "Step " + c.name, []Key{c.letter, c.digit, c.arrow}})
	}
	for _, c := range compass {
		keys := []Key{Key(strings.ToUpper(string(c.letter))), shift + c.arrow}
		bindings = append(bindings, Binding{Action(runPrefix + c.name), "Run " + c.name, keys})
	}
	return bindings
}

// Stepping returns the action that steps in one of grid.Directions.
func Stepping(direction grid.Point) Action {
	return Action(compass[slices.Index(grid.Directions[:], direction)].name)
}

// Direction returns the way that a step or a run goes, or zero for any other action.
func (a Action) Direction() (direction grid.Point, run bool) {
	name, run := strings.CutPrefix(string(a), runPrefix)
	for i, c := range compass {
		if c.name == name {
			return grid.Directions[i], run
		}
	}
	return grid.Point{}, false
}
