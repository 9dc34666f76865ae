package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"
	"time"
)

// recordMigrations are as OpenDatabase takes them. Each Board has an index in its own
// order, so it costs the same however many runs there are.
var recordMigrations = []string{`
CREATE TABLE runs (
	id TEXT NOT NULL UNIQUE, player TEXT NOT NULL, ended INTEGER NOT NULL, seed TEXT NOT NULL, kit TEXT NOT NULL,
	rules INTEGER NOT NULL, daily TEXT NOT NULL, seeded INTEGER NOT NULL, ranked INTEGER NOT NULL,
	outcome TEXT NOT NULL, cause TEXT NOT NULL, score INTEGER NOT NULL, depth INTEGER NOT NULL, turns INTEGER NOT NULL,
	kills INTEGER NOT NULL, seconds INTEGER NOT NULL, weapon TEXT NOT NULL, armour TEXT NOT NULL
) STRICT;
CREATE INDEX best ON runs (ranked DESC, score DESC, turns);
CREATE INDEX daily ON runs (daily, ranked DESC, score DESC, turns) WHERE daily != '';
CREATE INDEX fastest ON runs (turns, seconds) WHERE ranked AND outcome = 'won';
CREATE INDEX history ON runs (ended);
CREATE INDEX players ON runs (player, ended);
CREATE INDEX tries ON runs (player, daily) WHERE daily != '';`}

const columns = "id, player, ended, seed, kit, rules, daily, seeded, ranked, outcome, cause, score, depth, turns, kills, seconds, weapon, armour"

// Records is the database of finished runs. It opens its file at the first use,
// makes it at the first Add, and is safe for concurrent use.
type Records struct {
	path string
	mu   sync.Mutex
	db   *sql.DB
}

// NewRecords returns the records that are kept at path.
func NewRecords(path string) *Records { return &Records{path: path} }

// Add records a run, unless one with its ID has been recorded.
func (r *Records) Add(run Record) error {
	err := r.use(true, func(db *sql.DB) error {
		_, err := db.Exec("INSERT INTO runs ("+columns+") VALUES (?"+strings.Repeat(", ?", strings.Count(columns, ","))+") ON CONFLICT DO NOTHING",
			run.ID, run.Player, run.Ended.Unix(), fmt.Sprint(run.Seed), run.Kit, run.Rules, run.Daily, run.Seeded, run.Ranked,
			run.Outcome, run.Cause, run.Score, run.Depth, run.Turns, run.Kills, run.Seconds, run.Weapon, run.Armour)
		return err
	})
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", r.path, err)
	}
	return nil
}

// RemovePlayer forgets all of a player's runs.
func (r *Records) RemovePlayer(player string) error { return r.remove("player = ?", player) }

// RemoveSlight forgets a run, unless it is ranked and either is a daily run or got past the first floor.
func (r *Records) RemoveSlight(id string) error {
	return r.remove("id = ? AND NOT (ranked AND (daily != '' OR depth > 1))", id)
}

func (r *Records) remove(where, arg string) error {
	return r.use(false, func(db *sql.DB) error {
		_, err := db.Exec("DELETE FROM runs WHERE "+where, arg)
		return err
	})
}

// TriedDaily reports whether a player has finished a day's daily run.
func (r *Records) TriedDaily(player, day string) (tried bool, err error) {
	err = r.read(func(db *sql.DB) error {
		return db.QueryRow("SELECT EXISTS (SELECT 1 FROM runs WHERE player = ? AND daily != '' AND daily = ?)", player, day).Scan(&tried)
	})
	return tried, err
}

// List returns the top of a board.
func (r *Records) List(query Query) (standings []Standing, err error) {
	statement, args := query.statement()
	err = r.read(func(db *sql.DB) (err error) {
		standings, err = Collect(db, statement, args, scanStanding)
		return err
	})
	for i := range standings {
		if standings[i].Ranked && query.Board != History {
			standings[i].Rank = i + 1
		}
	}
	return standings, err
}

func scanStanding(rows *sql.Rows) (s Standing, err error) {
	var ended int64
	err = rows.Scan(&s.ID, &s.Player, &ended, &s.Seed, &s.Kit, &s.Rules, &s.Daily, &s.Seeded, &s.Ranked,
		&s.Outcome, &s.Cause, &s.Score, &s.Depth, &s.Turns, &s.Kills, &s.Seconds, &s.Weapon, &s.Armour)
	s.Ended = time.Unix(ended, 0).UTC()
	return s, err
}

func (q Query) statement() (statement string, args []any) {
	where, order := "true", "ranked DESC, score DESC, turns"
	switch q.Board {
	case Best:
	case Daily:
		where, args = "daily != '' AND daily = ?", append(args, q.Day)
	case Fastest:
		where, order = "ranked AND outcome = 'won'", "turns, seconds"
	case History:
		order = "ended DESC, rowid DESC"
	}
	if q.Player != "" {
		where, args = where+" AND player = ?", append(args, q.Player)
	}
	if q.ID != "" {
		where, args = where+" AND id = ?", append(args, q.ID)
	}
	return "SELECT " + columns + " FROM runs WHERE " + where + " ORDER BY " + order + " LIMIT ?", append(args, q.Limit)
}

func (r *Records) read(do func(*sql.DB) error) error {
	if err := r.use(false, do); err != nil {
		return &FileError{r.path, err}
	}
	return nil
}

// use runs do on the database. Unless create is set, it skips one that is not there.
func (r *Records) use(create bool, do func(*sql.DB) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.db == nil {
		if _, err := os.Stat(r.path); errors.Is(err, fs.ErrNotExist) && !create {
			return nil
		}
		db, err := OpenDatabase(r.path, recordMigrations)
		if err != nil {
			return err
		}
		r.db = db
	}
	return do(r.db)
}

// Close closes the file, if it is open. The next use would open it again.
func (r *Records) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.db == nil {
		return nil
	}
	db := r.db
	r.db = nil
	return db.Close()
}
