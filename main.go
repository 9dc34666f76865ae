// Knell is a terminal roguelike in which you hear what is about to happen, and change when it does.
//
// This file holds the order in which the subsystems start. They stop in reverse, however the program ends.
package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"time"

	"knell/internal/cli"
	"knell/internal/host"
	"knell/internal/host/spectate"
	"knell/internal/lifecycle"
	"knell/internal/play"
	"knell/internal/sshd"
	"knell/sound"
	"knell/sound/device"
	"knell/ui/term"
)

func main() { run(newLocalGame()) }

func run(game localGame) {
	actions := cli.Actions{Play: game.play, PlaySound: playSound, Serve: serve, Listen: listen}
	os.Exit(cli.Execute(lifecycle.UntilSignal(), os.Args[1:], os.Stdout, os.Stderr, actions))
}

// localGame is the parts of a local game that a test replaces, to make each of them panic.
type localGame struct {
	openTerminal func(environ []string, rescue func()) (*term.Terminal, error)
	observer     func(*slog.Logger) sound.Observer
	fullScreen   func(context.Context, play.Terminal, play.Player) error
}

func newLocalGame() localGame {
	return localGame{openTerminal: term.OpenLocal, observer: sound.LogOutcomes, fullScreen: play.FullScreen}
}

func (g localGame) play(ctx context.Context, options cli.PlayOptions) error {
	ctx, rescue := lifecycle.WithRescue(ctx)
	var (
		logs     lifecycle.Logs
		debugLog = logs.Add("debug log", options.DebugLog)
		soundLog = logs.Add("sound log", options.SoundLog)
		speaker  = device.New(device.Options{Mute: options.Mute, Rescue: rescue})
		service  = device.NewService(speaker, g.observer(soundLog))
		locator  sound.Locator
		terminal *term.Terminal
		files    = options.Data.Profile()
	)
	startSound := func() {
		service.Start()
		if options.SoundLog == "" {
			locator.Provide(service)
		} else {
			locator.Provide(sound.NewLogged(service, soundLog))
		}
	}
	stopSound := func() {
		locator.Provide(nil)
		service.Close()
	}
	closeStore := func() error {
		files.Close()
		return files.Records.Close()
	}
	openTerminal := func() (err error) {
		terminal, err = g.openTerminal(os.Environ(), rescue)
		return err
	}
	runGame := func(ctx context.Context) error {
		player := play.Player{
			Sounds: &locator, Speaker: speaker, Profile: files, Start: options.Start, Seeded: options.Seeded, Replay: options.Replay,
			Settings: options.Settings, SaveSettings: options.SettingsFile.Saver(options.Settings), NoAnimation: options.NoAnimation,
		}
		if options.Plain {
			return play.Plain(ctx, os.Stdin, os.Stdout, player)
		}
		return g.fullScreen(ctx, terminal, player)
	}
	screen := lifecycle.Subsystem{Name: "terminal", Start: openTerminal, Stop: lifecycle.NoError(func() { terminal.Close() })}
	if options.Plain {
		screen = lifecycle.Subsystem{Name: "standard-streams", Start: lifecycle.NoError(lifecycle.OutliveReader)}
	}

	return lifecycle.Run(ctx, debugLog, []lifecycle.Subsystem{
		{Name: "logs", Start: logs.Open, Stop: logs.Close},
		{Name: "store", Start: lifecycle.NoError(files.Open), Stop: closeStore},
		{Name: "audio-device", Start: lifecycle.NoError(speaker.Start), Stop: lifecycle.NoError(speaker.Close)},
		{Name: "sound-service", Start: lifecycle.NoError(startSound), Stop: lifecycle.NoError(stopSound)},
		screen,
		{Name: "game", Run: runGame},
	})
}

// serve has no audio device: a server never opens its own speaker.
func serve(ctx context.Context, options cli.ServeOptions) error {
	var (
		logs     lifecycle.Logs
		log      = slog.New(slog.NewTextHandler(os.Stderr, nil))
		soundLog = logs.Add("sound log", options.SoundLog)
	)
	if options.Log != "" {
		log = logs.Add("debug log", options.Log)
	}
	var (
		data       = options.Data.Data()
		spectators = spectate.New(options.Limits.Spectators)
		players    = host.New(host.Config{Limits: options.Limits, ReportEvery: options.ReportEvery, Log: log, SoundLog: soundLog, Now: time.Now}, data, spectators)
		ssh        = sshd.New(sshd.Config{Address: options.Address, PublicHost: options.PublicHost, PublicPort: options.PublicPort, Out: os.Stdout}, players)
	)
	untilSignal := func(ctx context.Context) error {
		<-ctx.Done()
		return nil
	}
	lifecycle.OutliveReader()

	return lifecycle.Run(ctx, log, []lifecycle.Subsystem{
		{Name: "logs", Start: logs.Open, Stop: logs.Close},
		{Name: "store", Start: data.Open, Stop: data.Close},
		{Name: "spectator-timer", Start: lifecycle.NoError(spectators.Start), Stop: lifecycle.NoError(spectators.Close)},
		{Name: "host", Start: players.Start, Stop: lifecycle.NoError(players.Close)},
		{Name: "ssh-server", Start: ssh.Start, Run: untilSignal, Stop: ssh.Close},
	})
}

func listen(ctx context.Context, options cli.ListenOptions) error {
	var (
		logs     lifecycle.Logs
		soundLog = logs.Add("sound log", options.SoundLog)
		speaker  = device.New(device.Options{Mute: options.Mute})
		service  = device.NewService(speaker, sound.LogOutcomes(soundLog))
	)
	follow := func(ctx context.Context) error {
		if err := speaker.Ready(ctx); err != nil && !options.Mute {
			if options.SoundLog == "" {
				return fmt.Errorf("nothing can be heard: %w", err)
			}
			fmt.Fprintln(os.Stderr, "knell: nothing can be heard, only logged:", err)
		}
		if err := sound.Follow(ctx, options.Source, options.Player, sound.NewLogged(service, soundLog)); err != nil {
			return err
		}
		_ = service.Wait(ctx) // It fails for want of a speaker, which has been said, or at a signal.
		return nil
	}

	return lifecycle.Run(ctx, slog.New(slog.DiscardHandler), []lifecycle.Subsystem{
		{Name: "logs", Start: logs.Open, Stop: logs.Close},
		{Name: "audio-device", Start: lifecycle.NoError(speaker.Start), Stop: lifecycle.NoError(speaker.Close)},
		{Name: "sound-service", Start: lifecycle.NoError(service.Start), Run: follow, Stop: lifecycle.NoError(service.Close)},
	})
}

func playSound(ctx context.Context, id sound.ID) error {
	speaker := device.New(device.Options{})
	service := device.NewService(speaker, nil)
	hear := func(ctx context.Context) error {
		if err := speaker.Ready(ctx); err != nil {
			return fmt.Errorf("cannot play %s: %w", id, err)
		}
		service.Play(id, 1, 0)
		service.Flush()
		return service.Wait(ctx)
	}

	return lifecycle.Run(ctx, slog.New(slog.DiscardHandler), []lifecycle.Subsystem{
		{Name: "audio-device", Start: lifecycle.NoError(speaker.Start), Stop: lifecycle.NoError(speaker.Close)},
		{Name: "sound-service", Start: lifecycle.NoError(service.Start), Run: hear, Stop: lifecycle.NoError(service.Close)},
	})
}
