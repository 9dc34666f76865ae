package levels

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/levels/grid"
)

// alone stamps a drawing on solid rock, clear of the outer wall.
func alone(dr drawing) *draft {
	d := new(draft)
	d.reset(Spec{}, region{}, nil)
	d.stamp(dr, grid.Pt(2, 2))
	return d
}

// placeable reads every set piece but the Belfry, which is a whole floor.
func placeable(t *testing.T) (drawings []drawing) {
	t.Helper()
	for _, style := range generated() {
		for _, s := range catalogueOf(style) {
			dr, err := s.read()
			require.NoError(t, err, s.id)
			drawings = append(drawings, dr)
		}
	}
	return drawings
}

func TestPiecesAreManyAndDescribed(t *testing.T) {
	entry := regexp.MustCompile(`(?m)^== ([a-z]+(?:-[a-z]+)*): ([A-Z][A-Za-z' ]*[a-z])(?: \(.+\))?\r?\n([A-Z][^.\n]{30,120}\.)\r?$`)
	said, arenas, others := map[string]bool{}, map[Style]int{}, 0
	for _, style := range styles {
		file, err := pieceFiles.ReadFile("pieces/" + string(style) + ".txt")
		require.NoError(t, err)
		for _, match := range entry.FindAllStringSubmatch(string(file), -1) {
			for _, text := range match[1:] {
				assert.False(t, said[text], "%q is used twice", text)
				said[text] = true
			}
		}
		for _, piece := range catalogueOf(style) {
			assert.True(t, said[piece.id], "%s needs an ID, a name, and a sentence of 30 to 120 characters", piece.id)
			if piece.arena {
				arenas[style]++
			} else {
				others++
			}
		}
	}
	assert.GreaterOrEqual(t, others, 75)
	assert.Len(t, arenas, len(styles))
}

func TestPiecesAreWalledAndWholeFromEveryEntrance(t *testing.T) {
	for _, dr := range placeable(t) {
		t.Run(dr.id, func(t *testing.T) {
			w, h := dr.size()
			assert.True(t, w <= 15 && h <= 9 || dr.arena && w <= 23 && h <= 11, "too large: %dx%d", w, h)
			for y, row := range dr.rows {
				if y == 0 || y == h-1 {
					assert.Regexp(t, `^#[#*]+#$`, row)
				} else {
					assert.Regexp(t, `^[#*][^*]+[#*]$`, row)
				}
			}
			d := alone(dr)
			require.NotEmpty(t, d.entrances[0])
			for _, e := range d.entrances[0] {
				f := &floor{Blueprint: &d.Blueprint}
				f.Start = e.at
				f.checkWays()
				f.checkSpots()
				f.checkCrushers()
				assert.Empty(t, slices.DeleteFunc(f.found, func(fault string) bool { return strings.HasPrefix(fault, "too few keys") }))
				assert.True(t, d.Map.Terrain(e.at.Mul(2).Sub(e.outside)).Passable(), "the entrance at %v opens on nothing", e.at)
			}
		})
	}
}

func TestPiecesDoNotFloodAFloor(t *testing.T) {
	for _, dr := range placeable(t) {
		monsters, rewards, choices := 0, 0, 0
		for _, s := range alone(dr).Spots {
			switch {
			case s.Role == Monster:
				monsters++
			case s.Role == Item && s.Group != 0:
				choices = 1
			case s.Tag == Treasure || s.Tag == Upgrade:
				rewards++
			}
		}
		assert.LessOrEqual(t, monsters, 3, dr.id)
		assert.LessOrEqual(t, rewards+choices, 1, dr.id)
	}
}

