package cli

import (
	"github.com/spf13/cobra"

	"knell/game"
)

// checked is a flag's value that is checked as it is parsed, so that a bad one is misuse.
type checked func(string) error

func (c checked) Set(text string) error { return c(text) }
func (checked) String() string          { return "" }
func (checked) Type() string            { return "string" }

func seedFlag(cmd *cobra.Command, usage string, set func(uint64)) {
	cmd.Flags().Var(checked(func(text string) error {
		seed, err := game.ParseSeed(text)
		set(seed)
		return err
	}), "seed", usage)
}
