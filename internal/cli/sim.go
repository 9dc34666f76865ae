package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"knell/game/bot"
	"knell/internal/sim"
)

const mostGames = 1_000_000

func simCommand() *cobra.Command {
	options, asJSON := sim.Options{Games: 100, Seed: 1, Style: bot.Styles()[0]}, false
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Have a bot play many games, and print the results",
		Long:  "Have a bot play many games, and print the results.\n\nBots:" + describeBots(),
		Args:  cobra.NoArgs,
		RunE:  work(func(cmd *cobra.Command) error { return simulate(cmd, options, asJSON) }),
	}
	seedFlag(cmd, "the first game's `seed`, which the others count on from (default 1)", func(seed uint64) { options.Seed = seed })
	flags := cmd.Flags()
	flags.Var(checked(func(text string) (err error) {
		if options.Games, err = parseCount(text, 1, mostGames); err != nil {
			return fmt.Errorf("the number of games is from 1 to %d", mostGames)
		}
		return nil
	}), "games", "the `number` of games (default 100)")
	flags.Var(checked(func(name string) (err error) {
		options.Style, err = findBot(name)
		return err
	}), "bot", "the `bot` that plays (default careful)")
	flags.Var(checked(func(name string) (err error) {
		options.Kit, err = findKit(name)
		return err
	}), "kit", "play only this `kit`, not each in turn: "+kitNames())
	offer(cmd, "kit", kitIDs)
	offer(cmd, "bot", botNames)
	flags.BoolVar(&options.Check, "check", false, "test the game's invariants after every step")
	flags.BoolVar(&asJSON, "json", false, "print the results as one JSON object")
	return cmd
}

func simulate(cmd *cobra.Command, options sim.Options, asJSON bool) error {
	bar := io.Discard
	if stderr, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(stderr.Fd())) {
		bar = stderr
	}
	options.Progress = func(done int) { fmt.Fprint(bar, "\r", progress(done, options.Games)) }
	options.Progress(0)
	report, err := sim.Run(cmd.Context(), options)
	fmt.Fprintf(bar, "\r%*s\r", len(progress(options.Games, options.Games)), "")

	switch {
	case err != nil:
		return fmt.Errorf("stopped after %d of %d games", report.Games, options.Games)
	case asJSON:
		err = json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	default:
		_, err = fmt.Fprint(cmd.OutOrStdout(), report)
	}
	if err == nil && len(report.Faults) > 0 {
		return fmt.Errorf("%d games got stuck and %d crashed", report.Stuck, report.Crashed)
	}
	return err
}

func progress(done, games int) string {
	const width = 40
	return fmt.Sprintf("[%-*s] %d/%d", width, strings.Repeat("#", width*done/games), done, games)
}

func findBot(name string) (bot.Style, error) {
	i := slices.Index(botNames(), strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return bot.Style{}, fmt.Errorf("the bots are %s", strings.Join(botNames(), ", "))
	}
	return bot.Styles()[i], nil
}

func botNames() (names []string) {
	for _, style := range bot.Styles() {
		names = append(names, style.Name)
	}
	return names
}

func describeBots() (text string) {
	for _, style := range bot.Styles() {
		text += fmt.Sprintf("\n  %-11s %s", style.Name, style.Text)
	}
	return text
}
