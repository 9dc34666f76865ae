package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"knell/internal/career"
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

type scoresOptions struct {
	data  DataFolder
	query store.Query
	json  bool
}

func scoresCommand() *cobra.Command {
	options := scoresOptions{query: store.Query{Board: store.Best, Limit: 100}}
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Print the finished runs",
		Args:  cobra.NoArgs,
		RunE:  work(func(cmd *cobra.Command) error { return options.print(cmd.OutOrStdout()) }),
	}
	options.data.flag(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&options.json, "json", false, "print JSON, with the paths of each run's summary and replay")
	flags.Var(checked(options.setBoard), "board", "the `board` to print: best (the default), daily, fastest or history")
	flags.Var(checked(options.setDay), "day", "print the daily board of this UTC `date`, such as 2027-01-31")
	flags.Var(checked(options.setLimit), "limit", "print at most this `number` of runs (default 100)")
	return cmd
}

func (o *scoresOptions) setBoard(name string) error {
	if o.query.Board = store.Board(strings.ToLower(strings.TrimSpace(name))); !slices.Contains(store.Boards(), o.query.Board) {
		return errors.New("the boards are best, daily, fastest and history")
	}
	return nil
}

func (o *scoresOptions) setDay(day string) error {
	o.query.Board, o.query.Day = store.Daily, strings.TrimSpace(day)
	if _, err := time.Parse(time.DateOnly, o.query.Day); err != nil {
		return errors.New("write a date as year-month-day, such as 2027-01-31")
	}
	return nil
}

func (o *scoresOptions) setLimit(text string) (err error) {
	if o.query.Limit, err = strconv.Atoi(strings.TrimSpace(text)); err != nil || o.query.Limit < 1 {
		return errors.New("give a whole number from 1 up")
	}
	return nil
}

func (o *scoresOptions) print(out io.Writer) error {
	files := o.data.Career()
	defer files.Records.Close()
	standings, err := files.List(o.query)
	switch {
	case err != nil:
		return err
	case o.json:
		return printScoresJSON(out, files, standings)
	case len(standings) == 0:
		_, err = fmt.Fprintln(out, "No runs are on this board yet.")
	default:
		_, err = fmt.Fprintln(out, strings.Join(career.Table(o.query.Board, standings), "\n"))
	}
	return err
}

func printScoresJSON(out io.Writer, files *career.Career, standings []store.Standing) error {
	type entry struct {
		store.Standing
		Summary string `json:"summary"`
		Replay  string `json:"replay"`
	}
	entries := make([]entry, len(standings))
	for i, s := range standings {
		entries[i] = entry{s, files.SummaryPath(&s.Record), files.ReplayPath(&s.Record)}
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(entries)
}
