package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"knell/game"
	"knell/game/bot"
	"knell/internal/sim"
)

const mostGames = 1_000_000

func simCommand() *cobra.Command {
	styles := bot.Styles()
	options, asJSON := sim.Options{Games: 100, Seed: 1, Style: styles[0]}, false
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Have a bot play many games, and print the results",
		Long:  "Have a bot play many games, and print the results.\n\nBots:" + describeBots(styles),
		Args:  cobra.NoArgs,
		RunE:  work(func(cmd *cobra.Command) error { return simulate(cmd, options, asJSON) }),
	}
	seedFlag(cmd, "the first game's `seed`, which the others count on from", strconv.FormatUint(options.Seed, 10), func(seed uint64) { options.Seed = seed })
	checkedFlag(cmd, "games", "the `number` of games", strconv.Itoa(options.Games), func(text string) (err error) {
		if options.Games, err = parseCount(text, 1, mostGames); err != nil {
			return fmt.Errorf("the number of games is from 1 to %d", mostGames)
		}
		return nil
	})
	choiceFlag(cmd, "bot", "the `bot` that plays", options.Style.Name, botNames(styles), func(i int) { options.Style = styles[i] })
	kitFlag(cmd, "play only this `kit`, not each in turn", func(id string) { options.Kit = id })
	checkedFlag(cmd, "give", "start each hero with the relic, gear or inscription that has this `ID`", "", func(id string) error {
		options.Gifts = append(options.Gifts, id)
		_, err := game.New(game.Setup{Gifts: options.Gifts})
		return err
	})
	flags := cmd.Flags()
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

func botNames(styles []bot.Style) (names []string) {
	for _, style := range styles {
		names = append(names, style.Name)
	}
	return names
}

func describeBots(styles []bot.Style) (text string) {
	for _, style := range styles {
		text += fmt.Sprintf("\n  %-11s %s", style.Name, style.Text)
	}
	return text
}
