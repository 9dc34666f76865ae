package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"knell/internal/backup"
	"knell/internal/store"
	"knell/ui/words"
)

func backupCommand() *cobra.Command {
	var data DataFolder
	cmd := archiveCommand("backup", "Copy a player's or a server's data to a new file, even during play", func(ctx context.Context, file string) (string, error) {
		contents, err := backup.Create(ctx, data.folder(), file)
		if err != nil {
			return "", fmt.Errorf("cannot back up %s: %w", data.folder(), err)
		}
		return fmt.Sprintf("Backed up %s to %s: %s.", data.folder(), file, describeContents(contents)), nil
	})
	folderFlag(cmd, (*string)(&data), "the `folder` to copy: a player's or a server's", data.folder())
	return cmd
}

func restoreCommand() *cobra.Command {
	var data DataFolder
	cmd := archiveCommand("restore", "Check a backup, and unpack it as a new data folder", func(ctx context.Context, file string) (string, error) {
		folder, contents, err := restore(ctx, file, data)
		if err != nil {
			return "", fmt.Errorf("cannot restore %s: %w", file, err)
		}
		return fmt.Sprintf("Restored %s to %s: %s.", file, folder, describeContents(contents)), nil
	})
	folderFlag(cmd, (*string)(&data), "the `folder` to make, which must be new or empty; by default, where the game or the server looks", "")
	return cmd
}

func restore(ctx context.Context, file string, to DataFolder) (store.Folder, backup.Contents, error) {
	archive, err := backup.Open(file)
	if err != nil {
		return "", backup.Contents{}, err
	}
	defer archive.Close()
	folder := to.folder()
	if archive.OfServer() {
		folder = ServerFolder(to).folder()
	}
	return folder, archive.Contents(), archive.Restore(ctx, folder)
}

// archiveCommand takes one file, and prints what was done with it.
func archiveCommand(name, short string, do func(ctx context.Context, file string) (done string, err error)) *cobra.Command {
	return &cobra.Command{
		Use:   name + " FILE.zip",
		Short: short,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || strings.TrimSpace(args[0]) == "" || args[0] == "-" {
				return fmt.Errorf("name one file, as in `knell %s`", cmd.Use)
			}
			return nil
		},
		RunE: work(func(cmd *cobra.Command) error {
			done, err := do(cmd.Context(), cmd.Flags().Arg(0))
			if err != nil && cmd.Context().Err() != nil {
				return fmt.Errorf("the %s was interrupted, and nothing was written", name)
			} else if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), oneLine(done))
			return err
		}),
	}
}

func describeContents(c backup.Contents) string {
	runs := words.Count(c.InProgress, "run") + " in progress and " + words.Count(c.Finished, "finished run")
	if c.Accounts > 0 {
		return words.Count(c.Accounts, "account") + ", " + runs
	}
	return runs
}
