package profile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"time"

	"knell/game/view"
)

// longestPause is the most that one command adds to the time of play.
const longestPause = time.Minute

// entry is a line of the journal: a command that has been carried out, or else new notes.
type entry struct {
	Command view.Command    `json:"command,omitzero"`
	Hash    uint32          `json:"hash,omitzero"` // of the state after it
	Took    int64           `json:"ms,omitzero"`   // since the last
	Notes   json.RawMessage `json:"notes,omitzero"`

	end int64 // where the next begins
}

// checksum covers a record's place and its run too, so that none can pass for another.
func checksum(run string, place int64, fields []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(run))+uint32(place), crc32.IEEETable, fields)
}

func journalLine(run string, offset int64, fields []byte) []byte {
	return fmt.Appendf(nil, "%08x %s\n", checksum(run, offset, fields), fields)
}

// readJournal returns the entries from an offset on, as far as they are whole.
// A run that began in format 1 has records of that format before its lines.
func readJournal(journal []byte, run string, offset int64) (entries []entry) {
	for offset < int64(len(journal)) {
		e, ok := readFormat1Record(journal[offset:], run, offset)
		if !ok {
			e, ok = readLine(journal[offset:], run, offset)
		}
		if !ok {
			break
		}
		entries, offset = append(entries, e), e.end
	}
	return entries
}

func readLine(rest []byte, run string, offset int64) (e entry, ok bool) {
	line := rest[:bytes.IndexByte(rest, '\n')+1]
	_, fields, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte(" "))
	e.end = offset + int64(len(line))
	ok = bytes.Equal(line, journalLine(run, offset, fields)) && json.Unmarshal(fields, &e) == nil
	return e, ok
}

// appendEntry writes to the journal, and sees that a sync follows. The caller holds mu.
func (r *Run) appendEntry(e entry) {
	fields, err := json.Marshal(e)
	if err != nil {
		r.setTrouble(err)
		return
	}
	offset := r.progress.Journal
	line := journalLine(r.progress.firstID(), offset, fields)
	r.progress.Journal += int64(len(line))
	r.noteJournalFailure(r.claim.Append(offset, line))
	if r.syncTimer == nil {
		r.syncTimer = time.AfterFunc(r.profile.SyncDelay, r.syncJournal)
	}
}

// noteJournalFailure has the run in trouble until a snapshot makes up for all of the journal so far.
func (r *Run) noteJournalFailure(err error) {
	if err == nil {
		return
	}
	if r.lost = r.progress.Journal; r.trouble.cause == nil { // A snapshot's says more.
		r.setTrouble(err)
	}
}

// syncJournal makes the journal outlast a power cut. It holds no lock while it waits for the disk.
func (r *Run) syncJournal() {
	r.mu.Lock()
	r.syncTimer = nil
	r.mu.Unlock()

	err := r.sync()

	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.stopped {
		r.noteJournalFailure(err)
	}
}
