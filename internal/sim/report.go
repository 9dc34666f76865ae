package sim

import (
	"cmp"
	"slices"

	"knell/game"
	"knell/game/view"
)

// Report sums up some games. Its tags are the names in `knell sim --json`.
type Report struct {
	Bot     string   `json:"bot"`
	Seed    uint64   `json:"seed"`
	Gifts   []string `json:"gifts,omitempty"`
	Games   int      `json:"games"`
	Wins    int      `json:"wins"`
	Deaths  int      `json:"deaths"`
	Stuck   int      `json:"stuck"`
	Crashed int      `json:"crashed"`
	Checked bool     `json:"checked"` // the invariants were tested after every step

	Turns        int `json:"turns"`
	WinningTurns int `json:"winning_turns"` // the part of Turns that is of games won

	FightTurns   int             `json:"fight_turns"`    // that began with a monster awake and in sight
	Edits        Counts          `json:"edits"`          // by verb
	Floors       int             `json:"floors"`         // that were reached
	FloorsByMark [view.Marks]int `json:"floors_by_mark"` // on which clamour reached each mark

	GamesByKit     Counts `json:"games_by_kit"`
	WinsByKit      Counts `json:"wins_by_kit"`
	DeathsByFloor  []int  `json:"deaths_by_floor"` // the first is of depth 1
	DeathsByRegion Counts `json:"deaths_by_region"`
	DeathsByCause  Counts `json:"deaths_by_cause"`

	// Of the wins.
	Choices      int     `json:"choices"` // offers taken, and items taken from among others
	WinsByFamily Counts  `json:"wins_by_family"`
	WinsByPart   Counts  `json:"wins_by_part"` // that ended with each relic, and each cue and effect
	Overlap      Overlap `json:"overlap"`

	// Of monsters, in the hero's sight.
	Kills     int `json:"kills"`
	TrapKills int `json:"trap_kills"`
	Ambushes  int `json:"ambushes"`

	ItemUses  Counts    `json:"item_uses"`
	KindsSeen KindsSeen `json:"kinds_seen"`
	Faults    []Fault   `json:"faults"`

	seen   map[*view.Kind]bool
	pieces Counts
}

// Counts is how many times each named thing happened.
type Counts map[string]int

// KindsSeen is how many different kinds the bot met, and set pieces its floors held.
type KindsSeen struct {
	Monsters  int `json:"monsters"`
	Items     int `json:"items"`
	Traps     int `json:"traps"`
	SetPieces int `json:"set_pieces"`
}

// Fault is a game that got stuck or crashed.
type Fault struct {
	Seed  uint64 `json:"seed"`
	Kit   string `json:"kit"`
	Depth int    `json:"depth"`
	Turn  int    `json:"turn"`
	What  string `json:"what"`
}

func newReport(options Options) *Report {
	return &Report{
		Bot: options.Style.Name, Seed: options.Seed, Gifts: options.Gifts, Checked: options.Check, WinsByFamily: Counts{}, WinsByPart: Counts{},
		GamesByKit: Counts{}, WinsByKit: Counts{}, DeathsByRegion: Counts{}, DeathsByCause: Counts{}, ItemUses: Counts{}, Edits: Counts{},
		DeathsByFloor: make([]int, game.Floors), Faults: []Fault{}, seen: map[*view.Kind]bool{}, pieces: Counts{},
	}
}

func (r *Report) add(g *record) {
	r.Games++
	r.GamesByKit[g.Kit]++
	r.Turns += g.turns
	r.Kills, r.TrapKills, r.Ambushes = r.Kills+g.kills, r.TrapKills+g.trapKills, r.Ambushes+g.ambushes
	for item, uses := range g.uses {
		r.ItemUses[item] += uses
	}
	r.FightTurns, r.Floors = r.FightTurns+g.fightTurns, r.Floors+g.depth
	for verb, edits := range g.edits {
		r.Edits[verb] += edits
	}
	for mark, floors := range g.marks {
		r.FloorsByMark[mark] += floors
	}
	for kind := range g.seen {
		r.seen[kind] = true
	}
	for _, piece := range g.pieces {
		r.pieces[piece]++
	}

	switch {
	case g.crash != "":
		r.Crashed++
		r.Faults = append(r.Faults, Fault{g.Seed, g.Kit, g.depth, g.turns, g.crash})
	case g.stuck:
		r.Stuck++
		r.Faults = append(r.Faults, Fault{g.Seed, g.Kit, g.depth, g.turns, "stuck"})
	case g.outcome == view.Won:
		r.Wins++
		r.WinsByKit[g.Kit]++
		r.WinningTurns, r.Choices = r.WinningTurns+g.turns, r.Choices+g.choices
		r.WinsByFamily[g.family.String()]++
		for _, part := range g.parts {
			r.WinsByPart[part]++
		}
	default:
		r.Deaths++
		r.DeathsByFloor[g.depth-1]++
		r.DeathsByRegion[g.region]++
		r.DeathsByCause[g.cause]++
	}
}

// finish works out what needs all the games.
func (r *Report) finish() {
	slices.SortFunc(r.Faults, func(a, b Fault) int { return cmp.Compare(a.Seed, b.Seed) })
	r.Overlap = overlapOf(r.WinsByPart, r.Wins)
	// Counting from the codex leaves out the stand-ins for what was never identified.
	codex := game.Codex()
	r.KindsSeen = KindsSeen{
		Monsters:  count(codex.Monsters, func(kind *view.MonsterKind) bool { return r.seen[&kind.Kind] }),
		Items:     count(codex.Items, func(kind *view.ItemKind) bool { return r.seen[&kind.Kind] }),
		Traps:     count(codex.Traps, func(kind *view.TrapKind) bool { return r.seen[&kind.Kind] }),
		SetPieces: len(r.pieces),
	}
}

func count[T any](values []T, counts func(T) bool) (n int) {
	for _, value := range values {
		if counts(value) {
			n++
		}
	}
	return n
}
