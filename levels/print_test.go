package levels

import (
	"math/rand/v2"
	"strings"

	"knell/levels/grid"
)

func stream(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 7)) }

// typical is the Spec of an ordinary floor; every third has a boss.
func typical(style Style, seed int) Spec {
	return Spec{
		Style: style, Boss: seed%3 == 2,
		Pieces: 3, Monsters: 6, Sleepers: 50, Items: 4, Traps: 6, Upgrades: 1 + seed%2, Shrines: seed / 2 % 2,
	}
}

// picture draws a floor for a failure's message.
func picture(b *Blueprint) string {
	var tiles [grid.Area]byte
	for i, tile := range &b.Map {
		tiles[i] = tile.Terrain.Symbol()
	}
	for _, s := range b.Spots {
		tiles[grid.Index(s.At)] = " m!^"[s.Role]
	}
	tiles[grid.Index(b.Start)] = '@'
	var text strings.Builder
	for y := range grid.Height {
		text.Write(tiles[y*grid.Width:][:grid.Width])
		text.WriteByte('\n')
	}
	return text.String() + strings.Join(b.Pieces, " ")
}
