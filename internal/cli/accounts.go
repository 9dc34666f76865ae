package cli

import (
	"fmt"
	"io"
	"strings"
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

func printAccounts(out io.Writer, accounts []server.AccountDetails) error {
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
		fmt.Fprintln(table, strings.Trim(fmt.Sprint(a.Keys), "[]"))
	}
	return table.Flush()
}

func banCommand() *cobra.Command {
	var erase bool
	cmd := accountCommand("ban NAME", "Ban an account from a server, and end its sessions", "is banned", func(data *server.Data, name string) error {
		if err := data.SetBanned(name, true); err != nil || !erase {
			return err
		}
		return data.EraseRuns(name)
	})
	cmd.Flags().BoolVar(&erase, "erase-runs", false, "also take its runs off the boards, for good")
	return cmd
}

func unbanCommand() *cobra.Command {
	return accountCommand("unban NAME", "Lift an account's ban", "is not banned", func(data *server.Data, name string) error {
		return data.SetBanned(name, false)
	})
}

func accountCommand(use, short, result string, change func(data *server.Data, name string) error) *cobra.Command {
	var folder ServerFolder
	cmd := &cobra.Command{
		Use:   use,
		Short: short,
		Args:  cobra.ExactArgs(1),
		RunE: work(func(cmd *cobra.Command) error {
			name := cmd.Flags().Arg(0)
			if err := change(folder.Data(), name); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s %s.\n", name, result)
			return err
		}),
	}
	folder.flag(cmd)
	return cmd
}
