package backup

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"knell/game/save"
	"knell/internal/host/data"
	"knell/internal/store"
)

// An archive may unpack to this many times its own size, and some more. Saves and databases stay far below that.
const (
	mostGrowth = 100
	spareBytes = 256 << 20
)

// Archive is a zip file that has every file of its manifest and no other, each with a name that is safe to write to.
type Archive struct {
	zip      *zip.ReadCloser
	size     uint64 // of its files, unpacked
	manifest manifest
	files    []*zip.File // less the manifest
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %w", store.ErrDamaged, fmt.Errorf(format, args...))
}

// Open checks all of a backup that can be checked without unpacking it.
func Open(path string) (*Archive, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, cause(err)
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file")
	}
	reader, err := zip.OpenReader(path)
	if errors.Is(err, fs.ErrPermission) {
		return nil, cause(err)
	} else if err != nil {
		return nil, fmt.Errorf("it is not a zip file, or %w or cut short", store.ErrDamaged)
	}
	a := &Archive{zip: reader}
	if err = a.checkSize(uint64(info.Size())); err == nil {
		err = a.readManifest()
	}
	if err == nil {
		err = a.checkFiles()
	}
	if err != nil {
		return nil, errors.Join(err, reader.Close())
	}
	return a, nil
}

// Close closes the file.
func (a *Archive) Close() error { return a.zip.Close() }

// Contents counts what the archive holds.
func (a *Archive) Contents() Contents { return a.manifest.Contents }

// OfServer reports whether it is a server's folder that was backed up, rather than a local player's.
func (a *Archive) OfServer() bool {
	_, ok := a.manifest.Files[data.AccountsFile]
	return ok
}

// checkSize can trust what each file claims, since reading one fails as soon as it is longer.
func (a *Archive) checkSize(packed uint64) error {
	limit := spareBytes + mostGrowth*packed
	for _, f := range a.zip.File {
		if f.UncompressedSize64 > limit-a.size {
			return fmt.Errorf("with %q the files pass the limit of %d MiB for a zip file of this size", f.Name, limit>>20)
		}
		a.size += f.UncompressedSize64
	}
	return nil
}

func (a *Archive) readManifest() error {
	i := slices.IndexFunc(a.zip.File, func(f *zip.File) bool { return f.Name == manifestName })
	if i < 0 {
		return fmt.Errorf("it is not a Knell backup: it has no %s", manifestName)
	}
	const spare, perFile = 1 << 20, 1 << 10
	if a.zip.File[i].UncompressedSize64 > spare+perFile*uint64(len(a.zip.File)) {
		return damaged("its %s is far too large for its %d files", manifestName, len(a.zip.File))
	}
	var text []byte
	entry, err := a.zip.File[i].Open()
	if err == nil {
		defer entry.Close()
		text, err = io.ReadAll(entry)
	}
	if err == nil {
		err = json.Unmarshal(text, &a.manifest)
	}
	switch {
	case a.manifest.Format > format:
		return save.ErrNewer
	case err != nil:
		return damaged("%s: %w", manifestName, err)
	case len(a.manifest.Files) == 0:
		return damaged("its %s lists no files", manifestName)
	}
	return nil
}

func (a *Archive) checkFiles() error {
	unseen := maps.Clone(a.manifest.Files)
	for _, f := range a.zip.File {
		if f.Name == manifestName || f.Mode().IsDir() { // Other zip programs list folders.
			continue
		}
		_, unsafe := filepath.Localize(f.Name)
		switch want, listed := unseen[f.Name]; {
		case unsafe != nil || f.Name == "." || strings.Contains(f.Name, `\`):
			return fmt.Errorf("%q is not a safe name for a file", f.Name)
		case !f.Mode().IsRegular():
			return fmt.Errorf("%q is a link or a device, which no backup holds", f.Name)
		case !listed:
			return damaged("%q does not belong in it, or is there twice", f.Name)
		case want != checksum{f.UncompressedSize64, f.CRC32}:
			return damaged("%q is not the file that was backed up", f.Name)
		}
		delete(unseen, f.Name)
		a.files = append(a.files, f)
	}
	if len(unseen) > 0 {
		return damaged("it lacks %d of its files, such as %q", len(unseen), slices.Min(slices.Collect(maps.Keys(unseen))))
	}
	return nil
}
