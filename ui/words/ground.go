package words

import (
	"strconv"

	"knell/game/view"
	"knell/levels/grid"
)

type gloss struct{ name, text string }

const beltText = "On each beat of the machines it carries whatever stands on it."

var terrains = [grid.Terrains]gloss{
	grid.Unknown:      {"unexplored", "You have not seen this place."},
	grid.Wall:         {"wall", "It stops sight and sound."},
	grid.Floor:        {"floor", "Bare stone."},
	grid.Pillar:       {"pillar", "It stops sight and missiles."},
	grid.Door:         {"closed door", "It stops sight and muffles noise. Walk into it to open it."},
	grid.OpenDoor:     {"open door", "Closed, it would hide you, muffle noise, and stop whatever has no hands."},
	grid.LockedDoor:   {"locked door", "Its key is somewhere on this floor."},
	grid.Grate:        {"grate", "Sight and sound pass through it. Nothing else does."},
	grid.Curtain:      {"curtain", "It hides what is behind it and muffles noise. You can walk through, and it burns."},
	grid.Stairs:       {"stairs down", "Going down restores some health. There is no way back up."},
	grid.SealedStairs: {"sealed stairs", "They open when the master of this floor is dead."},
	grid.Shrine:       {"shrine", "It will heal you, once. It is a bell, and adds " + strconv.Itoa(view.ShrineClamour) + " clamour even under the toll."},
	grid.Gravel:       {"gravel", "It crunches."},
	grid.Glass:        {"broken glass", "No ground is louder."},
	grid.Moss:         {"moss", "It damps any noise that crosses it, and it burns."},
	grid.Oil:          {"oil", "Fire races across it."},
	grid.Water:        {"shallow water", "It carries sound and shocks a long way, and turns fire to steam."},
	grid.DeepWater:    {"deep water", "Only what swims or flies can cross it. Things can be pushed in."},
	grid.Bridge:       {"bridge", "A bad place to be pushed."},
	grid.Chasm:        {"chasm", "Only what flies can cross it. Things can be pushed in."},
	grid.Molten:       {"molten bronze", "Only what flies can cross it. Things can be pushed in."},
	grid.BeltEast:     {"belt running east", beltText},
	grid.BeltSouth:    {"belt running south", beltText},
	grid.BeltWest:     {"belt running west", beltText},
	grid.BeltNorth:    {"belt running north", beltText},
	grid.HiddenDoor:   {"hidden door", "It looks like a wall until a rap finds it hollow."},
}

// Terrain names a terrain.
func Terrain(t grid.Terrain) string { return terrains[t].name }

// describeTerrain says what a terrain does, and how loud it is underfoot.
func describeTerrain(t grid.Terrain) Entry {
	entry := Entry{Title: Terrain(t)}
	var loudness Phrase
	switch {
	case !t.Walkable():
	case t.Loudness() == 0:
		loudness = Good.Say("Steps here are silent.")
	case t.Loudness() > grid.Floor.Loudness()*2:
		loudness = Warning.Sayf("Loud: a step here carries %s.", Count(t.Loudness(), "tile"))
	default:
		loudness = Faint.Sayf("A step here carries %s.", Count(t.Loudness(), "tile"))
	}
	entry.add(Plain.Say(terrains[t].text), loudness)
	return entry
}

var clouds = [grid.Clouds]gloss{
	grid.Clear: {"clear air", "Nothing hangs here."},
	grid.Fire:  {"fire", "It burns, and spreads through oil, moss and curtains."},
	grid.Steam: {"steam", "It scalds, and stops sight."},
	grid.Gas:   {"gas", "It poisons and drifts, and a flame makes it explode."},
	grid.Smoke: {"smoke", "It stops sight."},
	grid.Hush:  {"silence", "No noise enters or leaves it."},
}

// DescribeCloud says what a cloud does.
func DescribeCloud(c grid.Cloud) Entry {
	tone := Plain
	if c.Harmful() {
		tone = Warning
	}
	return Entry{Title: clouds[c].name, Body: []Text{tone.Text(clouds[c].text)}}
}

// Noise words a loudness.
func Noise(loudness int) string {
	switch {
	case loudness == 0:
		return "silent"
	case loudness <= 3:
		return "quiet"
	case loudness <= 8:
		return "loud"
	default:
		return "very loud"
	}
}
