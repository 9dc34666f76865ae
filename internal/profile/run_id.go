package profile

import (
	"bytes"
	"encoding/json"

	"knell/game/save"
	"knell/internal/store"
)

// RunID returns the ID of a folder's run in progress. It takes no claim, so the run may be in play.
func RunID(folder store.Folder) (id string, err error) {
	unclaimed := store.Claim{Folder: folder}
	contents, err := unclaimed.ReadSnapshot(store.Snapshot)
	if err != nil {
		contents, err = unclaimed.ReadSnapshot(store.Previous)
	}
	if err != nil {
		return "", err
	}
	var p progress
	first, _, _ := bytes.Cut(contents, []byte("\n"))
	if err = json.Unmarshal(first, &p); p.Format > format {
		return "", &store.FileError{Path: folder.Path(store.Snapshot), Err: save.ErrNewer}
	}
	return p.ID, err
}
