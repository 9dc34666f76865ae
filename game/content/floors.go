package content

import (
	"knell/game/view"
	"knell/levels"
)

// Floors is the depth of the dungeon.
const Floors = 3

// FloorsPerRegion is how many floors each region has; a boss holds the last.
const FloorsPerRegion = 3

// Floor is the plan of one depth.
type Floor struct {
	Region    view.Region
	Spec      levels.Spec
	Upgrades  []string // the IDs of those that it holds, one for each of Spec.Upgrades
	TollEvery int      // ticks
	TollLimit int      // the toll at which the wardens come
}

var regions = []view.Region{
	{ID: string(levels.Undercroft), Name: "the Undercroft", Text: "The city's cellars and graves. Dust jumps on the lids with every toll."},
}

// FloorAt returns the plan of a depth from 1 to Floors.
func FloorAt(depth int) Floor {
	region, stage := regions[(depth-1)/FloorsPerRegion], (depth-1)%FloorsPerRegion
	upgrades := [FloorsPerRegion][]string{{"whetstone", "bronze-heart"}, {"rivets", "whetstone"}, {"bronze-heart"}}[stage]
	return Floor{
		Region: region, Upgrades: upgrades, TollEvery: 300, TollLimit: 20,
		Spec: levels.Spec{
			Style: levels.Style(region.ID), Boss: stage == FloorsPerRegion-1,
			Pieces: 3, Monsters: 5, Items: 4, Traps: 6, Upgrades: len(upgrades), Shrines: min(stage, 1),
		},
	}
}

// Peril scales the harm of traps, clouds and falls to a depth, so that they
// stay worth using and worth fearing.
func Peril(depth, harm int) int { return harm * (100 + 14*(depth-1)) / 100 }
