package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"knell/internal/host/data"
	"knell/internal/profile"
	"knell/internal/store"
	"knell/internal/summary"
)

// DataFolder is where a player's files are kept. Empty means the platform's data folder.
type DataFolder string

func (d *DataFolder) flag(cmd *cobra.Command) {
	folderFlag(cmd, (*string)(d), "keep saves, replays and records in `folder`", d.folder())
}

func (d DataFolder) folder() store.Folder {
	return store.Folder(cmp.Or(string(d), filepath.Join(xdg.DataHome, "knell")))
}

// Profile returns the local player's.
func (d DataFolder) Profile() *profile.Profile {
	p := profile.New(d.folder(), store.NewRecords(d.folder().Path(profile.RecordsFile)))
	p.Summarize = summary.Text
	return p
}

// ServerFolder is where a server's files are kept. By default they are apart from the host's own games.
type ServerFolder string

func (f *ServerFolder) flag(cmd *cobra.Command) {
	folderFlag(cmd, (*string)(f), "the `folder` of the server's accounts, runs and host key", f.folder())
}

func (f ServerFolder) folder() store.Folder {
	return store.Folder(cmp.Or(string(f), DataFolder("").folder().Path("server")))
}

// Data returns the folder's files, unopened.
func (f ServerFolder) Data() *data.Dir { return data.New(f.folder()) }

func folderFlag(cmd *cobra.Command, folder *string, usage string, standard store.Folder) {
	checkedFlag(cmd, "data-dir", usage, string(standard), func(path string) (err error) {
		if strings.TrimSpace(path) == "" {
			return errors.New("the folder has no name")
		}
		*folder, err = filepath.Abs(path)
		return err
	})
}
