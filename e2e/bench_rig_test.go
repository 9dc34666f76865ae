//go:build unix

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/internal/host/data"
	"knell/internal/profile"
	"knell/internal/ptytest"
	"knell/internal/store"
)

// pause ends an answer. It is long enough that the next key is not taken for a held one, and that caches go cold, as
// they do between a player's keys.
const pause = 125 * time.Millisecond

// laps are the times of one kind of act.
type laps []time.Duration

func (l laps) report(b *testing.B) {
	b.Helper()
	slices.Sort(l)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(l[len(l)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(l[len(l)-1].Seconds()*1000, "worst-ms")
}

// seat is one way to reach the game, in truecolor, with saving on and animations off.
type seat struct {
	b       *testing.B
	server  *gameServer // nil at the player's own terminal
	account string      // its ID, on a server
	home    string
	size    image.Point
	env     []string
	laps    laps

	*ptytest.Session
}

// atEachSeat runs a benchmark on the player's own terminal, and through OpenSSH to a server.
func atEachSeat(b *testing.B, name string, size image.Point, run func(*seat)) {
	b.Helper()
	for _, via := range []string{"terminal", "ssh"} {
		b.Run(fmt.Sprintf("%s/%dx%d/%s", name, size.X, size.Y, via), func(b *testing.B) {
			var all laps
			for b.Loop() {
				s := &seat{b: b, home: b.TempDir(), size: size, env: []string{"COLORTERM=truecolor"}}
				if via == "ssh" {
					server := startServer(b, ptytest.Options{Home: s.home, Args: []string{"--data-dir", ".", "--max-window", "300x80"}})
					s.server, s.Session = &server, server.play() // which makes the account
					s.leave()
					profiles, err := os.ReadDir(s.folder())
					require.NoError(b, err)
					s.account = profiles[0].Name()
				}
				run(s)
				all = append(all, s.laps...)
			}
			all.report(b)
		})
	}
}

func (s *seat) folder() string { return filepath.Join(s.home, data.ProfilesFolder, s.account) }

func (s *seat) fillRecords(runs int) {
	folder := s.folder()
	if s.server != nil {
		folder = s.home
	}
	fillRecords(s.b, filepath.Join(folder, profile.RecordsFile), s.account, runs)
}

// load replaces the player's files with a copy of a save.
func (s *seat) load(save store.Folder) {
	s.leave()
	require.NoError(s.b, os.RemoveAll(s.folder()))
	require.NoError(s.b, os.CopyFS(s.folder(), os.DirFS(string(save))))
	require.NoError(s.b, os.WriteFile(filepath.Join(s.folder(), "settings.toml"), []byte("animation = false\n"), 0o600))
}

// command returns the program and options that ask for something, given what to say locally and what to a server.
func (s *seat) command(local, remote []string) (string, ptytest.Options) {
	options := ptytest.Options{Home: s.home, Env: s.env, Width: s.size.X, Height: s.size.Y}
	if s.server == nil {
		options.Args = slices.Concat(local, []string{"--data-dir", s.folder()})
		return knell.Path(s.b), options
	}
	options.Args = s.server.sshArgs(slices.Concat([]string{"-o", "SendEnv=COLORTERM", "alice@127.0.0.1"}, remote)...)
	return ptytest.Need(s.b, "ssh"), options
}

// open reaches the title screen.
func (s *seat) open() {
	program, options := s.command([]string{"--config", filepath.Join(s.folder(), "settings.toml")}, nil)
	s.Session = ptytest.Start(s.b, program, options)
	s.WaitFor("Continue the run")
	s.WaitQuiet(pause)
}

// resume loads a save, and returns how long it took to get from the title screen into it.
func (s *seat) resume(save store.Folder) time.Duration {
	s.load(save)
	s.open()
	took := s.press(ptytest.Enter)
	require.GreaterOrEqual(s.b, shownTurn(s.Session), 0, s.Text())
	return took
}

func (s *seat) leave() {
	if s.Session != nil {
		s.Type(ptytest.CtrlC)
		s.Wait()
		s.Session = nil
	}
}

func (s *seat) press(key string) time.Duration { return s.Time(pause, func() { s.Type(key) }) }

// lap times a key, whose answer must leave some text on the screen.
func (s *seat) lap(key, shown string) {
	s.b.Helper()
	s.laps = append(s.laps, s.press(key))
	require.Contains(s.b, s.Text(), shown)
}
