// Package levels lays out floors: from a Spec and a random stream it makes a
// Blueprint, the same one every time. It names no monster or item; its Spots
// say what sort of thing goes where, and the game chooses the kinds.
//
// # What every floor promises
//
//   - The outer wall is whole, and every tile that can be stood on can be
//     reached, except in cages of grates, which hold no items. A cache is
//     reached through its hidden door, and nothing else shows where it is.
//   - There is a key for each locked door, and no key is behind one.
//   - No tile outside the set pieces needs a set piece, a locked door or a
//     weight trap to be crossed, and there are loops.
//   - No monster begins in sight of the start or within eight steps of it, and
//     no trap can strike it.
//   - The stairs are far from the start, and the upgrades from the way between.
//
// Generate stamps the set pieces on solid rock, lets the region dig round
// them, joins the spaces with tunnels and bridges, and then populates them. A
// draft that breaks a promise is thrown away.
//
// # Set pieces
//
// Each style has a file, pieces/STYLE.txt, of entries like this one:
//
//	== deadfall: The Deadfall
//	A brute sleeps under a sagging roof, and somebody has left a thing to throw.
//	g = guard asleep
//	v = loose-vault gravel
//	############
//	#"""#..::.##
//	*"/""..:vg.#
//	#####.....##
//	########*###
//
// The heading holds the permanent ID and the name. It may end with (arena),
// (dark), which darkens every tile, or (arena, dark). One sentence of
// description follows, then the legend, then the map: a rectangle with wall
// all round, at most 15 by 9, or 23 by 11 for an arena. Wall that touches none
// of the piece's open tiles is left to the generator. Pieces are flipped at
// random, and narrow ones stood on end; facings and belts turn with them.
//
// A map is drawn in the symbols of [grid.Terrain], and these:
//
//	"*"  a way in, on the edge, made a doorway if a passage can reach it;
//	     any one of them must lead to all of the piece
//	"$"  a treasure
//	"!"  a supply
//	"/"  a missile
//	"k"  a key; a locked door without one gets its key elsewhere on the floor
//	"U"  an upgrade if the floor wants one there, and otherwise a treasure
//
// A legend line gives a character a meaning, in words that come in any order:
//
//	monster, or a Tag  the spot: a monster, an item, or a trap by its ID
//	a terrain's ID     what it stands on, if not plain floor
//	north, east, ...   the way that a trap faces, if not east
//	asleep             the monster is
//	roaming            the monster is not Posted
//	grouped            one of the piece's pack, or of its choice of items
//	dark               the tile is
package levels
