package profile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"

	"knell/game/view"
	"knell/internal/replay"
	"knell/levels/grid"
)

// This file reads the first release's runs in progress. Their layout is frozen.

// format1RecordSize is that of each turn in the journal.
const format1RecordSize = 32

func readFormat1Record(rest []byte, run string, offset int64) (entry, bool) {
	order := binary.LittleEndian
	if len(rest) < format1RecordSize || order.Uint32(rest[28:]) != checksum(run, offset/format1RecordSize, rest[:28]) {
		return entry{}, false
	}
	short := func(at int) int { return int(int16(order.Uint16(rest[at:]))) }
	return entry{
		Command: view.Command{
			Verb: view.Verb(bytes.TrimRight(rest[:8], "\x00")), At: grid.Pt(short(8), short(10)), Slot: short(12),
			Job: view.JobID(order.Uint32(rest[16:])), Other: view.JobID(order.Uint32(rest[20:])),
		},
		Took: int64(order.Uint16(rest[14:])), Hash: order.Uint32(rest[24:]), end: offset + format1RecordSize,
	}, true
}

// migrateFormat1 fills in what a line of progress had under other names, or left unsaid.
func (p *progress) migrateFormat1(line []byte) error {
	var old struct {
		Stored int64 `json:"reel_bytes"`
		Depth  int   `json:"take_depth"`
		Frames int   `json:"take_frames"`
	}
	err := json.Unmarshal(line, &old)
	p.Journal, p.Stored = int64(p.Turn)*format1RecordSize, old.Stored
	p.Chunk = replay.Chunk{Format: 1, Depth: old.Depth, Frames: old.Frames}
	return err
}
