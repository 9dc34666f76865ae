package backup

import (
	"archive/zip"
	"encoding/json"
	"time"
)

const (
	manifestName = "knell-backup.json"
	// format goes up when an earlier release would misread an archive. The files in it have versions of their own.
	format = 1
)

// Contents counts what a backup holds.
type Contents struct {
	Accounts   int `json:"accounts"`
	InProgress int `json:"runs_in_progress"`
	Finished   int `json:"finished_runs"`
}

func (c *Contents) add(more Contents) {
	*c = Contents{c.Accounts + more.Accounts, c.InProgress + more.InProgress, c.Finished + more.Finished}
}

// manifest lists an archive's other files. A zip file checks each one's contents, but neither its name nor that it is there.
type manifest struct {
	Format int       `json:"format"`
	Made   time.Time `json:"made"`
	Contents
	Files map[string]checksum `json:"files"`
}

type checksum struct {
	Size uint64 `json:"size"`
	CRC  uint32 `json:"crc32"`
}

func newManifest(contents Contents) *manifest {
	return &manifest{Format: format, Made: time.Now().UTC().Truncate(time.Second), Contents: contents, Files: map[string]checksum{}}
}

func (m *manifest) write(archive *zip.Writer) error {
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: manifestName, Method: zip.Deflate, Modified: m.Made})
	if err != nil {
		return err
	}
	return json.NewEncoder(entry).Encode(m)
}
