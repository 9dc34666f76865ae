package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"knell/internal/career"
	"knell/internal/scores"
	"knell/internal/store"
)

// DataFolder is where a player's files are kept. Empty means the platform's data folder.
type DataFolder string

func (d *DataFolder) flag(cmd *cobra.Command) {
	cmd.Flags().Var(checked(func(path string) (err error) {
		if strings.TrimSpace(path) == "" {
			return errors.New("the folder has no name")
		}
		path, err = filepath.Abs(path)
		*d = DataFolder(path)
		return err
	}), "data-dir", fmt.Sprintf("keep saves, replays and records in `folder` (default %q)", d.folder()))
}

func (d DataFolder) folder() store.Folder {
	return store.Folder(cmp.Or(string(d), filepath.Join(xdg.DataHome, "knell")))
}

// Career returns the local player's.
func (d DataFolder) Career() *career.Career {
	return career.New(d.folder(), store.NewRecords(d.folder().Path(career.RecordsFile)))
}

func scoresCommand() *cobra.Command {
	var data DataFolder
	request := scores.Request{Paths: true}
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Print the finished runs",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command) error {
			files := data.Career()
			defer files.Records.Close()
			return request.Print(cmd.OutOrStdout(), files)
		}),
	}
	data.flag(cmd)
	request.AddFlags(cmd.Flags())
	return cmd
}
