package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"knell/sound"
	"knell/sound/synth"
)

func soundsCommand(actions Actions) *cobra.Command {
	var play sound.ID
	var folder string
	cmd := &cobra.Command{
		Use:   "sounds",
		Short: "List, play or export the sound effects",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command) error {
			export := cmd.Flags().Changed("wav")
			if export {
				if err := exportSounds(cmd.OutOrStdout(), folder); err != nil {
					return fmt.Errorf("cannot export the sounds: %w", err)
				}
			}
			if play != "" {
				return actions.PlaySound(cmd.Context(), play)
			}
			if export {
				return nil
			}
			return listSounds(cmd.OutOrStdout())
		}),
	}
	checkedFlag(cmd, "play", "play the sound with this `id`", "", func(name string) error {
		play = sound.ID(strings.ToLower(strings.TrimSpace(name)))
		if _, ok := synth.Find(play); !ok {
			return errors.New("no such sound; `knell sounds` lists them")
		}
		return nil
	})
	offer(cmd, "play", func() (ids []string) {
		for _, effect := range synth.Catalogue() {
			ids = append(ids, cobra.CompletionWithDesc(string(effect.ID), effect.Description))
		}
		return ids
	})
	cmd.Flags().StringVar(&folder, "wav", "", "write every sound as a WAV file in `folder`")
	return cmd
}

func listSounds(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, effect := range synth.Catalogue() {
		fmt.Fprintf(table, "%s\t%s\t%s\n", effect.ID, effect.Family, effect.Description)
	}
	return table.Flush()
}

func exportSounds(out io.Writer, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	effects := synth.Catalogue()
	for _, effect := range effects {
		file, err := os.Create(filepath.Join(folder, string(effect.ID)+".wav"))
		if err != nil {
			return err
		}
		if err := errors.Join(effect.Render().WriteWAV(file), file.Close()); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(out, "Wrote %d sounds to %s\n", len(effects), oneLine(folder))
	return err
}
