package profile

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"knell/game/save"
	"knell/game/view"
	"knell/internal/replay"
)

// progress is the wire form of all that is known of a run beyond its state.
type progress struct {
	Format int  `json:"format"`
	Rules  int  `json:"rules"`
	Mixed  bool `json:"mixed_rules,omitzero"` // it began under other rules

	ID      string     `json:"id"`
	FirstID string     `json:"first_id,omitzero"` // if it came back after it was finished, and so has a new one
	Started time.Time  `json:"started"`
	Seed    uint64     `json:"seed,string"`
	Kit     string     `json:"kit"`
	Ghost   save.Ghost `json:"ghost,omitzero"`
	Seeded  bool       `json:"seeded,omitzero"`
	Daily   string     `json:"daily,omitzero"`
	Ranked  bool       `json:"ranked,omitzero"`

	Turn   int             `json:"turn"`
	Played int64           `json:"played_ms"`
	Floors []Floor         `json:"floors"`
	Notes  json.RawMessage `json:"notes,omitzero"`

	Journal int64        `json:"journal_bytes"`          // how much of the journal the snapshot covers
	Stored  int64        `json:"chunk_file_bytes"`       // how much of the chunk file comes before Chunk
	Chunk   replay.Chunk `json:"open_chunk"`             // the snapshot's own
	Missing int          `json:"missing_turns,omitzero"` // from the replay, as the player has been told
}

// Floor is how one floor went, as it stood at the hero's last turn there.
// Region and Finds are IDs, except on the floors of format 1, where they are names.
type Floor struct {
	Depth   int      `json:"depth"`
	Region  string   `json:"region"`
	Turn    int      `json:"turn"`  // counted from the start of the run,
	Kills   int      `json:"kills"` // as are these
	Tolls   int      `json:"tolls"`
	Clamour int      `json:"clamour,omitzero"` // at its highest
	Health  int      `json:"health"`
	Max     int      `json:"max"`
	Finds   []string `json:"finds,omitempty"`
}

// firstID is the ID under which the journal is written.
func (p *progress) firstID() string { return cmp.Or(p.FirstID, p.ID) }

// addTurn takes in a turn.
func (p *progress) addTurn(v *view.View, events []view.Event) {
	if len(p.Floors) == 0 || p.Floors[len(p.Floors)-1].Depth != v.Depth {
		p.Floors = append(p.Floors, Floor{Depth: v.Depth, Region: v.Region.ID})
	}
	floor := &p.Floors[len(p.Floors)-1]
	p.Turn, floor.Turn, floor.Kills, floor.Clamour = v.Turn, v.Turn, v.Hero.Kills, max(floor.Clamour, v.Clamour.Level)
	floor.Health, floor.Max = max(v.Hero.Health, 0), v.Hero.Max
	for i := range events {
		e := &events[i]
		if e.Kind == view.Tolled {
			floor.Tolls++
		}
		gained := e.Kind == view.PickedUp || e.Kind == view.Chose && e.Move == nil
		if gained && lasting(e.Item.Kind.Class) && !slices.Contains(floor.Finds, e.Item.Kind.ID) {
			floor.Finds = append(floor.Finds, e.Item.Kind.ID)
		}
	}
}

func lasting(class view.Class) bool {
	return slices.Contains([]view.Class{view.Weapon, view.Armour, view.Launcher, view.Instrument, view.Tool, view.Upgrade, view.Relic}, class)
}

func (p *progress) header(player string) replay.Header {
	header := replay.Header{Rules: p.Rules, Seed: p.Seed, Kit: p.Kit, Ghost: p.Ghost, Player: player, Started: p.Started, Missing: p.Missing}
	if p.Mixed {
		header.Rules = 0
	}
	return header
}