// Two pieces are twins if they are made of the same things, however those are
// arranged, or if most of their tiles match when one is laid on the other.
func TestNoTwoPiecesAreTwins(t *testing.T) {
	drawings, madeOf := placeable(t), map[string]string{}
	for i, dr := range drawings {
		d := alone(dr)
		var parts []string
		for _, tile := range &d.Map {
			parts = append(parts, tile.Terrain.String())
		}
		for _, s := range d.Spots {
			if s.Role != Item {
				parts = append(parts, "spot "+string(s.Tag))
			}
		}
		slices.Sort(parts)
		key := strings.Join(slices.Compact(parts), " ")
		assert.Empty(t, madeOf[key], "%s is made of the same things", dr.id)
		madeOf[key] = dr.id

		for _, other := range drawings[:i] {
			for flips := range 4 {
				other.turn = turn{flipX: flips&1 != 0, flipY: flips&2 != 0}
				assert.Less(t, percentAlike(d, alone(other)), 70, "%s and %s", dr.id, other.id)
			}
		}
	}
}

func percentAlike(a, b *draft) int {
	tagAt := func(d *draft, p grid.Point) Tag {
		if i := slices.IndexFunc(d.Spots, func(s Spot) bool { return s.At == p }); i >= 0 {
			return "spot " + d.Spots[i].Tag
		}
		return ""
	}
	same, open := 0, 0
	for p := range (box{2, 2, 23, 11}).tiles() {
		if a.is(p, grid.Wall) && b.is(p, grid.Wall) {
			continue
		}
		if open++; a.Map.At(p) == b.Map.At(p) && tagAt(a, p) == tagAt(b, p) {
			same++
		}
	}
	return 100 * same / open
}

const sample = `== sample: A Sample (dark)
One sentence.
p = piston east belt-east
m = pack asleep grouped moss
a = supply grouped
#####
*pma#
#####
`

func TestATurnedPieceTurnsItsTrapsAndBelts(t *testing.T) {
	for name, c := range map[string]struct {
		turn
		at, facing, entrance grid.Point
	}{
		"as drawn":    {turn{}, grid.Pt(3, 3), grid.Pt(1, 0), grid.Pt(2, 3)},
		"mirrored":    {turn{flipX: true}, grid.Pt(5, 3), grid.Pt(-1, 0), grid.Pt(6, 3)},
		"on end":      {turn{transpose: true}, grid.Pt(3, 3), grid.Pt(0, 1), grid.Pt(3, 2)},
		"on its head": {turn{transpose: true, flipY: true}, grid.Pt(3, 5), grid.Pt(0, -1), grid.Pt(3, 6)},
	} {
		t.Run(name, func(t *testing.T) {
			dr := readCatalogue(sample)[0].mustRead()
			dr.turn = c.turn
			d := alone(dr)
			assert.Equal(t, []Spot{
				{At: c.at, Role: Trap, Tag: piston, Facing: c.facing},
				{At: c.at.Add(c.facing), Role: Monster, Tag: Pack, Group: 1, Asleep: true, Posted: true},
				{At: c.at.Add(c.facing.Mul(2)), Role: Item, Tag: Supply, Group: 2},
			}, d.Spots)
			assert.Equal(t, c.facing, d.Map.Terrain(c.at).Conveys())
			assert.Equal(t, grid.Tile{Terrain: grid.Moss, Dark: true}, d.Map.At(c.at.Add(c.facing)))
			assert.Equal(t, []entrance{{c.entrance, c.entrance.Sub(c.facing)}}, d.entrances[0])
		})
	}
}

func TestWindowsLineEndsReadTheSame(t *testing.T) {
	assert.Equal(t, readCatalogue(sample), readCatalogue(strings.ReplaceAll(sample, "\n", "\r\n")))
}

func TestAMisdrawnPieceNamesItsFault(t *testing.T) {
	for _, c := range []struct{ good, bad, want string }{
		{"asleep", "aslep", `"aslep" means nothing in a legend`},
		{"*pma#", "*pma##", "row 2 is not as long as the first"},
		{"*pma#", "*pmZ#", `'Z' is neither a terrain nor in the legend`},
	} {
		assert.PanicsWithValue(t, "levels: set piece sample: "+c.want, func() {
			alone(readCatalogue(strings.Replace(sample, c.good, c.bad, 1))[0].mustRead())
		})
	}
}
