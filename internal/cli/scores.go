package cli

import (
	"github.com/spf13/cobra"

	"knell/internal/scores"
)

func scoresCommand() *cobra.Command {
	var data DataFolder
	request := scores.Request{Paths: true}
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Print the finished runs",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command) error {
			files := data.Profile()
			defer files.Records.Close()
			return request.Print(cmd.OutOrStdout(), files)
		}),
	}
	data.flag(cmd)
	request.AddFlags(cmd.Flags())
	return cmd
}
