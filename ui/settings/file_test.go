package settings

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func fileWith(t *testing.T, text string) File {
	t.Helper()
	f := File(filepath.Join(t.TempDir(), "settings.toml"))
	write(t, f, text)
	return f
}

func write(t *testing.T, f File, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(string(f), []byte(text), 0o600))
}

func textOf(t *testing.T, f File) string {
	t.Helper()
	data, err := os.ReadFile(string(f))
	require.NoError(t, err)
	return string(data)
}

func load(t *testing.T, f File) Settings {
	t.Helper()
	s, err := f.Load()
	require.NoError(t, err)
	return s
}

func TestTheFirstSaveMakesAFileThatExplainsItself(t *testing.T) {
	f := File(filepath.Join(t.TempDir(), "new", "settings.toml"))
	assert.Equal(t, Default(), load(t, f))
	require.NoError(t, f.Saver(Default())(quieter(Default())))
	assert.Equal(t, quieter(Default()), load(t, f))
	assert.Contains(t, textOf(t, f), "# glyphs: unicode, ascii\n")
}

func TestAnEditMadeDuringPlayIsKept(t *testing.T) {
	f := fileWith(t, "volume = 50\n")
	s := load(t, f)
	save := f.Saver(s)
	write(t, f, "volume = 60 # louder\n[keys]\nfire = ['v', 'F']\n")
	require.NoError(t, save(bindLook(s)))
	assert.Equal(t, "volume = 60 # louder\n[keys]\nfire = [\"F\"]\nlook = [\"v\", \"x\"]\n", textOf(t, f))

	require.Error(t, replace(string(f), "what it held a moment ago", "", 0o600))
	assert.Equal(t, 60, load(t, f).Volume)
}

func TestAFileThatIsHalfEditedIsLeftAloneAndTheChangeIsSavedLater(t *testing.T) {
	f := fileWith(t, "bell = ")
	save := f.Saver(Default())
	require.ErrorContains(t, save(quieter(Default())), "settings.toml: line 1: ")
	assert.Equal(t, "bell = ", textOf(t, f))

	write(t, f, "bell = true\n")
	require.NoError(t, save(bindLook(quieter(Default()))))
	assert.Equal(t, "bell = true\nvolume = 10\n\n[keys]\nlook = [\"v\", \"x\"]\n", textOf(t, f))
}

func TestALinkStaysOneAndItsFileKeepsItsMode(t *testing.T) {
	link := File(filepath.Join(t.TempDir(), "link.toml"))
	target := filepath.Join(filepath.Dir(string(link)), "dotfiles", "knell.toml")
	require.NoError(t, os.Symlink("dotfiles/knell.toml", string(link)))
	save := link.Saver(Default())
	require.NoError(t, save(quieter(Default())), "the file is not there yet")
	require.NoError(t, os.Chmod(target, 0o644))
	require.NoError(t, save(Default()))

	assert.Equal(t, template(), textOf(t, File(target)))
	info, err := os.Stat(target)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o644), info.Mode())
}

func TestAFileWithAByteOrderMarkIsReadAndKeepsOne(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("volume = 5 # café\r\n")
	require.NoError(t, err)
	for _, text := range []string{wide, byteOrderMark + "volume = 5 # café\r\n"} {
		f := fileWith(t, text)
		s := load(t, f)
		assert.Equal(t, 5, s.Volume)
		require.NoError(t, f.Saver(s)(quieter(s)))
		assert.Equal(t, byteOrderMark+"volume = 10 # café\r\n", textOf(t, f))
	}
}

func TestWhatCannotBeSavedIsSaidWithoutItsFolder(t *testing.T) {
	readOnly := fileWith(t, "")
	require.NoError(t, os.Chmod(string(readOnly), 0o400))
	for f, want := range map[File]string{
		readOnly:                    "read-only",
		readOnly + "/settings.toml": "not a directory",
		File(t.TempDir()):           "not a regular file",
		fileWith(t, strings.Repeat("#", maxFileSize)): "at most 64 KiB",
	} {
		err := f.Saver(Default())(quieter(Default()))
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "/")
	}
	_, err := fileWith(t, strings.Repeat("#", maxFileSize+1)).Load()
	assert.ErrorContains(t, err, "at most 64 KiB")
}
