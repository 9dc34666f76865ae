package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
)

// ListenOptions are the flags of `knell listen`.
type ListenOptions struct {
	Source   io.Reader
	Player   string
	Mute     bool
	SoundLog string
}

func listenCommand(actions Actions) *cobra.Command {
	var options ListenOptions
	cmd := &cobra.Command{
		Use:     "listen [FILE]",
		Short:   "Play a server's sounds, or a sound log, on this machine's speaker",
		Example: "  ssh HOST sounds | knell listen",
		Args:    cobra.MaximumNArgs(1),
		RunE: work(func(cmd *cobra.Command) error {
			options.Source = cmd.InOrStdin()
			if path := cmd.Flags().Arg(0); path != "" && path != "-" {
				file, err := os.Open(path)
				if err != nil {
					return fmt.Errorf("cannot read the sound log: %w", err)
				}
				defer file.Close()
				options.Source = file
			}
			return actions.Listen(cmd.Context(), options)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&options.Player, "player", "", "from a server's log, play only the sounds of the player with this `name`")
	speakerFlags(cmd, &options.Mute, &options.SoundLog)
	return cmd
}
