// Packaging writes the man pages and shell completions that a release ships,
// from the commands themselves. It is a program of its own so that the game
// does not link a Markdown renderer.
//
//	go run ./internal/cli/packaging DIR
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"knell/internal/cli"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: packaging DIR")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(dir string) error {
	man, completions := filepath.Join(dir, "man"), filepath.Join(dir, "completions")
	if err := errors.Join(os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755)); err != nil {
		return err
	}
	root := cli.Command(cli.Actions{})
	root.DisableAutoGenTag = true
	forgetHome(root)
	return errors.Join(
		doc.GenManTree(root, &doc.GenManHeader{Section: "6", Source: "Knell", Manual: "Games"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "knell.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_knell")),
		root.GenFishCompletionFile(filepath.Join(completions, "knell.fish"), true),
	)
}

// forgetHome keeps the packager's own folders out of the flags' defaults.
func forgetHome(cmd *cobra.Command) {
	home, _ := os.UserHomeDir()
	tilde := strings.NewReplacer(home+"/", "~/")
	forget := func(flag *pflag.Flag) {
		flag.DefValue, flag.Usage = tilde.Replace(flag.DefValue), tilde.Replace(flag.Usage)
	}
	cmd.Flags().VisitAll(forget)
	cmd.PersistentFlags().VisitAll(forget)
	for _, sub := range cmd.Commands() {
		forgetHome(sub)
	}
}
