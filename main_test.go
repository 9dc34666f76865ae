package main

import (
	"context"
	"log/slog"
	"os"
	"testing"

	"knell/game/content"
	"knell/game/view"
	"knell/internal/play"
	"knell/sound"
	"knell/ui/canvas"
	"knell/ui/term"
)

// TestMain turns this package's test binary into the game with a fault, if KNELL_FAULT names one. e2e plays it.
func TestMain(m *testing.M) {
	plant, faulty := faults[os.Getenv("KNELL_FAULT")]
	if !faulty {
		m.Run()
		return
	}
	game := newLocalGame()
	plant(&game)
	run(game)
}

// faults each panic on another goroutine, or with other locks held.
var faults = map[string]func(*localGame){
	"drawing": func(g *localGame) {
		g.fullScreen = func(ctx context.Context, terminal play.Terminal, player play.Player) error {
			return play.FullScreen(ctx, losesItsCanvas{terminal}, player)
		}
	},
	"terminal": func(g *localGame) { // At a knock, on a goroutine that has only what the terminal's own are given.
		knocked := make(chan struct{}, 1)
		g.observer = atAKnock(func() { knocked <- struct{}{} })
		g.openTerminal = func(environ []string, rescue func()) (*term.Terminal, error) {
			go func() {
				defer rescue()
				<-knocked
				panic("the bell cracked")
			}()
			return term.OpenLocal(environ, rescue)
		}
	},
	"sound": func(g *localGame) { g.observer = atAKnock(func() { panic("the bell cracked") }) },
	"rules": func(*localGame) { // A mistake in the tables, which panics when a monster's harm is first rolled.
		for _, monster := range content.Monsters {
			for _, move := range monster.Moves {
				for i := range move.Effects {
					if effect := &move.Effects[i]; effect.Op == view.Harm {
						effect.Amount = view.Range{Min: 2, Max: 1}
					}
				}
			}
		}
	},
}

// losesItsCanvas makes the real terminal panic as it draws, once the window is 99 columns wide.
type losesItsCanvas struct{ play.Terminal }

func (t losesItsCanvas) Show(c *canvas.Canvas) error {
	if width, _ := t.Size(); width == 99 {
		c = nil
	}
	return t.Terminal.Show(c)
}

func atAKnock(do func()) func(*slog.Logger) sound.Observer {
	return func(*slog.Logger) sound.Observer {
		return func(report sound.Report) {
			if report.ID == "thud" {
				do()
			}
		}
	}
}
