package bot

import (
	"slices"

	"knell/game"
	"knell/game/view"
)

// impaired takes something out of all that another bot knows.
type impaired struct {
	Bot
	lose loss
	game Game
	view view.View
}

// loss is one thing that is taken out of a View, and out of a Fork.
type loss struct {
	view func(*view.View)
	fork func(*game.Fork)
}

var loseTimeline = loss{func(v *view.View) { v.Timeline, v.Heard = v.Timeline[:0], v.Heard[:0] }, (*game.Fork).ForgetTimeline}

// loseSounds keeps every job whose doer or whose marks are in sight.
var loseSounds = loss{func(v *view.View) {
	v.Heard = v.Heard[:0]
	v.Timeline = slices.DeleteFunc(v.Timeline, func(job view.Job) bool { return job.Who.Sound != "" && job.Move == nil })
	for i := range v.Timeline {
		if who := &v.Timeline[i].Who; who.Sound != "" {
			*who = view.Who{}
		}
	}
}, (*game.Fork).ForgetSounds}

func (b *impaired) Next(g Game) view.Command {
	b.game = g
	g.View().CopyTo(&b.view)
	b.lose.view(&b.view)
	return b.Bot.Next(b)
}

func (b *impaired) View() *view.View { return &b.view }

func (b *impaired) Fork(f *game.Fork) {
	b.game.Fork(f)
	b.lose.fork(f)
}
