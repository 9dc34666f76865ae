package cli

import (
	"fmt"
	"strconv"
	"strings"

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

// offer has the shell complete a flag from a list, which is made only when asked for.
func offer(cmd *cobra.Command, flag string, choices func() []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return choices(), cobra.ShellCompDirectiveNoFileComp
	}))
}

// speakerFlags adds the flags of every command that plays a game's sounds.
func speakerFlags(cmd *cobra.Command, mute *bool, soundLog *string) {
	cmd.Flags().BoolVar(mute, "mute", false, "play no sound")
	cmd.Flags().StringVar(soundLog, "sound-log", "", "append each sound, and what became of it, to `file`")
}

func parseCount(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("give a whole number from %d to %d", least, most)
	}
	return n, nil
}
