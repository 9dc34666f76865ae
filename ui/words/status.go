package words

import (
	"knell/game/view"
	"knell/levels/grid"
)

var statuses = [view.Statuses]gloss{
	view.NoStatus: {"well", "is not affected"},
	view.Hasted:   {"hasted", "acts in two thirds of the time"},
	view.Mighty:   {"mighty", "does half as much damage again"},
	view.Shielded: {"shielded", "turns the next harm aside"},
	view.Mending:  {"mending", "heals a little every 10 ticks"},
	view.Hidden:   {"hidden", "can be seen only from the next tile"},
	view.Muffled:  {"muffled", "makes no noise and cannot call out"},
	view.Keen:     {"keen", "hears every monster on the floor"},
	view.Slowed:   {"slowed", "takes half as long again to act"},
	view.Poisoned: {"poisoned", "is hurt every 10 ticks"},
	view.Burning:  {"burning", "is hurt every 10 ticks and spreads fire, until it reaches water"},
	view.Rooted:   {"rooted", "cannot step"},
	view.Deafened: {"deafened", "hears nothing, and is safe from peals"},
	view.Blinded:  {"blinded", "knows only what it hears or touches"},
	view.Belled:   {"belled", "rings loudly at each step"},
	view.Exposed:  {"exposed", "has no armour, parry or ward"},
	view.Afraid:   {"afraid", "flees"},
	view.Maddened: {"maddened", "attacks whoever is nearest"},
}

// Status names a status, as an adjective.
func Status(s view.Status) string { return statuses[s].name }

// DescribeStatus says what a status does to its bearer.
func DescribeStatus(s view.Status) string {
	return Capital(Status(s)) + ": " + statuses[s].text + "."
}

// StatusTone is how the hero feels about having a status.
func StatusTone(s view.Status) Tone {
	if s.Bad() {
		return Bad
	}
	return Good
}

// Mind words a monster's state of mind.
func Mind(m view.Mind) Phrase {
	return [view.Minds]Phrase{
		view.Asleep:        {"asleep", Heard},
		view.Wandering:     {"wandering", Plain},
		view.Investigating: {"investigating", Warning},
		view.Hunting:       {"hunting", Bad},
	}[m]
}

// Cause words the cause of some harm: a kind's name, or the ID of a cloud, a
// status or a terrain.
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
	case view.Poisoned.String():
		return "the poison"
	case view.Burning.String():
		return "the fire"
	default:
		return A(cause)
	}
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
	where := " on depth " + Span(view.Range{Min: v.Depth}) + ", in " + The(v.Region.Name) + "."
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

var refusals = map[view.Refusal]string{
	view.Nonsense:     "You cannot do that.",
	view.GameOver:     "The run is over.",
	view.Blocked:      "The way is blocked.",
	view.NoFooting:    "There is nothing there to stand on.",
	view.Locked:       "The door is locked. Its key is on this floor.",
	view.Held:         "You are rooted, and cannot step.",
	view.OutOfReach:   "That is out of reach.",
	view.NoStairs:     "There are no stairs here.",
	view.Sealed:       "The stairs are sealed while the master of this floor lives.",
	view.NoDoor:       "There is no open door beside you.",
	view.DoorwayInUse: "Something is in the doorway.",
	view.NothingHere:  "There is nothing here to take.",
	view.Unhurt:       "You are unhurt: it would be wasted.",
	view.PackFull:     "Your pack is full. Drop something first.",
	view.EmptySlot:    "You have no such item.",
	view.NotUsable:    "That cannot be used, but it can be thrown.",
	view.InUse:        "You are wearing that.",
	view.NoCharges:    "It has no charge left. It gains one on each new floor.",
	view.NoRoom:       "There is no room there.",
	view.NoSuchJob:    "That is no longer on the timeline.",
	view.JobFixed:     "That has been changed once, and is now fixed.",
	view.CannotEdit:   "This instrument cannot change that.",
}

// Refusal says why a command cannot be carried out.
func Refusal(r view.Refusal) string { return refusals[r] }
