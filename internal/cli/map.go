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
	seedFlag(cmd, "the dungeon's `seed`: a number or a word", "", func(parsed uint64) { seed = parsed })
	cobra.CheckErr(cmd.MarkFlagRequired("seed"))
	checkedFlag(cmd, "depth", "the floor's `depth`, from 1 to "+strconv.Itoa(game.Floors), strconv.Itoa(depth), func(text string) (err error) {
		if depth, err = parseCount(text, 1, game.Floors); err != nil {
			return fmt.Errorf("the depths are 1 to %d", game.Floors)
		}
		return nil
	})
	return cmd
}
