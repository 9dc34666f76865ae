package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"knell/internal/replay"
	"knell/ui/words"
)

func replayCommand(actions Actions) *cobra.Command {
	var options PlayOptions
	var verify bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Play back a finished run, or check it against the rules",
		Args:  cobra.ExactArgs(1),
		RunE: work(func(cmd *cobra.Command) (err error) {
			if options.Replay, err = replay.Open(cmd.Flags().Arg(0)); err != nil {
				return err
			}
			if !verify {
				return actions.Play(cmd.Context(), options)
			}
			if err := options.Replay.Verify(cmd.Context()); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Verified: the rules give the same %s.\n", words.Count(options.Replay.Frames()-1, "turn"))
			return err
		}),
	}
	cmd.Flags().BoolVar(&verify, "verify", false, "run its commands without a screen, and fail at the first turn that differs")
	options.Data.flag(cmd)
	options.screenFlags(cmd)
	return cmd
}
