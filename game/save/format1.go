package save

import (
	"cmp"
	"strings"

	"knell/game/view"
	"knell/game/world"
)

// migrateFormat1 puts IDs where format 1 had English. It looks up none of today's
// names, so those can be reworded.
func migrateFormat1(saved *state) {
	saved.Cause = CauseID(saved.Cause)
	for i := range saved.Entities.Creatures {
		c := &saved.Entities.Creatures[i]
		if c.Controller, c.Faction = world.ByMind.String(), world.Dungeon.String(); c.ID == saved.Entities.Hero {
			c.Controller, c.Faction = world.ByPlayer.String(), world.Heroes.String()
		}
	}
	pack := &saved.Entities.Pack
	pack.Former = convert(pack.Slots, func(held item) item { return item{Kind: held.Kind, Count: min(held.Count, 1)} })
	for kind, known := range saved.Lore {
		known.Look = hyphenate(known.Look)
		saved.Lore[kind] = known
	}
	for i := range saved.Timer.Jobs {
		move := &saved.Timer.Jobs[i].Move
		move.ID = hyphenate(move.Name)
	}
	for i := range saved.Entities.Monsters {
		m, ready := &saved.Entities.Monsters[i], map[string]int{}
		for name, tick := range m.Ready {
			ready[hyphenate(name)] = tick
		}
		m.Ready = ready
	}
}

// CauseID converts the cause of a death as format 1 stored it, which was a kind's name.
func CauseID(name string) string {
	if player, haunting := strings.CutPrefix(name, "ghost of "); haunting {
		return view.GhostCause + player
	}
	return cmp.Or(irregularIDs[name], hyphenate(name))
}

func hyphenate(name string) string { return strings.ReplaceAll(strings.ToLower(name), " ", "-") }

// irregularIDs has those kinds that could kill under format 1 whose ID was not their name, hyphenated.
var irregularIDs = map[string]string{
	"walking kettle": "kettle", "fresh casting": "casting", "clockwork dancer": "dancer", "deathwatch beetle": "deathwatch",
	"overwound footman": "overwound", "hired mourner": "mourner", "pipe organ": "organ", "bell-ringer": "ringer",
	"tonic of fire": "fire-tonic",
}
