package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"strings"

	"knell/game"
	"knell/game/save"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
)

// format is the version of the snapshot's first line and of the journal.
const format = 2

// encodeSnapshot returns a line of progress, a line of state, and the replay's open chunk.
func encodeSnapshot(p progress, state *game.Snapshot, open replay.Chunk) ([]byte, error) {
	p.Format, p.Chunk = format, open
	first, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	second, err := state.Encode()
	return bytes.Join([][]byte{first, second, open.Data}, []byte("\n")), err
}

func decodeSnapshot(contents []byte) (p progress, g *game.Game, recorder *replay.Recorder, err error) {
	first, rest, _ := bytes.Cut(contents, []byte("\n"))
	second, data, _ := bytes.Cut(rest, []byte("\n"))
	if p, err = decodeProgress(first); err == nil {
		g, err = game.Restore(second)
	}
	open := p.Chunk
	if open.Data = data; err == nil && (!open.Valid() || !p.fits(g.View())) {
		err = errors.New("it does not agree with itself")
	}
	return p, g, replay.Resume(open), err
}

func decodeProgress(line []byte) (p progress, err error) {
	switch err = json.Unmarshal(line, &p); {
	case p.Format > format || p.Rules > game.RulesVersion || p.Chunk.Format > replay.Format:
		err = save.ErrNewer
	case p.Format == 1 && err == nil:
		err = p.migrateFormat1(line)
	}
	return p, err
}

func (p *progress) fits(v *view.View) bool {
	namesFile := p.ID != "" && strings.Trim(p.ID, "0123456789abcdef-") == ""
	within := func(offset int64) bool { return offset >= 0 && offset <= store.LargestRunFile }
	return namesFile && p.Turn == v.Turn && len(p.Floors) > 0 && within(p.Journal) && within(p.Stored)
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
