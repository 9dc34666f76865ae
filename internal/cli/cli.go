// Package cli parses Knell's command line, with a file for each command.
//
// It starts nothing: a command that needs subsystems hands its options to one of the [Actions]. Misuse is one line on
// standard error and exit code 2; any other failure is exit code 1.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"knell/internal/lifecycle"
	"knell/sound"
)

// Actions are the commands that need subsystems.
type Actions struct {
	Play      func(context.Context, PlayOptions) error
	PlaySound func(context.Context, sound.ID) error
	Serve     func(context.Context, ServeOptions) error
	Listen    func(context.Context, ListenOptions) error
}

// The exit codes.
const (
	exitOK = iota
	exitFailure
	exitMisuse
)

// Without this, cobra refuses to run when started by a double click on Windows.
func init() { cobra.MousetrapHelpText = "" }

// Command is `knell`, with all its subcommands.
func Command(actions Actions) *cobra.Command {
	root := playCommand(actions)
	root.AddCommand(mapCommand(), replayCommand(actions), scoresCommand(), simCommand(), soundsCommand(actions))
	root.AddCommand(serveCommand(actions), accountsCommand(), banCommand(), unbanCommand(), listenCommand(actions))
	root.AddCommand(backupCommand(), restoreCommand())
	if build, ok := debug.ReadBuildInfo(); ok {
		root.Version = build.Main.Version // Go takes it from the commit's tag or hash.
	}
	return root
}

// Execute runs the command that args name, and returns the exit code.
func Execute(ctx context.Context, args []string, stdout, stderr io.Writer, actions Actions) int {
	root := Command(actions)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.ExecuteContext(ctx)
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(stderr, "knell:", oneLine(err.Error()))
	if panicked, ok := errors.AsType[*lifecycle.PanicError](err); ok {
		fmt.Fprintf(stderr, "\n%s", panicked.Stack)
	}
	if errors.As(err, new(failure)) {
		return exitFailure
	}
	return exitMisuse
}

// failure is an error from a command that was asked for rightly. Every other error is misuse.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// work adapts what a command does, once its flags have been checked, to cobra's RunE.
func work(do func(*cobra.Command) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		if err := do(cmd); err != nil {
			return failure{err}
		}
		return nil
	}
}

// oneLine keeps an argument that is quoted in a message from breaking the line or commanding the terminal.
func oneLine(message string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, message)
}
