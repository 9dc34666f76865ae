// Package tutorial is a short authored floor, played by the real rules, and a
// coach whose lessons follow what the player does on it.
package tutorial

import (
	"knell/game"
	"knell/levels"
	"knell/levels/grid"
)

// plan leaves the bottom of the map free for the lessons.
const plan = `
#
#
#
#          ###########  ###############                   ###########
########## #.........#  #"""""""""""""#                   #.........#
#........# #.........#  #"...........s#  ########  ###### #.........#####
#.@....!.+.+......P..+..+":::::::::::"+..+......####....###......Q..%.$.#
#........# #.........#  #.............#  #.......^.....g..+......R.>#####
########## #.........#  #.............#  #......####....###.........#
#          ###########  ###############  ########  ###### #.........#
#                                                         ###########
`

// The first column of each room after the first.
const (
	timeRoom   = 11
	noiseRoom  = 23 // the tile before its door
	trapRoom   = 40
	editedRoom = 58
)

// hiddenDoor is in the last room.
var hiddenDoor = grid.Pt(68, 6)

// Setup returns the game in which the tutorial is played.
func Setup() (game.Setup, error) {
	spot := func(role levels.Role, kind levels.Tag, asleep bool) levels.Mark {
		return levels.Mark{Spot: levels.Spot{Role: role, Tag: kind, Asleep: asleep, Posted: role == levels.Monster}}
	}
	floor, err := levels.Parse(plan, levels.Legend{
		'!': spot(levels.Item, "mending-tonic", false),
		'P': spot(levels.Monster, "pallbearer", false),
		's': spot(levels.Monster, "bone-slinger", true),
		'^': spot(levels.Trap, "spike-plate", false),
		'g': spot(levels.Monster, "eyeless-ghoul", false),
		'Q': spot(levels.Monster, "pallbearer", false),
		'R': spot(levels.Monster, "pallbearer", false),
		'$': {Spot: levels.Spot{Role: levels.Item, Tag: "workbench", Hidden: true}},
	})
	return game.Setup{Seed: 1, Kit: "fighter", Floor: floor}, err
}
