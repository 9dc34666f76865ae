package data

import (
	"path/filepath"
	"regexp"
	"strings"
)

// HidePaths returns an error that a remote player may be shown. It wraps err, and says the same,
// but names a file without saying where on the server that is.
func (d *Dir) HidePaths(err error) error {
	root, slash := regexp.QuoteMeta(string(d.Folder)), `[/\\]`
	own := regexp.MustCompile(root + `(` + slash + ProfilesFolder + slash + `[0-9a-f]+)?` + slash + `?`)
	text := own.ReplaceAllStringFunc(err.Error(), func(path string) string {
		if strings.HasSuffix(path, string(filepath.Separator)) {
			return ""
		}
		return "a folder"
	})
	// Making a folder can fail at any of those above it.
	for above := filepath.Dir(string(d.Folder)); above != filepath.Dir(above); above = filepath.Dir(above) {
		text = strings.ReplaceAll(text, above, "a folder")
	}
	return &pathless{text, err}
}

type pathless struct {
	text string
	err  error
}

func (e *pathless) Error() string { return e.text }
func (e *pathless) Unwrap() error { return e.err }
