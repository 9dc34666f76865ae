package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"knell/game"
)

func mapCommand() *cobra.Command {
	var seed uint64
	depth := 1
	cmd := &cobra.Command{
		Use:   "map --seed N [--depth D]",
		Short: "Print a floor as text",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.TrimSuffix(game.Chart(seed, depth), "\n"))
			return err
		}),
		DisableFlagsInUseLine: true,
	}
	seedFlag(cmd, "the dungeon's `seed`: a number or a word", func(parsed uint64) { seed = parsed })
	cobra.CheckErr(cmd.MarkFlagRequired("seed"))
	cmd.Flags().Var(checked(func(text string) (err error) {
		if depth, err = strconv.Atoi(text); err != nil || depth < 1 || depth > game.Floors {
			return fmt.Errorf("the depths are 1 to %d", game.Floors)
		}
		return nil
	}), "depth", fmt.Sprintf("the floor's `depth`, from 1 (the default) to %d", game.Floors))
	return cmd
}
