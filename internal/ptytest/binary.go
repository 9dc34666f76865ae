package ptytest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/internal/testsize"
)

// Binary is a program that is built once, by the first test that needs it.
type Binary struct {
	build func() (string, error)
}

// NewBinary describes the main package in the folder source, to be built into the folder out with the given flags.
func NewBinary(source, out string, flags ...string) Binary {
	return Binary{sync.OnceValues(func() (string, error) {
		path := filepath.Join(out, "knell")
		cmd := exec.Command("go", append([]string{"build", "-buildvcs=false", "-o", path}, flags...)...)
		cmd.Dir = source
		if output, err := cmd.CombinedOutput(); err != nil {
			return "", fmt.Errorf("go build: %w\n%s", err, output)
		}
		return path, dependOn(source)
	})}
}

// Path builds the program if need be, and returns where it is.
func (b Binary) Path(tb testing.TB) string {
	tb.Helper()
	path, err := b.build()
	require.NoError(tb, err)
	return path
}

// dependOn lists every folder of source, so that `go test` sees the files as inputs and reuses no result after an edit.
func dependOn(source string) error {
	return fs.WalkDir(os.DirFS(source), ".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
}

// Need returns the path of another program, and skips the test without it.
func Need(tb testing.TB, program string) string {
	tb.Helper()
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	testsize.Skipf(tb, "%s is not installed", program)
	return ""
}
