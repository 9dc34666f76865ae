package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"time"

	"knell/game"
	"knell/game/save"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
	"knell/ui/words"
)

// format is the version of the snapshot's first line, the journal and the reel.
const format = 1

type ghost = save.Ghost

// progress is the wire form of all that is known of a run beyond its state.
type progress struct {
	Format int  `json:"format"`
	Rules  int  `json:"rules"`
	Mixed  bool `json:"mixed_rules,omitzero"` // it began under other rules

	ID      string    `json:"id"`
	Started time.Time `json:"started"`
	Seed    uint64    `json:"seed,string"`
	Kit     string    `json:"kit"`
	Ghost   ghost     `json:"ghost,omitzero"`
	Seeded  bool      `json:"seeded,omitzero"`
	Daily   string    `json:"daily,omitzero"`
	Ranked  bool      `json:"ranked,omitzero"`

	Turn   int     `json:"turn"`
	Played int64   `json:"played_ms"`
	Floors []Floor `json:"floors"`

	Reel       int64 `json:"reel_bytes"` // how much of the reel comes before the snapshot's own take
	TakeDepth  int   `json:"take_depth"`
	TakeFrames int   `json:"take_frames"`
}

// Floor is how one floor went, as it stood at the hero's last turn there.
type Floor struct {
	Depth  int      `json:"depth"`
	Region string   `json:"region"`
	Turn   int      `json:"turn"`  // counted from the start of the run,
	Kills  int      `json:"kills"` // as are these
	Tolls  int      `json:"tolls"`
	Health int      `json:"health"`
	Max    int      `json:"max"`
	Finds  []string `json:"finds,omitempty"`
}

// note takes in a turn.
func (p *progress) note(v *view.View, events []view.Event) {
	if len(p.Floors) == 0 || p.Floors[len(p.Floors)-1].Depth != v.Depth {
		p.Floors = append(p.Floors, Floor{Depth: v.Depth, Region: v.Region.Name})
	}
	floor := &p.Floors[len(p.Floors)-1]
	p.Turn, floor.Turn, floor.Kills, floor.Tolls = v.Turn, v.Turn, v.Hero.Kills, v.Tolls
	floor.Health, floor.Max = max(v.Hero.Health, 0), v.Hero.Max
	for i := range events {
		if e := &events[i]; e.Kind == view.PickedUp && lasting(e.Item.Kind.Class) {
			if name := words.ItemName(e.Item); !slices.Contains(floor.Finds, name) {
				floor.Finds = append(floor.Finds, name)
			}
		}
	}
}

func lasting(class view.Class) bool {
	return slices.Contains([]view.Class{view.Weapon, view.Armour, view.Launcher, view.Instrument, view.Upgrade, view.Relic}, class)
}

func (p *progress) header(player string) replay.Header {
	header := replay.Header{Rules: p.Rules, Seed: p.Seed, Kit: p.Kit, Ghost: p.Ghost, Player: player, Started: p.Started}
	if p.Mixed {
		header.Rules = 0
	}
	return header
}

// encodeSnapshot returns a line of progress, a line of state, and the replay's open take.
func encodeSnapshot(p progress, state *game.Snapshot, take replay.Take) ([]byte, error) {
	p.Format, p.TakeDepth, p.TakeFrames = format, take.Depth, take.Frames
	first, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	second, err := state.Encode()
	return bytes.Join([][]byte{first, second, take.Data}, []byte("\n")), err
}

func decodeSnapshot(contents []byte) (p progress, g *game.Game, recorder *replay.Recorder, err error) {
	first, rest, _ := bytes.Cut(contents, []byte("\n"))
	second, take, _ := bytes.Cut(rest, []byte("\n"))
	switch err = json.Unmarshal(first, &p); {
	case p.Format > format || p.Rules > game.RulesVersion:
		err = save.ErrNewer
	case err == nil:
		g, err = game.Restore(second)
	}
	if err == nil && !p.fits(g.View()) {
		err = errors.New("it does not agree with itself")
	}
	if err == nil {
		recorder, err = replay.Resume(replay.Take{Depth: p.TakeDepth, Frames: p.TakeFrames, Data: take})
	}
	return p, g, recorder, err
}

func (p *progress) fits(v *view.View) bool {
	namesFile := p.ID != "" && strings.Trim(p.ID, "0123456789abcdef-") == ""
	return namesFile && p.Turn == v.Turn && p.TakeFrames > 0 && p.Reel >= 0 && p.Reel <= replay.LargestFile
}

// RunID returns the ID of a folder's run in progress, or "" if there is none. It takes no lock, and writes nothing.
func RunID(folder store.Folder) (string, error) {
	p, err := savedProgress(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return p.ID, err
}

// savedProgress reads the progress of the latest snapshot that is whole.
func savedProgress(folder store.Folder) (progress, error) {
	p, latest := readProgress(folder, store.Snapshot)
	if latest == nil || errors.Is(latest, save.ErrNewer) {
		return p, latest
	}
	p, err := readProgress(folder, store.Previous)
	if errors.Is(err, fs.ErrNotExist) {
		err = latest
	}
	return p, err
}

func readProgress(folder store.Folder, name string) (progress, error) {
	contents, err := folder.ReadSnapshot(name)
	if err != nil {
		return progress{}, err
	}
	line, _, _ := bytes.Cut(contents, []byte("\n"))
	p, err := decodeProgress(line)
	if err != nil {
		return progress{}, &store.FileError{Path: folder.Path(name), Err: err}
	}
	return p, nil
}

func decodeProgress(line []byte) (p progress, err error) {
	if err = json.Unmarshal(line, &p); p.Format > format || p.Rules > game.RulesVersion {
		err = save.ErrNewer
	}
	return p, err
}
