package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"knell/internal/host/data"
)

// adminAction is what a host's command does, given a server's open folder and the command's arguments.
type adminAction func(cmd *cobra.Command, dir *data.Dir, args []string) error

func adminCommand(use, short string, args int, act adminAction) *cobra.Command {
	var folder ServerFolder
	cmd := &cobra.Command{
		Use:   use,
		Short: short,
		Args:  cobra.ExactArgs(args),
		RunE: work(func(cmd *cobra.Command) error {
			dir := folder.Data()
			if err := dir.OpenAdmin(); err != nil {
				return err
			}
			return errors.Join(act(cmd, dir, cmd.Flags().Args()), dir.Close())
		}),
	}
	folder.flag(cmd)
	return cmd
}

// confirm says what has been done, unless it failed.
func confirm(cmd *cobra.Command, err error, done string) error {
	if err == nil {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), done)
	}
	return err
}

func accountsCommand() *cobra.Command {
	cmd := adminCommand("accounts", "List a server's accounts", 0, listAccounts)
	cmd.Args = cobra.NoArgs
	cmd.AddCommand(renameCommand(), deleteCommand(), recoverCommand())
	return cmd
}

func listAccounts(cmd *cobra.Command, dir *data.Dir, _ []string) error {
	accounts, err := dir.List()
	if err != nil {
		return err
	}
	disagreements, err := dir.Disagreements()
	for _, problem := range disagreements {
		cmd.PrintErrln("knell:", oneLine(problem))
	}
	return errors.Join(err, printAccounts(cmd.OutOrStdout(), accounts))
}

func printAccounts(out io.Writer, accounts []data.Details) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tSTATUS\tCREATED\tLAST LEFT\tKiB\tKEYS")
	for _, a := range accounts {
		name, status, keys := a.Name, "player", strings.Trim(fmt.Sprint(a.Keys), "[]")
		dates := a.Created.Format(time.DateOnly) + "\t" + a.Seen.Format(time.DateOnly)
		switch {
		case a.Lost:
			name, status, dates, keys = string(a.ID), "lost", "-\t-", "(last played as "+oneLine(cmp.Or(a.Name, "nobody"))+")"
		case a.Banned:
			status = "banned"
		case a.Guest:
			status = "guest"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%s\n", name, status, dates, a.Disk>>10, keys)
	}
	return table.Flush()
}

func renameCommand() *cobra.Command {
	return adminCommand("rename NAME NEW", "Give an account another name, on the boards too", 2, func(cmd *cobra.Command, dir *data.Dir, args []string) error {
		return confirm(cmd, dir.Rename(args[0], args[1]), args[0]+" is now "+args[1]+".")
	})
}

func deleteCommand() *cobra.Command {
	var sure bool
	cmd := adminCommand("delete NAME --yes", "Delete an account with all its runs and files, for good", 1, func(cmd *cobra.Command, dir *data.Dir, args []string) error {
		return confirm(cmd, dir.Delete(args[0], time.Now()), args[0]+" is deleted.")
	})
	cmd.Flags().BoolVar(&sure, "yes", false, "confirm what cannot be undone")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if !sure {
			return errors.New("this deletes the account with all its runs and files, and cannot be undone: add --yes")
		}
		return nil
	}
	return cmd
}

func recoverCommand() *cobra.Command {
	return adminCommand("recover NAME", "Make a one-time code for a player who has lost their key", 1, func(cmd *cobra.Command, dir *data.Dir, args []string) error {
		who, code, err := dir.Recover(args[0], time.Now())
		return confirm(cmd, err, fmt.Sprintf("Whoever gives this code becomes %s. It works once, within %.0f hours, with a new key:\n\n  ssh HOST link %s",
			who.Name, data.RecoveryLife.Hours(), code))
	})
}

func banCommand() *cobra.Command {
	var erase bool
	cmd := adminCommand("ban NAME", "Ban an account from a server, and end its sessions", 1, func(cmd *cobra.Command, dir *data.Dir, args []string) error {
		err := dir.SetBanned(args[0], true)
		if err == nil && erase {
			err = dir.EraseRuns(args[0], time.Now())
		}
		return confirm(cmd, err, args[0]+" is banned.")
	})
	cmd.Flags().BoolVar(&erase, "erase-runs", false, "also remove its finished runs, for good")
	return cmd
}

func unbanCommand() *cobra.Command {
	return adminCommand("unban NAME", "Lift an account's ban", 1, func(cmd *cobra.Command, dir *data.Dir, args []string) error {
		return confirm(cmd, dir.SetBanned(args[0], false), args[0]+" is not banned.")
	})
}
