package plain

import (
	"slices"
	"strings"

	"knell/ui/command"
	"knell/ui/keys"
)

// entry is one thing that can be typed.
type entry struct {
	command.Typed
	names  []string    // the first is the one to suggest
	action keys.Action // whose full-screen keys are its short forms
	do     handler
}

// onlyTells reports whether a command gives facts, and changes nothing.
func (c *entry) onlyTells() bool {
	return c.Group == command.Asking || slices.Contains([]string{"again", "help", "kits", "codex", "scores"}, c.names[0])
}

// handler carries out a command, or says why it cannot.
type handler func(*session, phrase) problem

// phrase is a command as it was typed, in lower case.
type phrase struct {
	verb string
	args []string
}

// always makes a handler of a command that takes no words, and cannot fail.
func always(do func(*session)) handler {
	return func(s *session, _ phrase) problem {
		do(s)
		return ""
	}
}

// commands lists those of every front end, and then plain mode's own.
func commands() (entries []entry) {
	// Any other is all the controller's.
	handlers := map[keys.Action]handler{
		keys.Travel: (*session).travel, keys.Fight: (*session).fight, keys.PickUp: (*session).take, keys.Close: (*session).shut, keys.LetGo: (*session).letGo,
		keys.Pack: (*session).pack, keys.Look: (*session).look, keys.Timeline: always((*session).timeline), keys.Log: (*session).recall,
		keys.Character: always((*session).character), keys.Codex: (*session).codex, keys.Help: (*session).help, keys.Settings: (*session).volume,
		keys.Quit: always(func(s *session) { s.tell(s.control.Quit()) }),
	}
	for _, row := range command.All() {
		action := keys.Action(row.Name)
		do, own := handlers[action]
		if !own {
			do = ordering(action)
		}
		entries = append(entries, entry{row.Typed, strings.Fields(row.Words), action, do})
	}
	add := func(group command.Group, names, usage, help string, do handler) {
		entries = append(entries, entry{command.Typed{Group: group, Words: names, Usage: usage, Help: help}, strings.Fields(names), "", do})
	}
	add(command.Moving, "run", "direction", "goes that way, and round bends, until there is a choice", (*session).dash)
	add(command.Moving, "open", "direction", "opens a door beside you, as stepping into it does", (*session).open)
	add(command.Acting, "choose offers", "letter, then any item", "takes an offer of the workbench or casket underfoot; alone, lists them", (*session).choose)
	add(command.Acting, "exchange", "item", "leaves it in place of what is underfoot", (*session).exchange)
	add(command.Acting, "preview p", "action", "tells its time, noise, damage and danger, without doing it", (*session).preview)

	add(command.Asking, "status hp health st", "", "health, conditions, weapon, beats, verbs, depth and clamour", always((*session).status))
	add(command.Asking, "threats monsters th", "", "what can hit you, each monster in sight, and those left asleep", always((*session).threats))
	add(command.Asking, "safe", "", "which steps are safe, and why the others are not", always((*session).safety))
	add(command.Asking, "around surroundings ar", "", "what lies in each direction", always((*session).around))
	add(command.Asking, "exits doors ex", "", "stairs, shrines, doors and unexplored ways", always((*session).exits))
	add(command.Asking, "items loot it", "", "what you have seen lying on this floor", always((*session).items))
	add(command.Asking, "traps tr", "", "the traps that you have spotted", always((*session).traps))
	add(command.Asking, "sounds so", "", "what you have lately heard but not seen", always((*session).sounds))
	add(command.Asking, "map", "", "the nearby tiles as rows of symbols, for a braille display", always((*session).chart))

	add(command.Managing, "again repeat", "", "says the last answer again", always((*session).again))
	add(command.Managing, "kits kit", "name", "describes the ways to start", (*session).kits)
	add(command.Managing, "new start", "kit", "starts a run", (*session).start)
	add(command.Managing, "daily", "", "starts the run that everyone gets today, after asking", always(func(s *session) { s.tell(s.control.Daily()) }))
	add(command.Managing, "scores", "", "lists your best finished runs", always((*session).scores))
	add(command.Managing, "continue resume", "", "takes up the run in progress", always((*session).resume))
	return entries
}
