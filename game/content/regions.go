package content

import (
	"knell/game/view"
	"knell/levels"
)

// RegionID is a place in Regions.
type RegionID uint8

// Region is some floors that are alike. The last may hold a boss.
type Region struct {
	view.Region
	First    int   // the depth of its first floor
	Crowds   []int // how many loose monsters, or bands of them, each of its floors holds
	Sleepers int   // the percentage of those that are asleep
	Escorted bool  // each lone monster walks with another, often of another kind

	// These are as in a Floor, and have the usual values if they are left out.
	Shrines, Rest, TollEvery, TollLimit int
}

// Regions is every region.
var Regions = []*Region{
	{
		Region: view.Region{ID: string(levels.Undercroft), Name: "the Undercroft", Text: "The city's cellars and graves. Dust jumps on the lids with every toll."},
		First:  1, Crowds: []int{5, 6, 6}, Sleepers: 50, Shrines: 1, Rest: 50, // for those who are still learning to step aside
	},
	{
		Region: view.Region{ID: string(levels.Cisterns), Name: "the Cisterns", Text: "Black water under the city. Every sound here goes twice as far, and much that hears it is blind."},
		First:  4, Crowds: []int{10, 12, 11}, Sleepers: 50,
	},
	{
		Region: view.Region{ID: string(levels.Foundry), Name: "the Foundry", Text: "The furnaces sank still lit, and the shift has never been told to stop."},
		First:  7, Crowds: []int{12, 13, 10}, Sleepers: 20, // the shift has not stopped
	},
	{
		Region: view.Region{ID: string(levels.Clockworks), Name: "the Clockworks", Text: "The engine that swings the Bell. Everything here keeps time, and some of it keeps yours."},
		First:  10, Crowds: []int{14, 16, 14}, Sleepers: 50,
	},
	{
		Region: view.Region{ID: string(levels.Choir), Name: "the Hushed Choir", Text: "A buried church, holding its breath between tolls. The loudest thing in it is you."},
		First:  13, Crowds: []int{4, 4, 3}, Sleepers: 25, Escorted: true, // in procession
	},
	{
		Region: view.Region{ID: string(levels.Belfry), Name: "the Great Bell", Text: "There are no more stairs. It hangs before you, and it is drawing back to speak."},
		First:  16, Crowds: []int{0}, Sleepers: 0, TollEvery: 100, TollLimit: 30,
	},
}

// FindRegionID looks up a permanent ID.
func FindRegionID(id string) (RegionID, bool) { return find[RegionID](Regions, id) }

// FindRegion returns what any player may know of the region that has a permanent ID.
func FindRegion(id string) (view.Region, bool) {
	region, ok := FindRegionID(id)
	return Regions[region].Region, ok
}

func (r *Region) id() string { return r.ID }
