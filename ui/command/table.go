package command

import "knell/game/view"

var table = []Row{
	{
		Name: "wait", Label: "Wait for one step's time", Keys: ". 5", Brogue: "z . 5", NetHack: ". s 5",
		Typed: Typed{Moving, "wait rest", "", "lets 10 ticks pass"},
		Verb:  view.Wait, Deed: "Wait",
	},
	{
		Name: "listen", Label: "Wait for the next event", Keys: "z", Brogue: "Z s", NetHack: "Z",
		Typed: Typed{Moving, "listen", "", "waits only until the next job on the timeline"},
		Verb:  view.Listen, Deed: "Wait",
	},
	{
		Name: "explore", Label: "Explore", Keys: "o", Brogue: "x",
		Typed: Typed{Moving, "explore", "", "walks until there is something to decide"},
	},
	{
		Name: "fight", Label: "Fight the nearest", Keys: "Tab",
		Typed: Typed{Acting, "fight attack kill hit ff", "monster", "strikes it or steps towards it; alone, the nearest"},
	},
	{
		Name: "edit", Label: "Edit the timeline", Keys: "e Space", Brogue: "Space E",
		Typed: Typed{Acting, "edit ed", "verb and job, then any place or other job", "spends a beat on the timeline; the verb alone will do, as in delay m1"},
		Verb:  view.Edit, Needs: []Need{JobAndVerb}, Deed: "Edit",
	},
	{
		Name: "let-go", Label: "Let go a held blow", Keys: "p",
		Typed: Typed{Acting, "release let-go let", "place", "lands the blow that you hold; alone, previews the likeliest"},
		Verb:  view.LetGo, Needs: []Need{Flight}, Deed: "Let go",
	},
	{
		Name: "hark", Label: "Listen for what is unseen", Keys: "s", Brogue: "o", NetHack: "x",
		Typed: Typed{Acting, "hark", "", "names the monsters out of sight, and whether they sleep"},
		Verb:  view.Hark, Deed: "Listen",
	},
	{
		Name: "peal", Label: "Spend clamour on a peal", Keys: "P",
		Typed: Typed{Acting, "peal resound", "", "spends clamour to hurt all round you that can hear"},
		Verb:  view.Resound, Deed: "Ring a peal", Previewed: true,
	},
	{
		Name: "descend", Label: "Go to the stairs, and down", Keys: ">",
		Typed: Typed{Moving, "down descend stairs", "", "walks to the stairs and goes down"},
		Verb:  view.Descend, Deed: "Go down",
	},
	{
		Name: "travel", Label: "Go to something seen", Keys: "G _", NetHack: "_",
		Typed: Typed{Moving, "go travel walk move", "place", "walks there by a safe way; alone, lists places"},
	},
	{
		Name: "confirm", Label: "Yes, or do it anyway", Keys: "!",
		Typed: Typed{Acting, "yes anyway", "", "answers a question, or overrules a walk or a fight that has just been refused"},
	},
	{
		Name: "strike", Label: "Strike at a chosen tile", Keys: "v", NetHack: "F",
		Typed: Typed{Acting, "strike", "place", "swings at that tile; alone, at the likeliest monster"},
		Verb:  view.Attack, Needs: []Need{Foe}, Deed: "Strike",
	},
	{
		Name: "knock", Label: "Rap, to lure or find a door", Keys: "r", NetHack: "Ctrl+D",
		Typed: Typed{Acting, "knock rap", "", "makes a noise here, as a lure, and finds hidden doors close by"},
		Verb:  view.Knock, Deed: "Rap on the floor",
	},
	{
		Name: "close", Label: "Close a door", Keys: "c",
		Typed: Typed{Moving, "close shut", "direction", "closes a door beside you"},
		Verb:  view.Close, Needs: []Need{Neighbour}, Deed: "Close a door",
	},
	{
		Name: "pick-up", Label: "Pick up, choose, or pray", Keys: "g ,", NetHack: ",",
		Typed: Typed{Acting, "get take pick pickup pray", "name", "takes what is underfoot, a shrine's blessing, or a trap beside you"},
		Verb:  view.PickUp, Deed: "Pick up",
	},
	{
		Name: "pack", Label: "Open the pack", Keys: "i",
		Typed: Typed{Asking, "pack inventory inv", "item", "lists what you carry, or describes one item"},
	},
	{
		Name: "character", Label: "See your whole build", Keys: "@",
		Typed: Typed{Asking, "character build relics", "", "your knack, inscriptions, relics, families and followers"},
	},
	{
		Name: "use", Label: "Use, wield or wear", Keys: "a", Brogue: "a e", NetHack: "a q r w W z",
		Typed: Typed{Acting, "use drink sing play lay wield wear remove reload", "item, then any place or job", "drinks, sings, wields, wears, lays or plays it"},
		Verb:  view.Use, Needs: []Need{Item, ItemAim}, Deed: "Use",
	},
	{
		Name: "throw", Label: "Throw something", Keys: "t",
		Typed: Typed{Acting, "throw", "item, then place", "throws it; with no place, previews the likeliest"},
		Verb:  view.Throw, Needs: []Need{Item, Flight}, Deed: "Throw",
	},
	{
		Name: "fire", Label: "Fire, or throw a missile", Keys: "f", Brogue: "T f",
		Typed: Typed{Acting, "fire shoot", "place", "fires your launcher, or throws your first missile"},
		Verb:  view.Throw, Needs: []Need{Missile, Flight}, Deed: "Fire or throw",
	},
	{
		Name: "drop", Label: "Drop", Keys: "d",
		Typed: Typed{Acting, "drop", "item", "drops it"},
		Verb:  view.Drop, Needs: []Need{Item}, Deed: "Drop",
	},
	{
		Name: "look", Label: "Look", Keys: "x", Brogue: "Enter", NetHack: "; / :",
		Typed: Typed{Asking, "look examine describe", "place or item", "describes it in full; alone, sums up what is in sight"},
	},
	{
		Name: "timeline", Label: "See the whole timeline", Keys: "T", Brogue: "w",
		Typed: Typed{Asking, "timeline jobs tl", "", "what will happen and when, with each job's number"},
	},
	{
		Name: "log", Label: "Read the messages", Keys: "m", Brogue: "M", NetHack: "Ctrl+P m",
		Typed: Typed{Asking, "log messages", "number", "the last few things that happened"},
	},
	{
		Name: "codex", Label: "Read the codex", Keys: "C", Brogue: "D", NetHack: "\\",
		Typed: Typed{Managing, "codex", "name", "describes a kind that you have met; alone, lists them"},
	},
	{
		Name: "help", Label: "Help", Keys: "? F1",
		Typed: Typed{Managing, "help", "topic or command", "explains it"},
	},
	{
		Name: "settings", Label: "Settings", Keys: "=", NetHack: "O =",
		Typed: Typed{Managing, "volume settings", "0 to 100", "sets how loud the sounds are"},
	},
	{
		Name: "quit", Label: "Save and quit", Keys: "S",
		Typed: Typed{Managing, "quit save exit", "", "saves and leaves"},
	},
	{
		Name: "abandon", Label: "Abandon the run", Keys: "Q",
		Typed: Typed{Acting, "abandon", "", "ends the run for good, after asking"},
		Verb:  view.Abandon, Deed: "Give up",
	},
}
