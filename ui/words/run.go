package words

import (
	"strconv"
	"strings"

	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// Epilogue is told to the winner.
const Epilogue = "The last note sinks into the stone, and nothing answers it. The belts slow, the drowned choir " +
	"closes its mouths, and far above, for the first time in a year, the city sleeps."

// Kit names a kit in a sentence, given its ID.
func Kit(id string) string {
	if kit, ok := content.FindKit(id); ok {
		return strings.ToLower(kit.Name)
	}
	return id
}

// Tally sums up a run in a line.
func Tally(v *view.View) string {
	relics := 0
	for _, relic := range v.Hero.Relics {
		if relic.Class == view.Relic {
			relics++
		}
	}
	return Capital(Kit(v.Kit)) + ": " + Count(v.Turn, "turn") + ", " + Count(v.Hero.Kills, "kill") + ", " + Count(relics, "relic") + "."
}

// Unused lists what the hero could still have drunk, sung, used or laid.
func Unused(h *view.Hero) string {
	var names []string
	for _, item := range &h.Pack {
		if item.Count == 0 {
			continue
		}
		if class := item.Kind.Class; class.Disguised() || class == view.Device || class == view.Tool && item.Charges > 0 {
			names = append(names, AnItem(item))
		}
	}
	return List(names)
}

// Cause words the cause of some harm: the ID of a kind, a cloud, a status or a terrain.
func Cause(cause string) string {
	for c := range grid.Clouds {
		if c.String() == cause {
			return The(clouds[c].name)
		}
	}
	if t, ok := terrainByID(cause); ok {
		return The(Terrain(t))
	}
	switch cause {
	case "":
		return "something unseen"
	case view.Jarred:
		return "the chord"
	case view.OwnInscription:
		return "your own inscription"
	case view.Collision:
		return "a collision"
	case view.Poisoned.String():
		return "the poison"
	case view.Burning.String():
		return "the fire"
	default:
		return A(KindName(cause))
	}
}

// KindName names the kind that has an ID. One that has been retired is called by its ID.
func KindName(id string) string {
	if name, haunting := strings.CutPrefix(id, view.GhostCause); haunting {
		return "ghost of " + name
	}
	if kind, ok := content.FindKind(id); ok {
		return kind.Name
	}
	return strings.ReplaceAll(id, "-", " ")
}

func terrainByID(id string) (grid.Terrain, bool) {
	for t := range grid.Terrains {
		if t.String() == id {
			return t, true
		}
	}
	return grid.Unknown, false
}

// Fate says in a sentence how a run ended, or that it has not.
func Fate(v *view.View) string {
	where := " on depth " + strconv.Itoa(v.Depth) + ", in " + The(v.Region.Name) + "."
	switch v.Outcome {
	case view.Won:
		return "You silenced the Great Bell."
	case view.Died:
		return "Killed by " + Cause(v.Cause) + where
	case view.Abandoned:
		return "Gave up" + where
	default:
		return "Alive" + where
	}
}
