package ptytest

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Options say how to run a program. The zero Options are a new home and an 80x24 xterm with 256 colours and UTF-8.
type Options struct {
	Args          []string
	Env           []string // "NAME=value" sets a variable, and "NAME" unsets it.
	Home          string   // Also the working folder. Give two runs the same one to keep files between them.
	Width, Height int
}

// Environ returns the private environment of a program whose home is home, with changes as in Options.Env.
func Environ(home string, changes ...string) []string {
	environ := []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "TERM=xterm-256color", "LANG=C.UTF-8",
		"PULSE_SERVER=unix:" + filepath.Join(home, "no-sound-server"),
	}
	for _, change := range changes {
		name, _, sets := strings.Cut(change, "=")
		environ = slices.DeleteFunc(environ, func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
		if sets {
			environ = append(environ, change)
		}
	}
	return environ
}

func command(ctx context.Context, tb testing.TB, program string, options Options) *exec.Cmd {
	tb.Helper()
	cmd := exec.CommandContext(ctx, program, options.Args...)
	if cmd.Dir = options.Home; cmd.Dir == "" {
		cmd.Dir = tb.TempDir()
	}
	cmd.Env = Environ(cmd.Dir, options.Env...)
	return cmd
}

// Result is how a program ended.
type Result struct {
	Code           int
	Stdout, Stderr string
}

// Run runs a program to its end with no terminal.
func Run(tb testing.TB, program string, options Options) Result {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), Patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := command(ctx, tb, program, options)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	require.NoError(tb, cmd.Start())
	_ = cmd.Wait() // The exit code is the caller's to judge.
	require.NoError(tb, ctx.Err(), "%s did not end", program)
	return Result{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}
