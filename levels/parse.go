package levels

import (
	"fmt"
	"strings"

	"knell/levels/grid"
)

// Mark is what a character of a text map stands for, beyond the terrains' own
// symbols: a Spot, on plain floor unless On says otherwise.
type Mark struct {
	Spot
	On   grid.Terrain
	Dark bool
}

// Legend gives the meaning of a text map's own characters.
type Legend map[byte]Mark

// Parse reads a whole floor that is drawn as text, with @ at the start. Rows
// may be indented with tabs; spaces, and all that is not drawn, are wall.
func Parse(text string, legend Legend) (*Blueprint, error) {
	b := &Blueprint{}
	for i := range b.Map {
		b.Map[i].Terrain = grid.Wall
	}
	for y, row := range strings.Split(strings.Trim(text, "\n\t"), "\n") {
		for x, symbol := range []byte(strings.TrimLeft(row, "\t")) {
			if err := b.draw(grid.Pt(x, y), symbol, legend); err != nil {
				return nil, fmt.Errorf("row %d, column %d: %w", y+1, x+1, err)
			}
		}
	}
	return b, nil
}

func (b *Blueprint) draw(p grid.Point, symbol byte, legend Legend) error {
	mark, ok := legend[symbol]
	switch {
	case ok:
	case symbol == ' ' || symbol == '#':
		return nil
	case symbol == '@':
		b.Start = p
	default:
		if mark.On, ok = grid.TerrainOf(symbol); !ok {
			return fmt.Errorf("%q is neither a terrain nor in the legend", symbol)
		}
	}
	if !grid.Interior(p) {
		return fmt.Errorf("%q is in the outer wall", symbol)
	}
	if mark.On == grid.Unknown {
		mark.On = grid.Floor
	}
	b.Map[grid.Index(p)] = grid.Tile{Terrain: mark.On, Dark: mark.Dark}
	if mark.Role != 0 {
		mark.At = p
		b.Spots = append(b.Spots, mark.Spot)
	}
	return nil
}
