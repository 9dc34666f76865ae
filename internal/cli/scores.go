package cli

import (
	"time"

	"github.com/spf13/cobra"

	"knell/internal/host/account"
	"knell/internal/host/data"
	"knell/internal/scores"
)

func scoresCommand() *cobra.Command {
	var folder DataFolder
	request := scores.Request{Paths: true}
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Print the finished runs",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command) error {
			files := folder.Profile()
			defer files.Records.Close()
			if data.IsServer(folder.folder()) {
				server := data.New(folder.folder())
				if err := server.OpenAdmin(); err != nil {
					return err
				}
				defer server.Close()
				files = server.Profile(account.Account{}, time.Now)
			}
			more, err := request.Print(cmd.OutOrStdout(), files)
			if more && !cmd.Flags().Changed("limit") {
				cmd.PrintErrf("These are the first %d runs: --limit prints more.\n", request.Query.Limit)
			}
			return err
		}),
	}
	folder.flag(cmd)
	request.AddFlags(cmd.Flags())
	return cmd
}
