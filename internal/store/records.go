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
CREATE INDEX tries ON runs (player, daily) WHERE daily != '';`, `
ALTER TABLE runs ADD account TEXT NOT NULL DEFAULT '';
DROP INDEX players;
DROP INDEX tries;
CREATE INDEX accounts ON runs (account, ended);
CREATE INDEX tries ON runs (account, daily) WHERE daily != '';`, `
-- Format 1 had the name of what killed the hero, not its ID.
UPDATE runs SET cause = CASE
	WHEN cause GLOB 'ghost of *' THEN 'ghost/' || substr(cause, 10)
	WHEN cause IN ('walking kettle', 'fresh casting', 'clockwork dancer', 'hired mourner', 'pipe organ') THEN substr(cause, instr(cause, ' ') + 1)
	WHEN cause IN ('deathwatch beetle', 'overwound footman') THEN substr(cause, 1, instr(cause, ' ') - 1)
	WHEN cause = 'bell-ringer' THEN 'ringer'
	WHEN cause = 'tonic of fire' THEN 'fire-tonic'
	ELSE replace(lower(cause), ' ', '-')
END;`}

// RecordsVersion is the version of the records that this release writes.
func RecordsVersion() int { return len(recordMigrations) }

const columns = "id, account, player, ended, seed, kit, rules, daily, seeded, ranked, outcome, cause, score, depth, turns, kills, seconds, weapon, armour"

// Records is the database of finished runs. It opens its file at the first use,
// makes it at the first Add, and is safe for concurrent use.
type Records struct {
	// NameOf, if set, gives the present name of a record's player, which List puts in place of the one recorded.
	NameOf func(*Record) (string, error)

	path string
	mu   sync.Mutex
	db   *sql.DB
}

// NewRecords returns the records that are kept at path.
func NewRecords(path string) *Records { return &Records{path: path} }

// Add records a run, unless one with its ID has been recorded.
func (r *Records) Add(run Record) error {
	return r.write(true, func(db *sql.DB) error {
		_, err := db.Exec("INSERT INTO runs ("+columns+") VALUES (?"+strings.Repeat(", ?", strings.Count(columns, ","))+") ON CONFLICT DO NOTHING",
			run.ID, run.Account, run.Player, run.Ended.Unix(), fmt.Sprint(run.Seed), run.Kit, run.Rules, run.Daily, run.Seeded, run.Ranked,
			run.Outcome, run.Cause, run.Score, run.Depth, run.Turns, run.Kills, run.Seconds, run.Weapon, run.Armour)
		return err
	})
}

// TriedDaily reports whether an account has finished a day's daily run.
func (r *Records) TriedDaily(account, day string) (tried bool, err error) {
	err = r.read(func(db *sql.DB) error {
		return db.QueryRow("SELECT EXISTS (SELECT 1 FROM runs WHERE account = ? AND daily != '' AND daily = ?)", account, day).Scan(&tried)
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
		if r.NameOf != nil && err == nil {
			standings[i].Player, err = r.NameOf(&standings[i].Record)
		}
	}
	return standings, err
}

func scanStanding(rows *sql.Rows) (s Standing, err error) {
	var ended int64
	err = rows.Scan(&s.ID, &s.Account, &s.Player, &ended, &s.Seed, &s.Kit, &s.Rules, &s.Daily, &s.Seeded, &s.Ranked,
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
	if q.Account != "" {
		where, args = where+" AND account = ?", append(args, q.Account)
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

func (r *Records) write(create bool, do func(*sql.DB) error) error {
	if err := r.use(create, do); err != nil {
		return fmt.Errorf("cannot write %s: %w", r.path, err)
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
