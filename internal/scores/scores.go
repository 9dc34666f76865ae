// Package scores prints a board as text or JSON, for `knell scores` and a server's `scores` alike.
//
// It owns their flags, so the two cannot drift apart. It reads runs only through a profile, and so
// prints nothing that the profile holds secret.
package scores

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"knell/internal/profile"
	"knell/internal/store"
	"knell/internal/summary"
)

const defaultLimit = 100

// Request is which runs to print, and how.
type Request struct {
	Query store.Query
	JSON  bool
	IDs   bool // the text gives each run's ID
	Paths bool // the JSON says where each run's files are, while they are kept

	board store.Board // the one that --board named
}

// AddFlags gives r its defaults, and has flags set the rest.
func (r *Request) AddFlags(flags *pflag.FlagSet) {
	r.Query = store.Query{Board: store.Best, Limit: defaultLimit}
	flags.BoolVar(&r.JSON, "json", false, "print JSON, with the paths of each run's summary and replay")
	flags.Func("board", "the `board` to print: best (the default), daily, fastest or history", r.setBoard)
	flags.Func("day", "print the daily board of this UTC `date`, such as 2027-01-31", r.setDay)
	flags.Func("limit", "print at most this `number` of runs (default "+strconv.Itoa(defaultLimit)+")", r.setLimit)
}

func (r *Request) setBoard(name string) error {
	r.board = store.Board(strings.ToLower(strings.TrimSpace(name)))
	if r.Query.Board = r.board; !slices.Contains(store.Boards(), r.board) {
		return errors.New("the boards are best, daily, fastest and history")
	}
	return r.checkDay()
}

func (r *Request) setDay(day string) error {
	r.Query.Board, r.Query.Day = store.Daily, strings.TrimSpace(day)
	if _, err := time.Parse(time.DateOnly, r.Query.Day); err != nil {
		return errors.New("write a date as year-month-day, such as 2027-01-31")
	}
	return r.checkDay()
}

func (r *Request) checkDay() error {
	if r.Query.Day != "" && r.board != "" && r.board != store.Daily {
		return fmt.Errorf("--day chooses a daily board, so it cannot go with --board %s", r.board)
	}
	return nil
}

func (r *Request) setLimit(text string) (err error) {
	if r.Query.Limit, err = strconv.Atoi(strings.TrimSpace(text)); err != nil || r.Query.Limit < 1 {
		return errors.New("give a whole number from 1 up")
	}
	return nil
}

// Print prints the runs, as far as a profile may know them, and reports whether the limit left any out.
func (r *Request) Print(out io.Writer, files *profile.Profile) (more bool, err error) {
	query := r.Query
	if query.Limit != store.NoLimit {
		query.Limit = min(query.Limit, math.MaxInt-1) + 1
	}
	standings, err := files.List(query)
	if err != nil {
		return false, err
	}
	if more = len(standings) == query.Limit; more {
		standings = standings[:len(standings)-1]
	}
	if r.JSON {
		return more, r.printJSON(out, files, standings)
	}
	return more, r.printText(out, standings)
}

func (r *Request) printText(out io.Writer, standings []store.Standing) error {
	if len(standings) == 0 {
		_, err := fmt.Fprintln(out, "No runs are on this board yet.")
		return err
	}
	lines := summary.Table(r.Query.Board, standings)
	if r.IDs {
		lines[0] = fmt.Sprintf("%-*s  %s", len(standings[0].ID), "ID", lines[0])
		for i := range standings {
			lines[1+i] = standings[i].ID + "  " + lines[1+i]
		}
	}
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}

func (r *Request) printJSON(out io.Writer, files *profile.Profile, standings []store.Standing) error {
	type entry struct {
		store.Standing
		Seed    string `json:"seed,omitzero"` // in place of the record's, to be left out while it is a secret
		Summary string `json:"summary,omitzero"`
		Replay  string `json:"replay,omitzero"`
	}
	entries := make([]entry, len(standings))
	for i, s := range standings {
		e := entry{Standing: s}
		if !files.Holds(s.Daily) {
			e.Seed = strconv.FormatUint(s.Seed, 10)
		}
		if r.Paths {
			e.Summary, e.Replay = ifKept(files.SummaryPath(&s.Record)), ifKept(files.ReplayPath(&s.Record))
		}
		entries[i] = e
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(entries)
}

// ifKept returns no path for a file that has been removed.
func ifKept(path string) string {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	return path
}
