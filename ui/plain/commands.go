package plain

import (
	"slices"
	"strings"

	"knell/game/view"
	"knell/ui/keys"
)

// group is the page of help that lists a command, and says when it can be used.
type group string

const (
	moving   group = "moving"
	acting   group = "acting"
	asking   group = "asking"
	managing group = "game" // these need no run
)

// command is one thing that can be typed.
type command struct {
	group  group
	names  []string    // the first is the one to suggest
	action keys.Action // whose full-screen keys are its short forms
	usage  string      // what may follow its name; if empty, nothing may
	help   string
	do     handler
}

// onlyTells reports whether a command gives facts, and changes nothing.
func (c *command) onlyTells() bool {
	return c.group == asking || slices.Contains([]string{"again", "help", "kits", "codex", "scores"}, c.names[0])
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

func verb(v view.Verb) handler {
	return always(func(s *session) { s.act(view.Command{Verb: v, At: s.v.Hero.At}) })
}

func commands() []command {
	names := strings.Fields
	return []command{
		{moving, names("explore"), keys.Explore, "", "walks until there is something to decide", always((*session).explore)},
		{moving, names("go travel walk move"), keys.Travel, "place", "walks there by a safe way; alone, lists places", (*session).travel},
		{moving, names("run"), "", "direction", "goes that way, and round bends, until there is a choice", (*session).dash},
		{moving, names("down descend stairs"), keys.Descend, "", "walks to the stairs and goes down", always((*session).descend)},
		{moving, names("wait rest"), keys.Wait, "", "lets 10 ticks pass", verb(view.Wait)},
		{moving, names("listen"), keys.Listen, "", "waits only until the next job on the timeline", verb(view.Listen)},
		{moving, names("open"), "", "direction", "opens a door beside you, as stepping into it does", (*session).open},
		{moving, names("close shut"), keys.Close, "direction", "closes a door beside you", (*session).shut},

		{acting, names("fight attack kill hit ff"), keys.Fight, "monster", "strikes it or steps towards it; alone, the nearest", (*session).fight},
		{acting, names("strike"), keys.Strike, "place", "swings at that tile, whatever the risk", (*session).strike},
		{acting, names("use drink sing play lay wield wear remove reload"), keys.Use, "item, then any place or job", "drinks, sings, wields, wears, lays or plays it", (*session).use},
		{acting, names("throw"), keys.Throw, "item, then place", "throws it; with no place, previews the likeliest", (*session).throw},
		{acting, names("fire shoot"), keys.Fire, "place", "throws your first missile, or fires your launcher", (*session).fire},
		{acting, names("get take pick pickup pray"), keys.PickUp, "name", "takes what is underfoot, a shrine's blessing, or a trap beside you", (*session).take},
		{acting, names("drop"), keys.Drop, "item", "drops it", (*session).drop},
		{acting, names("knock rap"), keys.Knock, "", "makes a noise here, as a lure", verb(view.Knock)},
		{acting, names("preview p"), "", "action", "tells its time, noise, damage and danger, without doing it", (*session).preview},

		{asking, names("status hp health st"), "", "", "health, conditions, weapon, depth and tolls", always((*session).status)},
		{asking, names("threats monsters th"), "", "", "what can hit you, each monster in sight, and those left asleep", always((*session).threats)},
		{asking, names("safe"), "", "", "which steps are safe, and why the others are not", always((*session).safety)},
		{asking, names("timeline jobs tl"), keys.Timeline, "", "what will happen and when, with each job's number", always((*session).timeline)},
		{asking, names("around surroundings ar"), "", "", "what lies in each direction", always((*session).around)},
		{asking, names("exits doors ex"), "", "", "stairs, shrines, doors and unexplored ways", always((*session).exits)},
		{asking, names("items loot it"), "", "", "what you have seen lying on this floor", always((*session).items)},
		{asking, names("traps tr"), "", "", "the traps that you have spotted", always((*session).traps)},
		{asking, names("sounds so"), "", "", "what you have lately heard but not seen", always((*session).sounds)},
		{asking, names("look examine describe"), keys.Look, "place or item", "describes it in full; alone, sums up what is in sight", (*session).look},
		{asking, names("pack inventory inv"), keys.Pack, "item", "lists what you carry, or describes one item", (*session).pack},
		{asking, names("map"), "", "", "the nearby tiles as rows of symbols, for a braille display", always((*session).chart)},
		{asking, names("log messages"), keys.Log, "number", "the last few things that happened", (*session).recall},

		{managing, names("help"), keys.Help, "topic or command", "explains it", (*session).help},
		{managing, names("again repeat"), "", "", "says the last answer again", always((*session).again)},
		{managing, names("codex"), keys.Codex, "name", "describes a kind that you have met; alone, lists them", (*session).codex},
		{managing, names("kits kit"), "", "name", "describes the ways to start", (*session).kits},
		{managing, names("new start"), "", "kit", "starts a run", (*session).start},
		{managing, names("daily"), "", "", "starts the run that everyone gets today", always((*session).daily)},
		{managing, names("scores"), "", "", "lists your best finished runs", always((*session).scores)},
		{managing, names("continue resume"), "", "", "takes up the run in progress", always((*session).resume)},
		{managing, names("volume settings"), keys.Settings, "0 to 100", "sets how loud the sounds are", (*session).volume},
		{managing, names("quit save exit"), keys.Quit, "", "saves and leaves", always((*session).farewell)},
		{managing, names("abandon"), keys.Abandon, "", "ends the run for good, after asking", (*session).abandon},
	}
}
