package save

import (
	"cmp"
	"strings"

	"knell/game/content"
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
	migrateInstruments(pack)
	migrateTolls(&saved.Floor)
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

// migrateInstruments trades charges for a full hand of beats. The hero keeps every instrument, even
// beyond the number that can be picked up, and one whose verb is taught twice teaches a new one.
func migrateInstruments(saved *pack) {
	saved.Beats = view.MaxBeats
	var taught view.EditSet
	var twins []*item
	for i := range saved.Slots {
		slot := &saved.Slots[i]
		kind, ok := content.FindItem(cmp.Or(successors[slot.Kind], slot.Kind))
		if verb := kind.Kind().Teaches; ok && verb != view.NoEdit {
			if taught.Has(verb) {
				twins = append(twins, slot)
			}
			taught = taught.With(verb)
		}
	}
	for _, kind := range content.ItemsOf(view.Instrument) {
		if len(twins) > 0 && !taught.Has(kind.Kind().Teaches) {
			twins[0].Kind, twins = kind.Kind().ID, twins[1:]
		}
	}
}

// migrateTolls sets clamour half as far on its way to the wardens as the count of tolls was, since deeds now add to it too.
// The marks that it is past do not act.
func migrateTolls(saved *floor) {
	limit := 20
	if saved.Depth == content.Floors {
		limit = 30
	}
	marks := content.PlacesAt(min(max(saved.Depth, 1), content.Floors))[0].Marks()
	saved.Clamour = min(saved.Tolls, limit) * marks[view.WardenMark] / limit / 2
	for _, mark := range marks {
		if saved.Clamour >= mark {
			saved.Passed++
		}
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
