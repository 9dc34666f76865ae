package server

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"knell/internal/scores"
	"knell/internal/server/account"
)

const longestCommand = 200

// call is a command as it was asked for.
type call struct {
	who    account.Account // it has no name if the client has no account
	args   []string
	code   string // a guest's, from --code
	plain  bool
	scores scores.Request
}

func (c *call) registered() bool { return c.who.Name != "" && !c.who.Guest }

// argument is all the arguments as one, since a code may be typed with spaces.
func (c *call) argument() string { return strings.Join(c.args, " ") }

// command is something that a client can ask for.
type command struct {
	name, usage, does string
	least, most       int // arguments
	flags             func(*call, *pflag.FlagSet)
	run               func(*session, *call) error
}

func commands() []command {
	const codeGroups = 4
	plain := func(c *call, flags *pflag.FlagSet) { flags.BoolVar(&c.plain, "plain", false, "") }
	board := func(c *call, flags *pflag.FlagSet) { c.scores.AddFlags(flags) }
	return []command{
		{"play", "[--plain]", "go straight into your run, or a new one", 0, 0, plain, (*session).playCommand},
		{"resume", "CODE [--plain]", "take up a guest's run", 1, codeGroups, plain, (*session).resumeCommand},
		{"watch", "[NAME]", "watch a game, or list them", 0, 1, nil, (*session).watchCommand},
		{"sounds", "", "send your game's sounds, for `knell listen`", 0, 0, nil, (*session).soundsCommand},
		{"scores", "[--json] [--board B]", "print a board: best, fastest, daily or --day DATE", 0, 0, board, (*session).scoresCommand},
		{"runs", "[--json]", "list your finished runs", 0, 0, board, (*session).runsCommand},
		{"summary", "[ID]", "print the summary of your last run, or another", 0, 1, nil, (*session).summaryCommand},
		{"replay", "[ID]", "send its replay, for `> FILE`", 0, 1, nil, (*session).replayCommand},
		{"link", "[CODE]", "get a code for another key, or give one", 0, codeGroups, nil, (*session).linkCommand},
		{"keys", "", "list your keys", 0, 0, nil, (*session).keysCommand},
		{"unlink", "FINGERPRINT", "take a key from your account", 1, 1, nil, (*session).unlinkCommand},
		{"help", "", "print this", 0, 0, nil, (*session).helpCommand},
	}
}

func (s *session) carryOut(line string) error {
	cmd, c, err := parse(line)
	if errors.Is(err, pflag.ErrHelp) {
		return s.helpCommand(c)
	} else if err != nil {
		return misuse{err}
	}
	// The arguments are not logged, since one may be a code.
	s.log = s.log.With("command", cmd.name)
	if c.who, err = s.whoever(); err == nil && c.code != "" {
		c.who, err = s.resume(c.code)
	}
	if err != nil {
		return err
	}
	return cmd.run(s, c)
}

func parse(line string) (command, *call, error) {
	words := strings.Fields(line)
	c := &call{}
	if len(line) > longestCommand {
		return command{}, c, fmt.Errorf("a command can be at most %d characters long", longestCommand)
	}
	if len(words) == 0 {
		return command{name: "lobby", run: (*session).lobbyCommand}, c, nil
	}
	all := commands()
	i := slices.IndexFunc(all, func(cmd command) bool { return strings.EqualFold(cmd.name, words[0]) })
	if i < 0 {
		return command{}, c, errors.New("there is no such command, and no shell: ask for `help`")
	}
	cmd, flags := all[i], pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&c.code, "code", "", "")
	if cmd.flags != nil {
		cmd.flags(c, flags)
	}
	err := flags.Parse(words[1:])
	if c.args = flags.Args(); err == nil && (len(c.args) < cmd.least || len(c.args) > cmd.most) {
		err = errors.New(strings.TrimSpace("usage: " + cmd.name + " " + cmd.usage))
	}
	return cmd, c, err
}

func (s *session) helpCommand(*call) error {
	lines := []string{"`" + s.destination.ssh() + "` opens the lobby. Add one of these to do it instead.", ""}
	for _, cmd := range commands() {
		lines = append(lines, fmt.Sprintf("  %-28s %s", cmd.name+" "+cmd.usage, cmd.does))
	}
	return s.print(append(lines, "", "To play or watch on the full screen, use `ssh -t`. A guest adds `--code CODE`.")...)
}
