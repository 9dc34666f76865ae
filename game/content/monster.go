package content

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"knell/game/view"
	"knell/levels"
)

// MonsterID is a place in Monsters.
type MonsterID uint8

// Monster is a kind of monster, and where it lives.
type Monster struct {
	view.MonsterKind
	Habitat
	Band int // how many are found together
}

// Monsters is every kind of monster.
var Monsters = define(undercroftMonsters, cisternMonsters, foundryMonsters, clockworkMonsters, choirMonsters, bellMonsters, ghosts, followers)

// The tags of what no blueprint asks for.
const (
	Warden levels.Tag = "warden" // the Bell sends it after a hero whom it has heard too much of
	Horror levels.Tag = "horror" // it roams some floors, and is better avoided than fought
)

// GhostKind is what a hero who fell in another run comes back as.
var GhostKind, _ = FindMonster("ghost")

// Kind returns the row that id names.
func (id MonsterID) Kind() *Monster { return Monsters[id] }

// FindMonster looks up a permanent ID.
func FindMonster(id string) (MonsterID, bool) { return find[MonsterID](Monsters, id) }

// ChooseMonster picks a kind for a spot, if any fits.
func ChooseMonster(depth int, tag levels.Tag, rng *rand.Rand) (MonsterID, bool) {
	return choose[MonsterID](Monsters, depth, tag, rng)
}

func (m *Monster) id() string { return m.ID }

// monster is how a Monster is written down.
type monster struct {
	ID, Name, Text string
	Glyph          byte
	Hue            view.Hue
	Health, Armour int
	Pace           int // a plain step's time if left out
	Tread          tread
	Voice          view.Sound
	Traits         view.Traits
	Moves          []view.Move
	Depths         view.Range
	Tags           []levels.Tag
	Weight, Band   int
}

type tread struct {
	sound    view.Sound
	loudness int
}

// The treads, by which the hero tells what is coming.
var (
	heavyTread = tread{"tread-heavy", 8}
	lightTread = tread{"tread-light", 4}
	skitter    = tread{"skitter", 4}
	slither    = tread{"slither", 3}
	wings      = tread{"wings", 4}
	clank      = tread{"clank", 7}
	whirr      = tread{"whirr", 6}
	drift      = tread{"drift", 2}
	drip       = tread{"drip", 3}
)

func (m monster) define() *Monster {
	return &Monster{
		MonsterKind: view.MonsterKind{
			Kind: view.Kind{
				ID: m.ID, Name: m.Name, Text: m.Text, Traits: m.Traits, Moves: ownAll(m.ID, m.Moves),
				Render: view.Render{Glyph: rune(m.Glyph), ASCII: m.Glyph, Hue: m.Hue, Layer: view.MonsterLayer},
			},
			Health: m.Health, Armour: m.Armour, Beats: m.beats(), Pace: cmp.Or(m.Pace, view.StepTicks),
			Tread: m.Tread.sound, Loudness: m.Tread.loudness, Voice: m.Voice,
		},
		Habitat: Habitat{Depths: m.Depths, Tags: m.Tags, Weight: m.Weight},
		Band:    max(m.Band, 1),
	}
}

// beats is the most that the hero can earn from one monster: more from one that takes longer to kill.
func (m monster) beats() int {
	switch {
	case slices.Contains(m.Tags, levels.Boss):
		return 18
	case m.Band > 2:
		return 2
	case slices.Contains(m.Tags, levels.Guard):
		return 5
	}
	return 4
}

// openings are the first fight of a run. In each, one blow follows the hero and another covers the ground.
var openings = [][]string{
	{"pallbearer", "eyeless-ghoul"}, {"pallbearer", "shroud-spider"}, {"shroud-spider", "knocker-up"},
}

// OpeningParty picks the monsters of a run's first fight.
func OpeningParty(rng *rand.Rand) (party []MonsterID) {
	for _, id := range openings[rng.IntN(len(openings))] {
		species, _ := FindMonster(id)
		party = append(party, species)
	}
	return party
}
