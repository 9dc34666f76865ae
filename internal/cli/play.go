package cli

import (
	"math/rand/v2"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"knell/game"
	"knell/internal/replay"
	"knell/ui/settings"
)

// PlayOptions are the flags of `knell` itself.
type PlayOptions struct {
	Start        *game.Setup    // Nil opens the title screen.
	Seeded       bool           // the player chose Start's seed
	Replay       *replay.Replay // shown instead of the title screen
	Data         DataFolder
	Settings     settings.Settings
	SettingsFile settings.File
	Plain        bool
	NoAnimation  bool
	Mute         bool
	SoundLog     string
	DebugLog     string
}

func playCommand(actions Actions) *cobra.Command {
	var options PlayOptions
	cmd := &cobra.Command{
		Use:   "knell",
		Short: "A roguelike in which you hear what is about to happen, and change when it does",
		Long: `Knell is a roguelike in which you hear what is about to happen, and change when it does.
Go down sixteen floors and silence the Great Bell. It needs a terminal of at least 80x24.

On the title screen, Enter continues your run or starts one, and t is the tutorial.
In play, the arrows, the numpad or hjklyubn move, o explores, Tab fights, x looks
and ? is help. Every turn is saved, and S leaves.`,
		Example: `  knell --seed belfry --kit sneak
  knell --mute --sound-log sounds.log`,
		Args: cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command) error { return actions.Play(cmd.Context(), options) }),
	}
	seedFlag(cmd, "go straight into the dungeon of this `seed`: a number or a word", "", func(seed uint64) {
		options.start().Seed, options.Seeded = seed, true
	})
	kitFlag(cmd, "go straight into a run with this `kit`", func(id string) { options.start().Kit = id })
	cmd.Flags().BoolVar(&options.Plain, "plain", false, "play line by line, for a screen reader")
	options.Data.flag(cmd)
	options.screenFlags(cmd)
	return cmd
}

// screenFlags adds the flags that play and replays share.
func (o *PlayOptions) screenFlags(cmd *cobra.Command) {
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		o.Settings, err = o.SettingsFile.Load()
		return err
	}
	flags := cmd.Flags()
	flags.StringVar((*string)(&o.SettingsFile), "config", filepath.Join(xdg.ConfigHome, "knell", "settings.toml"), "keep the settings in `file`")
	flags.BoolVar(&o.NoAnimation, "no-animation", false, "show no animations")
	speakerFlags(cmd, &o.Mute, &o.SoundLog)
	flags.StringVar(&o.DebugLog, "debug-log", "", "append each subsystem's start and stop to `file`")
}

// start returns the run that the flags ask for, whose seed is random until one is given.
func (o *PlayOptions) start() *game.Setup {
	if o.Start == nil {
		o.Start = &game.Setup{Seed: rand.Uint64()}
	}
	return o.Start
}
