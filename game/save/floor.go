package save

import (
	"bytes"
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

type floor struct {
	Region    string   `json:"region"`
	Depth     int      `json:"depth"`
	Map       tiles    `json:"map"`
	Memory    tiles    `json:"memory"`
	Entrance  point    `json:"entrance"`
	Pieces    []string `json:"pieces,omitempty"`
	Tolls     int      `json:"tolls,omitzero"` // in format 1 only
	Clamour   int      `json:"clamour,omitzero"`
	Passed    int      `json:"marks_passed,omitzero"`
	Drowned   bool     `json:"drowned,omitzero"`
	Decoys    int      `json:"decoys,omitzero"`
	Charted   bool     `json:"charted,omitzero"`
	WindSpent bool     `json:"wind_spent,omitzero"`
	Echoes    []echo   `json:"echoes,omitempty"`
}

// tiles is a map as rows of text. Its own legend says what the symbols mean.
type tiles struct {
	Legend map[string]string `json:"legend"`
	Rows   []string          `json:"rows"`
	Dark   []string          `json:"dark"` // rows in which anything but a space is dark
	Clouds []cloud           `json:"clouds,omitempty"`
}

type cloud struct {
	At   point  `json:"at"`
	Kind string `json:"kind"`
	Life uint8  `json:"life"`
}

type echo struct {
	Source uint32 `json:"source"`
	At     point  `json:"at"`
	Sound  string `json:"sound"`
	Tick   int    `json:"tick"`
	Kind   string `json:"kind,omitzero"`
	Asleep bool   `json:"asleep,omitzero"`
}

type point [2]int

func pointOf(p grid.Point) point { return point{p.X, p.Y} }

func (r *reader) tile(p point) grid.Point {
	return grid.Pt(r.within("column", p[0], 0, grid.Width-1), r.within("row", p[1], 0, grid.Height-1))
}

func describeFloor(f *world.Floor) floor {
	return floor{
		Region: f.Plan().Region.ID, Depth: f.Depth, Map: describeTiles(&f.Map), Memory: describeTiles(&f.Memory), Entrance: pointOf(f.Entrance),
		Pieces: f.Pieces, Clamour: f.Clamour, Passed: f.Passed, Drowned: f.Drowned, Decoys: f.Decoys, Charted: f.Charted, WindSpent: f.WindSpent,
		Echoes: convert(f.Echoes, describeEcho),
	}
}

func (r *reader) floor(saved *floor) world.Floor {
	f := world.Floor{
		Place: r.place(saved), Map: r.tiles(&saved.Map), Memory: r.tiles(&saved.Memory),
		Entrance: r.tile(saved.Entrance), Pieces: saved.Pieces, Clamour: r.amount("clamour", saved.Clamour),
		Passed:  r.within("last mark", saved.Passed, 0, int(view.Marks)),
		Drowned: saved.Drowned, Decoys: r.amount("decoys", saved.Decoys), Charted: saved.Charted, WindSpent: saved.WindSpent,
		Echoes: convert(saved.Echoes, r.echo),
	}
	for i := range f.Map {
		if p := grid.PointAt(i); !grid.Interior(p) {
			r.require(f.Map[i].Terrain == grid.Wall && !f.Memory[i].Terrain.Passable(), "its outer wall has a gap")
		}
	}
	return f
}

func describeEcho(e world.Echo) echo {
	saved := echo{Source: uint32(e.Source), At: pointOf(e.At), Sound: string(e.Sound), Tick: e.Tick, Asleep: e.Asleep}
	if e.Named {
		saved.Kind = e.Species.Kind().ID
	}
	return saved
}

func (r *reader) echo(saved echo) world.Echo {
	e := world.Echo{Source: ecs.ID(saved.Source), At: r.tile(saved.At), Sound: view.Sound(r.text("sound", saved.Sound)), Tick: saved.Tick, Asleep: saved.Asleep}
	e.Species, e.Named = content.FindMonster(r.current(saved.Kind))
	return e
}

// place gives a floor whose region is gone, or was not kept, the first region at its depth.
func (r *reader) place(saved *floor) content.Place {
	places := content.PlacesAt(r.within("depth", saved.Depth, 1, content.Floors))
	i := slices.IndexFunc(places, func(p content.Place) bool { return p.Plan().Region.ID == r.current(saved.Region) })
	return places[max(i, 0)]
}

func describeTiles(m *grid.Map) tiles {
	saved := tiles{Legend: map[string]string{}}
	var used [grid.Terrains]bool
	for y := range grid.Height {
		var row [grid.Width]byte
		dark := bytes.Repeat([]byte{' '}, grid.Width)
		for x := range row {
			tile := m.At(grid.Pt(x, y))
			row[x], used[tile.Terrain] = tile.Terrain.Symbol(), true
			if tile.Dark {
				dark[x] = 'd'
			}
			if tile.Cloud != grid.Clear || tile.Life != 0 {
				saved.Clouds = append(saved.Clouds, cloud{point{x, y}, tile.Cloud.String(), tile.Life})
			}
		}
		saved.Rows, saved.Dark = append(saved.Rows, string(row[:])), append(saved.Dark, string(bytes.TrimRight(dark, " ")))
	}
	for t := range grid.Terrains {
		if used[t] {
			saved.Legend[string(t.Symbol())] = t.String()
		}
	}
	return saved
}

// tiles makes plain floor of a terrain that is gone, and clear air of such a cloud.
func (r *reader) tiles(saved *tiles) (m grid.Map) {
	if !r.require(len(saved.Rows) == grid.Height && len(saved.Dark) == grid.Height, "its map has %d rows", len(saved.Rows)) {
		return m
	}
	var legend [256]grid.Terrain
	for symbol, id := range saved.Legend {
		terrain, ok := Find(r.current(id), grid.Terrains)
		if !ok {
			terrain = grid.Floor
		}
		if r.require(len(symbol) == 1, "its map has the symbol %q", symbol) {
			legend[symbol[0]] = terrain
		}
	}
	for y, row := range saved.Rows {
		if !r.require(len(row) == grid.Width, "its map has %d columns", len(row)) {
			return m
		}
		for x := range grid.Width {
			m[grid.Index(grid.Pt(x, y))] = grid.Tile{Terrain: legend[row[x]], Dark: x < len(saved.Dark[y]) && saved.Dark[y][x] != ' '}
		}
	}
	for _, c := range saved.Clouds {
		if kind, ok := Find(r.current(c.Kind), grid.Clouds); ok {
			tile := &m[grid.Index(r.tile(c.At))]
			tile.Cloud, tile.Life = kind, c.Life
		}
	}
	return m
}
