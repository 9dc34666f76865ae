//go:build unix

package e2e

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/internal/profile"
	"knell/internal/store"
	"knell/levels"
	"knell/levels/grid"
)

// This file makes the saves and records that the benchmarks start from.

// botRun is a win to make saves from.
type botRun struct {
	win
	b        *testing.B
	descents []int // the turns at which the hero is about to take the stairs
}

func newBotRun(b *testing.B) botRun {
	b.Helper()
	r := botRun{win: findWin(b, 7001, func(win) bool { return true }), b: b}
	for turn, command := range r.commands {
		if command.Verb == view.Descend {
			r.descents = append(r.descents, turn)
		}
	}
	return r
}

func (r botRun) begin() *game.Game {
	g, err := game.New(r.setup)
	require.NoError(r.b, err)
	return g
}

// saveAt returns a folder with the run in it, at a turn. No hero lives very long, so the run goes back to its first
// floor whenever its commands run out. It is left as by a kill, with the longest tail that a journal can have.
func (r botRun) saveAt(turn int) store.Folder {
	const tail = 199
	folder := store.Folder(r.b.TempDir())
	c := profile.New(folder, nil)
	run, err := c.Start(profile.Plan{Setup: r.setup})
	require.NoError(r.b, err)
	var older []byte
	for now := range turn {
		if lap, keep := now > 0 && now%len(r.commands) == 0, now == turn-tail; lap || keep {
			require.NoError(r.b, run.Close())
			if lap {
				transplant(r.b, folder, r.begin(), now)
			}
			older, err = os.ReadFile(folder.Path(store.Snapshot))
			require.NoError(r.b, err)
			run, err = c.Resume()
			require.NoError(r.b, err)
		}
		run.Step(r.commands[now%len(r.commands)])
	}
	require.Equal(r.b, turn, run.View().Turn)
	require.NoError(r.b, run.Close())
	if older != nil {
		require.NoError(r.b, os.WriteFile(folder.Path(store.Snapshot), older, 0o600))
	}
	return folder
}

// transplant puts a game that has just begun in place of the state of a folder's run, which is at the given turn.
func transplant(b *testing.B, folder store.Folder, g *game.Game, turn int) {
	b.Helper()
	claim, err := folder.Claim()
	require.NoError(b, err)
	contents, err := claim.ReadSnapshot(store.Snapshot)
	require.NoError(b, err)
	state, err := g.Snapshot().Encode()
	require.NoError(b, err)
	parts := bytes.SplitN(contents, []byte("\n"), 3)
	parts[1] = bytes.Replace(state, []byte(`"turn":0`), fmt.Appendf(nil, `"turn":%d`, turn), 1)
	require.NoError(b, claim.Save(bytes.Join(parts, []byte("\n"))))
	require.NoError(b, claim.Release())
}

// crowdSave has ten times the usual monsters, on oil that they set alight. The hero watches through grates.
func (r botRun) crowdSave() store.Folder {
	rng, tiles := rand.New(rand.NewPCG(1, 1)), []byte(",,,,,,,,,,,,,,,,,,,,,,,,,,,....sckp")
	rows := []string{strings.Repeat("#", grid.Width)}
	for range grid.Height - 2 {
		row := []byte(rows[0])
		for x := 1; x < len(row)-1; x++ {
			row[x] = tiles[rng.IntN(len(tiles))]
		}
		rows = append(rows, string(row))
	}
	for i, cage := range []string{"GGGGGGG", "G.....G", "G.....G", "G..@..G", "G.....G", "G.....G", "GGGGGGG"} {
		rows[6+i] = rows[6+i][:36] + cage + rows[6+i][36+len(cage):]
	}
	legend := levels.Legend{'G': {On: grid.Grate}}
	for symbol, kind := range map[byte]levels.Tag{'s': "salamander", 'c': "cinder", 'k': "walking-kettle", 'p': "casting"} {
		legend[symbol] = levels.Mark{Spot: levels.Spot{Role: levels.Monster, Tag: kind}}
	}
	floor, err := levels.Parse(strings.Join(rows, "\n"), legend)
	require.NoError(r.b, err)
	crowd, err := game.New(game.Setup{Seed: 1, Floor: floor, Depth: 8})
	require.NoError(r.b, err)
	folder := r.saveAt(0)
	transplant(r.b, folder, crowd, 0)
	return folder
}

// fillRecords adds finished runs to a database, one in fifty of them a player's, and one in five of them today's daily.
func fillRecords(b *testing.B, path, account string, runs int) {
	b.Helper()
	records := store.NewRecords(path)
	require.NoError(b, records.Add(store.Record{ID: "0", Outcome: view.Died.String(), Kit: "fighter"}))
	require.NoError(b, records.Close())
	db, err := sql.Open("sqlite", path)
	require.NoError(b, err)
	defer db.Close()
	_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < ?1)
		INSERT INTO runs (id, account, player, ended, seed, kit, rules, daily, seeded, ranked, outcome, cause, score, depth, turns, kills, seconds, weapon, armour)
		SELECT i, iif(i%50, 'player' || (i%2000), ?2), iif(?2 = '', '', 'player'), i, '1', 'fighter', 1, iif(i%5, '', date()), 0, 1,
		iif(i%30, 'died', 'won'), '', i*7919%3000, 1, i*31%9000, 0, 0, '', '' FROM n`, runs-1, account)
	require.NoError(b, err)
}
