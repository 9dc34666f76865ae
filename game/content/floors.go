package content

import (
	"slices"

	"knell/game/view"
	"knell/levels"
)

// Floors is the depth of the dungeon.
const Floors = 16

// FloorsPerRegion is how many floors each region has; a boss holds the last.
const FloorsPerRegion = 3

// Floor is the plan of one depth.
type Floor struct {
	Region    view.Region
	Spec      levels.Spec
	Upgrades  []string // the IDs of those that it holds, one for each of Spec.Upgrades
	Escorted  bool     // each lone monster walks with another, often of another kind
	Rest      int      // the percentage of full health that the stairs down to it give
	TollEvery int      // ticks
	TollLimit int      // the toll at which the wardens come
}

var regions = []view.Region{
	{ID: string(levels.Undercroft), Name: "the Undercroft", Text: "The city's cellars and graves. Dust jumps on the lids with every toll."},
	{ID: string(levels.Cisterns), Name: "the Cisterns", Text: "Black water under the city. Every sound here goes twice as far, and much that hears it is blind."},
	{ID: string(levels.Foundry), Name: "the Foundry", Text: "The furnaces sank still lit, and the shift has never been told to stop."},
	{ID: string(levels.Clockworks), Name: "the Clockworks", Text: "The engine that swings the Bell. Everything here keeps time, and some of it keeps yours."},
	{ID: string(levels.Choir), Name: "the Hushed Choir", Text: "A buried church, holding its breath between tolls. The loudest thing in it is you."},
	{ID: string(levels.Belfry), Name: "the Great Bell", Text: "There are no more stairs. It hangs before you, and it is drawing back to speak."},
}

// FindRegion looks up a permanent ID.
func FindRegion(id string) (view.Region, bool) {
	i := slices.IndexFunc(regions, func(r view.Region) bool { return r.ID == id })
	return regions[max(i, 0)], i >= 0
}

// crowds is how many loose monsters, or bands of them, each depth holds.
var crowds = [Floors]int{5, 6, 6, 10, 12, 11, 12, 13, 10, 14, 16, 14, 4, 4, 3, 0}

// sleepers is the percentage of those that each region finds asleep. The
// Foundry's shift has not stopped, and the Choir is in procession.
var sleepers = [...]int{50, 50, 20, 50, 25, 0}

// upgradesByStage is what the first, second and last floor of every region holds.
var upgradesByStage = [FloorsPerRegion][]string{{"whetstone", "bronze-heart"}, {"rivets", "whetstone"}, {"bronze-heart"}}

// FloorAt returns the plan of a depth from 1 to Floors.
func FloorAt(depth int) Floor {
	nth, stage := (depth-1)/FloorsPerRegion, (depth-1)%FloorsPerRegion
	region := regions[nth]
	upgrades := upgradesByStage[stage]
	last := stage == FloorsPerRegion-1
	floor := Floor{
		Region: region, Upgrades: upgrades, Rest: 20, TollEvery: 300, TollLimit: 20,
		Spec: levels.Spec{
			Style: levels.Style(region.ID), Boss: last,
			Pieces: 3, Monsters: crowds[depth-1], Sleepers: sleepers[nth], Items: 4, Traps: 6, Upgrades: len(upgrades),
		},
	}
	if last {
		floor.Spec.Shrines = 1
	}
	if depth <= FloorsPerRegion {
		floor.Spec.Shrines, floor.Rest = 1, 50 // for those who are still learning to step aside
	}
	floor.Escorted = floor.Spec.Style == levels.Choir
	if depth == Floors {
		floor.TollEvery, floor.TollLimit = 100, 30
	}
	return floor
}

// Peril scales the harm of traps, clouds and falls to a depth, so that they
// stay worth using and worth fearing.
func Peril(depth, harm int) int { return harm * (100 + 14*(depth-1)) / 100 }
