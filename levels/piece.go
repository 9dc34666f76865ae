package levels

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"knell/levels/grid"
)

//go:embed pieces/*.txt
var pieceFiles embed.FS

// source is a set piece of which only the heading has been read.
type source struct {
	id    string // as in Blueprint.Pieces
	arena bool   // it holds a boss
	dark  bool
	body  string
}

func catalogueOf(style Style) []source {
	text, _ := pieceFiles.ReadFile("pieces/" + string(style) + ".txt")
	return readCatalogue(string(text))
}

// readCatalogue passes over names and descriptions, which are for the file's readers.
func readCatalogue(text string) []source {
	var catalogue []source
	// A checkout on Windows may have turned the line ends into CRLF.
	for _, entry := range strings.Split(strings.ReplaceAll(text, "\r", ""), "== ")[1:] {
		heading, rest, _ := strings.Cut(entry, "\n")
		_, body, _ := strings.Cut(rest, "\n")
		id, name, _ := strings.Cut(heading, ": ")
		_, flags, _ := strings.Cut(name, " (")
		catalogue = append(catalogue, source{id: id, arena: strings.Contains(flags, "arena"), dark: strings.Contains(flags, "dark"), body: body})
	}
	return catalogue
}

// drawing is a set piece that is ready to be stamped on a floor.
type drawing struct {
	source
	rows   []string
	legend Legend
	turn   turn
}

const entranceSymbol = '*'

func (s source) read() (drawing, error) {
	dr := drawing{source: s, legend: Legend{
		'$': {Spot: Spot{Role: Item, Tag: Treasure}},
		'!': {Spot: Spot{Role: Item, Tag: Supply}},
		'/': {Spot: Spot{Role: Item, Tag: Missile}},
		'k': {Spot: Spot{Role: Item, Tag: Key}},
		'U': {Spot: Spot{Role: Item, Tag: Upgrade}},
	}}
	for line := range strings.SplitSeq(strings.TrimSpace(s.body), "\n") {
		if symbol, words, ok := strings.Cut(line, " = "); ok && len(symbol) == 1 {
			mark, err := readMark(words)
			if err != nil {
				return dr, err
			}
			dr.legend[symbol[0]] = mark
			continue
		}
		if dr.rows = append(dr.rows, line); len(line) != len(dr.rows[0]) {
			return dr, fmt.Errorf("row %d is not as long as the first", len(dr.rows))
		}
	}
	return dr, nil
}

// mustRead is for the embedded pieces, all of which the tests read.
func (s source) mustRead() drawing {
	dr, err := s.read()
	s.check(err)
	return dr
}

func (s source) check(err error) {
	if err != nil {
		panic(fmt.Sprintf("levels: set piece %s: %v", s.id, err))
	}
}

func readMark(words string) (Mark, error) {
	var m Mark
	roaming := false
	for word := range strings.FieldsSeq(words) {
		tag, facing := Tag(word), slices.Index([]string{"east", "south", "west", "north"}, word)
		switch {
		case word == "monster":
			m.Role = Monster
		case slices.Contains([]Tag{Boss, Pack, Guard, Shooter, Caller, Lurker, Swimmer}, tag):
			m.Role, m.Tag = Monster, tag
		case slices.Contains([]Tag{Key, Upgrade, Treasure, Supply, Missile}, tag):
			m.Role, m.Tag = Item, tag
		case trapNamed(tag).id != "":
			m.Role, m.Tag = Trap, tag
		case facing >= 0:
			m.Facing = grid.Directions[facing]
		case word == "asleep":
			m.Asleep = true
		case word == "roaming":
			roaming = true
		case word == "grouped":
			m.Group = 1
		case word == "dark":
			m.Dark = true
		default:
			if m.On = terrainNamed(word); m.On == grid.Unknown {
				return m, fmt.Errorf("%q means nothing in a legend", word)
			}
		}
	}
	m.Posted = m.Role == Monster && !roaming
	if m.Role == Trap && m.Facing == (grid.Point{}) {
		m.Facing = east()
	}
	return m, nil
}

func terrainNamed(id string) grid.Terrain {
	for t := range grid.Terrains {
		if t.String() == id {
			return t
		}
	}
	return grid.Unknown
}
