package content

import (
	"cmp"

	"knell/game/view"
	"knell/levels"
)

// Floors is the depth of the dungeon.
const Floors = 16

// FloorsPerRegion is how many floors each region has; a boss holds the last.
const FloorsPerRegion = 3

// Place names a floor of the dungeon.
type Place struct {
	Region RegionID
	Depth  int
}

// PlacesAt lists the floors that lie at a depth, in the order of Regions.
func PlacesAt(depth int) (places []Place) {
	for i, region := range Regions {
		if depth >= region.First && depth < region.First+len(region.Stages) {
			places = append(places, Place{RegionID(i), depth})
		}
	}
	return places
}

// Floor is the plan of one Place.
type Floor struct {
	Region view.Region
	Stage
	Spec      levels.Spec
	Upgrades  []string // the IDs or tags of what it holds in guarded places, one for each of Spec.Upgrades; the first is its prize
	Rest      int      // the percentage of full health that the stairs down to it give
	TollEvery int      // ticks
}

// rewards is what the first, second and last floor of every region holds: in the open, and behind a hidden door.
var rewards = [FloorsPerRegion]struct {
	upgrades []string
	cache    levels.Tag
	shrines  int
}{
	{[]string{"casket", "workbench"}, "workbench", 0},
	{[]string{"workbench", string(Captive)}, "workbench", 1},
	{[]string{"workbench"}, "mending-tonic", 1},
}

// Plan returns the plan of a place that PlacesAt lists.
func (p Place) Plan() Floor {
	region := Regions[p.Region]
	number := p.Depth - region.First
	stage, reward := region.Stages[number], rewards[number]
	pieces, items, traps := 3, 4, 6
	if stage.Width > 0 {
		pieces, items, traps = 2, 3, 4
	}
	return Floor{
		Region: region.Region, Stage: stage, Upgrades: reward.upgrades, Rest: cmp.Or(region.Rest, 20), TollEvery: cmp.Or(region.TollEvery, 300),
		Spec: levels.Spec{
			Style: levels.Style(region.ID), Width: stage.Width, Boss: number == FloorsPerRegion-1, Opening: p.Depth == 1, Shrines: reward.shrines, Cache: reward.cache,
			Pieces: pieces, Monsters: stage.Encounters, Sleepers: region.Sleepers, Items: items, Traps: traps, Upgrades: len(reward.upgrades), Shadows: 2,
		},
	}
}

// Marks is the clamour at which each of the floor's marks acts.
func (p Place) Marks() [view.Marks]int {
	region := Regions[p.Region]
	first := region.Stages[p.Depth-region.First].Clamour
	return [...]int{view.SealMark: first, view.WakeMark: first * 3 / 2, view.WardenMark: first * 2}
}

// Peril scales the harm of traps, clouds and falls to a depth, so that they
// stay worth using and worth fearing.
func Peril(depth, harm int) int { return harm * (100 + 14*(depth-1)) / 100 }

// FloorAt is the plan of the first floor that lies at a depth.
func FloorAt(depth int) Floor { return PlacesAt(depth)[0].Plan() }
