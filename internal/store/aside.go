package store

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// This file keeps what cannot be used from being overwritten.

// SetAside moves one of the run's files out of harm's way, and returns where it is now.
func (c *Claim) SetAside(name string) (string, error) {
	if err := c.ready(); err != nil {
		return "", err
	}
	aside := c.Path(asideName(name))
	if err := os.MkdirAll(filepath.Dir(aside), 0o700); err != nil {
		return "", err
	}
	return aside, os.Rename(c.Path(name), aside)
}

// CopyAside keeps a copy of a file that is about to be changed, and returns where.
func (c *Claim) CopyAside(name string) (string, error) {
	data, err := c.Read(name)
	if err != nil {
		return "", err
	}
	aside := asideName(name)
	return c.Path(aside), c.Write(aside, data)
}

// SetRunAside moves the whole run to a folder of its own, and returns its name. The snapshots go
// last, so that no new run can write over the rest. It must be the claim's only write.
func (c *Claim) SetRunAside() (string, error) {
	if err := c.hold(); err != nil {
		return "", err
	}
	aside := asideName("run")
	if err := os.MkdirAll(c.Path(aside), 0o700); err != nil {
		return "", err
	}
	for _, name := range []string{Chunks, Journal, Previous, Snapshot} {
		if err := unlessMissing(os.Rename(c.Path(name), c.Path(aside+"/"+name))); err != nil {
			return "", err
		}
	}
	return aside, SyncFolder(string(c.Folder))
}

func asideName(name string) string {
	return fmt.Sprintf("%s/%s-%s", Damaged, time.Now().UTC().Format("20060102-150405.000"), name)
}
