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
		if depth >= region.First && depth < region.First+len(region.Crowds) {
			places = append(places, Place{RegionID(i), depth})
		}
	}
	return places
}

// Floor is the plan of one Place.
type Floor struct {
	Region    view.Region
	Spec      levels.Spec
	Upgrades  []string // the IDs of those that it holds, one for each of Spec.Upgrades
	Escorted  bool     // each lone monster walks with another, often of another kind
	Rest      int      // the percentage of full health that the stairs down to it give
	TollEvery int      // ticks
	TollLimit int      // the toll at which the wardens come
}

// upgradesByStage is what the first, second and last floor of every region holds.
var upgradesByStage = [FloorsPerRegion][]string{{"whetstone", "bronze-heart"}, {"rivets", "whetstone"}, {"bronze-heart"}}

// Plan returns the plan of a place that PlacesAt lists.
func (p Place) Plan() Floor {
	region := Regions[p.Region]
	stage := p.Depth - region.First
	upgrades, last := upgradesByStage[stage], stage == FloorsPerRegion-1
	floor := Floor{
		Region: region.Region, Upgrades: upgrades, Escorted: region.Escorted,
		Rest: cmp.Or(region.Rest, 20), TollEvery: cmp.Or(region.TollEvery, 300), TollLimit: cmp.Or(region.TollLimit, 20),
		Spec: levels.Spec{
			Style: levels.Style(region.ID), Boss: last, Shrines: region.Shrines,
			Pieces: 3, Monsters: region.Crowds[stage], Sleepers: region.Sleepers, Items: 4, Traps: 6, Upgrades: len(upgrades),
		},
	}
	if last {
		floor.Spec.Shrines = 1
	}
	return floor
}

// Peril scales the harm of traps, clouds and falls to a depth, so that they
// stay worth using and worth fearing.
func Peril(depth, harm int) int { return harm * (100 + 14*(depth-1)) / 100 }

// FloorAt is the plan of the first floor that lies at a depth.
func FloorAt(depth int) Floor { return PlacesAt(depth)[0].Plan() }
