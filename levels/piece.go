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

// Piece describes a set piece.
type Piece struct {
	ID          string // as in Blueprint.Pieces
	Style       Style
	Name        string
	Description string // one sentence
	Arena       bool   // it holds a boss
}

// Styles lists the styles from the top of the dungeon to the bottom.
func Styles() []Style { return []Style{Undercroft, Cisterns, Foundry, Clockworks, Choir, Belfry} }

// Pieces lists every set piece, arenas included, region by region.
func Pieces() []Piece {
	var pieces []Piece
	for _, style := range Styles() {
		for _, s := range catalogueOf(style) {
			pieces = append(pieces, s.Piece)
		}
	}
	return pieces
}

// source is a set piece of which only the heading has been read.
type source struct {
	Piece
	dark bool
	body string
}

func catalogueOf(style Style) []source {
	text, _ := pieceFiles.ReadFile("pieces/" + string(style) + ".txt")
	return readCatalogue(style, string(text))
}

func readCatalogue(style Style, text string) []source {
	var catalogue []source
	// A checkout on Windows may have turned the line ends into CRLF.
	for _, entry := range strings.Split(strings.ReplaceAll(text, "\r", ""), "== ")[1:] {
		s := source{Piece: Piece{Style: style}}
		heading, rest, _ := strings.Cut(entry, "\n")
		s.Description, s.body, _ = strings.Cut(rest, "\n")
		s.ID, heading, _ = strings.Cut(heading, ": ")
		name, flags, _ := strings.Cut(heading, " (")
		s.Name, s.Arena, s.dark = name, strings.Contains(flags, "arena"), strings.Contains(flags, "dark")
		catalogue = append(catalogue, s)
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
		panic(fmt.Sprintf("levels: set piece %s: %v", s.ID, err))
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
