package sshd

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"knell/internal/host/refusal"
	"knell/internal/scores"
	"knell/internal/store"
)

const longestCommand = 200

// command is something that a client can ask for.
type command struct {
	name, usage, does string
	least, most       int // arguments
	flags             func(*call, *pflag.FlagSet)
	run               func(*session, *call) error
}

// call is a command as it was asked for.
type call struct {
	command
	err    error // why it cannot be carried out
	args   []string
	code   string // a guest's
	plain  bool
	leave  string // the account that the key is to leave
	scores scores.Request
}

// argument is all the arguments as one, since a code may be typed with spaces.
func (c *call) argument() string { return strings.Join(c.args, " ") }

// misuse is a command that was not asked for rightly.
type misuse struct{ error }

func commands() []command {
	const codeGroups = 4
	plain := func(c *call, flags *pflag.FlagSet) { flags.BoolVar(&c.plain, "plain", false, "") }
	leave := func(c *call, flags *pflag.FlagSet) { flags.StringVar(&c.leave, "leave", "", "") }
	board := func(usual store.Board) func(*call, *pflag.FlagSet) {
		return func(c *call, flags *pflag.FlagSet) {
			c.scores.AddFlags(flags)
			c.scores.Query.Board = usual
		}
	}
	return []command{
		{"play", "[--plain]", "go straight into your run, or a new one", 0, 0, plain, (*session).play},
		{"resume", "CODE [--plain]", "take up a guest's run", 1, codeGroups, plain, (*session).resume},
		{"watch", "[NAME]", "watch a game, or list them", 0, 1, nil, (*session).watch},
		{"sounds", "", "send your game's sounds, for `knell listen`", 0, 0, nil, (*session).sounds},
		{"scores", "[--json] [--board B]", "print a board: best, fastest, daily or history", 0, 0, board(store.Best), (*session).scores},
		{"runs", "[--json] [--board B]", "list your finished runs", 0, 0, board(store.History), (*session).runs},
		{"summary", "[ID]", "print the summary of your last run, or another", 0, 1, nil, (*session).summary},
		{"replay", "[ID]", "send its replay, for `> FILE`", 0, 1, nil, (*session).replay},
		{"register", "NAME", "make an account; a guest keeps their runs", 1, 1, nil, (*session).register},
		{"link", "[CODE] [--leave NAME]", "get a code for another key, or give one", 0, codeGroups, leave, (*session).link},
		{"keys", "", "list your keys", 0, 0, nil, (*session).keys},
		{"unlink", "FINGERPRINT", "take a key from your account", 1, 1, nil, (*session).unlink},
		{"help", "", "print this", 0, 0, nil, (*session).help},
	}
}

func parse(line string) *call {
	if len(line) > longestCommand {
		return &call{err: fmt.Errorf("a command can be at most %d characters long", longestCommand)}
	}
	words, all := strings.Fields(line), commands()
	if len(words) == 0 {
		return &call{command: command{name: "lobby", run: (*session).lobby}}
	}
	i := slices.IndexFunc(all, func(cmd command) bool { return strings.EqualFold(cmd.name, words[0]) })
	if i < 0 {
		return &call{err: errors.New("there is no such command, and no shell: ask for `help`")}
	}
	c, flags := &call{command: all[i]}, pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&c.code, "code", "", "")
	if c.flags != nil {
		c.flags(c, flags)
	}
	c.err = flags.Parse(words[1:])
	if c.args = flags.Args(); c.err == nil && (len(c.args) < c.least || len(c.args) > c.most) {
		c.err = errors.New(strings.TrimSpace("usage: " + c.name + " " + c.usage))
	}
	return c
}

func (s *session) carryOut(c *call) error {
	switch {
	case errors.Is(c.err, pflag.ErrHelp):
		return s.help(c)
	case c.err != nil:
		return refusal.New("%w", misuse{c.err})
	case c.code != "":
		if err := s.player.Resume(c.code); err != nil {
			return err
		}
	}
	return c.run(s, c)
}

func (s *session) help(*call) error {
	lines := []string{"`" + s.directions.ssh() + "` opens the lobby. Add one of these to do it instead.", ""}
	for _, cmd := range commands() {
		lines = append(lines, fmt.Sprintf("  %-28s %s", cmd.name+" "+cmd.usage, cmd.does))
	}
	return s.print(append(lines, "", "`scores` and `runs` also take `--day DATE` and `--limit N`.",
		"To play or watch on the full screen, use `ssh -t`. A guest adds `--code CODE`.")...)
}
