package keys

import (
	"slices"
	"strings"

	"knell/levels/grid"
	"knell/ui/command"
)

// Action is something that a key can do in play. Its value is its name in the
// settings file: that of a command.Row, or of a step or a run.
type Action string

// The actions that code has to name. A new command of the rules needs no line here.
const (
	Wait      Action = "wait"
	Explore   Action = "explore"
	Fight     Action = "fight"
	Edit      Action = "edit"
	LetGo     Action = "let-go"
	Hark      Action = "hark"
	Peal      Action = "peal"
	Descend   Action = "descend"
	Travel    Action = "travel"
	Confirm   Action = "confirm"
	PickUp    Action = "pick-up"
	Pack      Action = "pack"
	Character Action = "character"
	Use       Action = "use"
	Close     Action = "close"
	Throw     Action = "throw"
	Look      Action = "look"
	Timeline  Action = "timeline"
	Log       Action = "log"
	Codex     Action = "codex"
	Help      Action = "help"
	Settings  Action = "settings"
	Quit      Action = "quit"
	Abandon   Action = "abandon"
)

// Binding is an action, what it does, and its keys.
type Binding struct {
	Action Action
	Label  string
	Keys   []Key
}

// split reads a row's keys.
func split(names string) (keys []Key) {
	for name := range strings.FieldsSeq(names) {
		keys = append(keys, Key(name))
	}
	return keys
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
	var bindings []Binding
	for _, row := range command.All() {
		bindings = append(bindings, Binding{Action(row.Name), row.Label, split(row.Keys)})
	}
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

// Running returns the action that runs in one of grid.Directions.
func Running(direction grid.Point) Action { return runPrefix + Stepping(direction) }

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
