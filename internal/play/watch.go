package play

import (
	"fmt"
	"math"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/sound"
	"knell/ui/control"
	"knell/ui/screens/playback"
)

// watchSeeds keeps the bot's seed short enough to type after --seed.
const watchSeeds = 100_000

func (s *session) watchBot() {
	seed, kits := s.seeds()%watchSeeds, game.Kits()
	kit := kits[seed%uint64(len(kits))].ID
	playback.Watch(s.ui, &botRecording{setup: game.Setup{Seed: seed, Kit: kit}, sounds: s.Sounds}, fmt.Sprintf("The careful bot: %s, seed %d", kit, seed))
}

// botRecording is the careful bot's run, played as it is watched. Nothing of it is kept.
type botRecording struct {
	setup  game.Setup
	sounds *sound.Locator

	botRun
}

// botRun is how far the bot has got.
type botRun struct {
	game     *game.Game
	bot      bot.Bot
	frame    int
	events   []view.Event
	arrivals []playback.Arrival
	log      control.Log
}

func (r *botRun) over() bool { return r.game != nil && r.game.View().Outcome != view.Playing }

func (r *botRun) observe(events []view.Event) {
	v := r.game.View()
	r.events = events
	r.log.Narrate(v, events)
	if v.Depth > len(r.arrivals) {
		r.arrivals = append(r.arrivals, playback.Arrival{Depth: v.Depth, Frame: r.frame})
	}
}

func (f *botRecording) Frames() int {
	if f.over() {
		return f.frame + 1
	}
	return math.MaxInt32
}

func (f *botRecording) Arrivals() []playback.Arrival { return f.arrivals }

// Seek starts afresh to go back, since the bot plays a seed the same way each time.
func (f *botRecording) Seek(frame int) (*view.View, []view.Event, error) {
	if f.game == nil || frame < f.frame {
		g, err := game.New(f.setup)
		if err != nil {
			return nil, nil, err
		}
		f.botRun = botRun{game: g, bot: bot.Careful()}
		f.observe(g.Opening())
	}
	for f.frame < frame && !f.over() {
		f.frame++
		f.observe(f.game.Step(f.bot.Next(f.game)))
	}
	return f.game.View(), f.events, nil
}

func (f *botRecording) Log() control.Log { return f.log }

func (f *botRecording) Sound() { Sound(f.sounds, f.game.View().Turn, f.events) }

func (f *botRecording) Hush() { f.sounds.Service().StopAll() }
