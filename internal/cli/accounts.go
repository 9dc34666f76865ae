package cli

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"knell/internal/server"
)

func accountsCommand() *cobra.Command {
	var folder ServerFolder
	cmd := &cobra.Command{
		Use:   "accounts",
		Short: "List a server's accounts",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command) error {
			accounts, err := folder.Data().Accounts()
			if err != nil {
				return err
			}
			return printAccounts(cmd.OutOrStdout(), accounts)
		}),
	}
	folder.flag(cmd)
	return cmd
}

func printAccounts(out io.Writer, accounts []server.Standing) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tSTATUS\tCREATED\tLAST LEFT\tKiB\tKEYS")
	for _, a := range accounts {
		status := "player"
		if a.Banned {
			status = "banned"
		} else if a.Guest {
			status = "guest"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\t", a.Name, status, a.Created.Format(time.DateOnly), a.Seen.Format(time.DateOnly), a.Disk>>10)
		for _, key := range a.Keys {
			fmt.Fprint(table, key, " ")
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func banCommands() []*cobra.Command {
	return []*cobra.Command{
		banCommand("ban NAME", "Ban an account from a server, and end its sessions", true, "%s is banned.\n"),
		banCommand("unban NAME", "Lift an account's ban", false, "%s is not banned.\n"),
	}
}

func banCommand(use, short string, banned bool, result string) *cobra.Command {
	var folder ServerFolder
	cmd := &cobra.Command{
		Use:   use,
		Short: short,
		Args:  cobra.ExactArgs(1),
		RunE: work(func(cmd *cobra.Command) error {
			name := cmd.Flags().Arg(0)
			if err := folder.Data().SetBanned(name, banned); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), result, name)
			return err
		}),
	}
	folder.flag(cmd)
	return cmd
}
