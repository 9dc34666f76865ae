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
	First    int     // the depth of its first floor
	Stages   []Stage // one for each floor
	Sleepers int     // the percentage of its encounters that are asleep

	// These are as in a Floor, and have the usual values if they are left out.
	Rest, TollEvery int
}

// Stage is what sets one floor of a region apart.
type Stage struct {
	Encounters int  // that are placed loose
	Party      int  // how many monsters, or bands of them, make one
	Clamour    int  // at which its treasure seals; the other marks follow from it
	Width      int  // if it is narrower than the screen
	Horror     bool // one roams it
}

// Regions is every region.
var Regions = []*Region{
	{
		Region: view.Region{ID: string(levels.Undercroft), Name: "the Undercroft", Text: "The city's cellars and graves. Dust jumps on the lids with every toll."},
		First:  1, Sleepers: 50,
		Stages: []Stage{
			{Encounters: 2, Party: 2, Clamour: 35, Width: 44},
			{Encounters: 5, Party: 3, Clamour: 45, Width: 56},
			{Encounters: 6, Party: 4, Clamour: 50, Width: 62},
		},
	},
	{
		Region: view.Region{ID: string(levels.Cisterns), Name: "the Cisterns", Text: "Black water under the city. Every sound here goes twice as far, and much that hears it is blind."},
		First:  4, Sleepers: 50,
		Stages: []Stage{
			{Encounters: 4, Party: 3, Clamour: 75},
			{Encounters: 4, Party: 4, Clamour: 75},
			{Encounters: 3, Party: 4, Clamour: 85},
		},
	},
	{
		Region: view.Region{ID: string(levels.Foundry), Name: "the Foundry", Text: "The furnaces sank still lit, and the shift has never been told to stop."},
		First:  7, Sleepers: 40,
		Stages: []Stage{
			{Encounters: 4, Party: 3, Clamour: 60},
			{Encounters: 4, Party: 4, Clamour: 60, Horror: true},
			{Encounters: 4, Party: 4, Clamour: 70},
		},
	},
	{
		Region: view.Region{ID: string(levels.Clockworks), Name: "the Clockworks", Text: "The engine that swings the Bell. Everything here keeps time, and some of it keeps yours."},
		First:  10, Sleepers: 50,
		Stages: []Stage{
			{Encounters: 5, Party: 4, Clamour: 50},
			{Encounters: 5, Party: 4, Clamour: 50},
			{Encounters: 4, Party: 4, Clamour: 60},
		},
	},
	{
		Region: view.Region{ID: string(levels.Choir), Name: "the Hushed Choir", Text: "A buried church, holding its breath between tolls. The loudest thing in it is you."},
		First:  13, Sleepers: 40,
		Stages: []Stage{
			{Encounters: 3, Party: 4, Clamour: 50},
			{Encounters: 3, Party: 4, Clamour: 50, Horror: true},
			{Encounters: 3, Party: 3, Clamour: 60},
		},
	},
	{
		Region: view.Region{ID: string(levels.Belfry), Name: "the Great Bell", Text: "There are no more stairs. It hangs before you, and it is drawing back to speak."},
		First:  16, TollEvery: 100,
		Stages: []Stage{
			{Encounters: 0, Party: 1, Clamour: 70},
		},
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
