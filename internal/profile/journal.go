package profile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"time"

	"knell/game/view"
	"knell/levels/grid"
)

// The journal has a record of fixed size for each turn of the run, so that of turn
// n+1 is at n*recordSize, and any snapshot knows where its own tail begins.
const recordSize = 32

// longestPause is the most that one command adds to the time of play.
const longestPause = time.Minute

// entry is a command that has been carried out.
type entry struct {
	command view.Command
	hash    uint32        // of the state after it
	took    time.Duration // since the last
}

var order = binary.LittleEndian

// checksum covers a record's place and its run too, so that none can pass for another.
func checksum(run string, turn int, fields []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(run))+uint32(turn), crc32.IEEETable, fields)
}

// encode returns the record of an entry that was made at a turn.
func (e entry) encode(run string, turn int) []byte {
	c := e.command
	record := make([]byte, 8, recordSize)
	copy(record, c.Verb)
	for _, n := range [...]int{c.At.X, c.At.Y, c.Slot, int(e.took.Milliseconds())} {
		record = order.AppendUint16(record, uint16(n))
	}
	for _, n := range [...]uint32{uint32(c.Job), uint32(c.Other), e.hash} {
		record = order.AppendUint32(record, n)
	}
	return order.AppendUint32(record, checksum(run, turn, record))
}

// readTail returns the entries from a turn on, as far as they are whole.
func readTail(journal []byte, run string, turn int) (tail []entry) {
	for ; turn < len(journal)/recordSize; turn++ {
		record := journal[turn*recordSize:][:recordSize]
		if order.Uint32(record[28:]) != checksum(run, turn, record[:28]) {
			break
		}
		short := func(at int) int { return int(int16(order.Uint16(record[at:]))) }
		verb := view.Verb(bytes.TrimRight(record[:8], "\x00"))
		tail = append(tail, entry{
			command: view.Command{
				Verb: verb, At: grid.Pt(short(8), short(10)), Slot: short(12),
				Job: view.JobID(order.Uint32(record[16:])), Other: view.JobID(order.Uint32(record[20:])),
			},
			took: time.Duration(order.Uint16(record[14:])) * time.Millisecond, hash: order.Uint32(record[24:]),
		})
	}
	return tail
}
