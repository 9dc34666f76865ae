package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"knell/game/save"
	"knell/game/view"
	"knell/internal/store"
)

// Format is the version of the file's layout.
const Format = 2

// The limits on a whole replay.
const (
	LargestFile     = 32 << 20
	largestExpanded = 256 << 20
	mostFrames      = 1_000_000
	largestHeader   = 4 << 10
)

// Header says whose run a replay is, and how to play its commands again.
type Header struct {
	Format int `json:"format"`
	// Rules is the game.RulesVersion that it was played under, or 0 if that changed part way.
	Rules   int        `json:"rules"`
	Seed    uint64     `json:"seed,string"`
	Kit     string     `json:"kit"`
	Ghost   save.Ghost `json:"ghost,omitzero"`
	Player  string     `json:"player,omitzero"`
	Started time.Time  `json:"started,omitzero"`
	// Crash, in a crash report, is the command after the last frame, in which the rules panicked.
	Crash *view.Command `json:"crash_command,omitempty"`
	// Missing counts the turns that were lost from the run's files, and could not be played again.
	Missing int `json:"missing_turns,omitzero"`
}

// Encode returns a replay file, given what Compress made.
func Encode(header Header, stored []byte) ([]byte, error) {
	header.Format = Format
	line, err := json.Marshal(header)
	return store.Seal("replay", append(line, '\n'), stored), err
}

// Replay is a file that has been checked, and is still compressed.
type Replay struct {
	Header
	chunks []compressed
	starts []int // the number of each chunk's first frame, and then the number of frames
}

// Open reads a replay file. Its error is a *store.FileError.
func Open(path string) (*Replay, error) {
	data, err := store.ReadFile(path, LargestFile)
	if err != nil {
		return nil, err
	}
	r, err := Decode(data)
	if err != nil {
		return nil, &store.FileError{Path: path, Err: err}
	}
	return r, nil
}

// Decode checks a replay file, which it keeps.
func Decode(data []byte) (*Replay, error) {
	contents, err := store.Unseal("replay", data)
	if err != nil {
		return nil, err
	}
	line, stored, _ := bytes.Cut(contents, []byte("\n"))
	r := &Replay{starts: []int{0}}
	switch err := json.Unmarshal(line[:min(len(line), largestHeader)], &r.Header); {
	case r.Format > Format:
		return nil, save.ErrNewer
	case err != nil || r.Format < 1:
		return nil, store.ErrDamaged
	}
	r.Kit, r.Player = view.Printable(r.Kit), view.Printable(r.Player)
	for expanded := 0; len(stored) > 0; {
		c, ok := firstChunk(stored)
		if !ok {
			return nil, store.ErrDamaged
		}
		r.chunks, r.starts, stored = append(r.chunks, c), append(r.starts, r.Frames()+c.Frames), stored[len(c.whole):]
		if expanded += c.size; expanded > largestExpanded || r.Frames() > mostFrames {
			return nil, fmt.Errorf("it expands beyond the limit of %d MiB or %d turns", largestExpanded>>20, mostFrames)
		}
	}
	if r.Frames() == 0 {
		return nil, errors.New("it has no turns")
	}
	return r, nil
}

// Frames is how many frames there are: one for the start, and one for each turn.
func (r *Replay) Frames() int { return r.starts[len(r.chunks)] }

// Floor is where a depth begins.
type Floor struct{ Depth, Frame int }

// Floors lists the floors, in the order in which they were reached.
func (r *Replay) Floors() []Floor {
	var floors []Floor
	for i, chunk := range r.chunks {
		if i == 0 || chunk.Depth > floors[len(floors)-1].Depth {
			floors = append(floors, Floor{chunk.Depth, r.starts[i]})
		}
	}
	return floors
}
