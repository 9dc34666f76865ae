package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"knell/game"
)

// checkedFlag adds a flag whose value goes to set as it is parsed, so that a bad one is misuse.
// The help gives standard as its default, unless that is empty.
func checkedFlag(cmd *cobra.Command, name, usage, standard string, set func(string) error) {
	cmd.Flags().Func(name, usage, set)
	cmd.Flag(name).DefValue = standard
}

func seedFlag(cmd *cobra.Command, usage, standard string, set func(uint64)) {
	checkedFlag(cmd, "seed", usage, standard, func(text string) error {
		seed, err := game.ParseSeed(text)
		set(seed)
		return err
	})
}

// choiceFlag adds a flag that takes one of some names, in any case, and has the shell complete them.
func choiceFlag(cmd *cobra.Command, name, usage, standard string, choices []string, set func(index int)) {
	checkedFlag(cmd, name, usage, standard, func(text string) error {
		i := slices.Index(choices, strings.ToLower(strings.TrimSpace(text)))
		if i < 0 {
			return fmt.Errorf("the %ss are %s", name, strings.Join(choices, ", "))
		}
		set(i)
		return nil
	})
	offer(cmd, name, func() []string { return choices })
}

func kitFlag(cmd *cobra.Command, usage string, set func(id string)) {
	var ids []string
	for _, kit := range game.Kits() {
		ids = append(ids, kit.ID)
	}
	choiceFlag(cmd, "kit", usage+": "+strings.Join(ids, ", "), "", ids, func(i int) { set(ids[i]) })
}

// countFlag adds a flag for a whole number, whose default is what value now holds.
func countFlag(cmd *cobra.Command, name, usage string, value *int, least, most int) {
	checkedFlag(cmd, name, usage, strconv.Itoa(*value), func(text string) (err error) {
		*value, err = parseCount(text, least, most)
		return err
	})
}

// periodFlag adds a flag for a length of time, whose default is what value now holds.
func periodFlag(cmd *cobra.Command, name, usage string, value *time.Duration) {
	const shortest, longest = 10 * time.Millisecond, 100_000 * time.Hour
	checkedFlag(cmd, name, usage, value.String(), func(text string) (err error) {
		if *value, err = time.ParseDuration(strings.TrimSpace(text)); err != nil || *value < shortest || *value > longest {
			return fmt.Errorf("give a time such as 30s, 10m or 24h, from %v to %.0fh", shortest, longest.Hours())
		}
		return nil
	})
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
