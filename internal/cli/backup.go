package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"knell/internal/backup"
	"knell/ui/words"
)

func backupCommand() *cobra.Command {
	var data DataFolder
	cmd := &cobra.Command{
		Use:   "backup FILE.zip",
		Short: "Copy a player's or a server's data to a new file, even during play",
		Args:  oneFile,
		RunE: work(func(cmd *cobra.Command) error {
			file := cmd.Flags().Arg(0)
			contents, err := backup.Create(cmd.Context(), data.folder(), file)
			if err != nil {
				return fmt.Errorf("cannot back up %s: %w", data.folder(), explainInterrupt(err))
			}
			return printContents(cmd, fmt.Sprintf("Backed up %s to %s", data.folder(), file), contents)
		}),
	}
	folderFlag(cmd, (*string)(&data), "the `folder` to copy: a player's or a server's", data.folder())
	return cmd
}

func restoreCommand() *cobra.Command {
	var data DataFolder
	cmd := &cobra.Command{
		Use:   "restore FILE.zip",
		Short: "Check a backup, and unpack it as a new data folder",
		Args:  oneFile,
		RunE: work(func(cmd *cobra.Command) error {
			file := cmd.Flags().Arg(0)
			if err := restore(cmd, file, data); err != nil {
				return fmt.Errorf("cannot restore %s: %w", file, explainInterrupt(err))
			}
			return nil
		}),
	}
	folderFlag(cmd, (*string)(&data), "the `folder` to make, which must be new or empty; by default, where the game or the server looks", "")
	return cmd
}

func restore(cmd *cobra.Command, file string, to DataFolder) error {
	archive, err := backup.Open(file)
	if err != nil {
		return err
	}
	defer archive.Close()
	folder := to.folder()
	if archive.OfServer() {
		folder = ServerFolder(to).folder()
	}
	if err := archive.Restore(cmd.Context(), folder); err != nil {
		return err
	}
	return printContents(cmd, fmt.Sprintf("Restored %s to %s", file, folder), archive.Contents())
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || strings.TrimSpace(args[0]) == "" || args[0] == "-" {
		return fmt.Errorf("name one file, as in `knell %s`", cmd.Use)
	}
	return nil
}

func explainInterrupt(err error) error {
	if errors.Is(err, context.Canceled) {
		return errors.New("it was interrupted, and nothing was written")
	}
	return err
}

func printContents(cmd *cobra.Command, done string, c backup.Contents) error {
	counts := words.Count(c.InProgress, "run") + " in progress and " + words.Count(c.Finished, "finished run")
	if c.Accounts > 0 {
		counts = words.Count(c.Accounts, "account") + ", " + counts
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s: %s.\n", oneLine(done), counts)
	return err
}
