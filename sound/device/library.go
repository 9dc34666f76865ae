package device

import (
	"math/rand/v2"

	"github.com/faiface/beep"

	"knell/sound"
	"knell/sound/synth"
)

// detune is how far the pitch of an ambient sound may stray. The very same
// footstep, a thousand times over, would sound like a machine.
const detune = 0.07

// library holds the effects, and renders each when it is first played.
type library struct {
	effects map[sound.ID]synth.Effect // never written, so any goroutine may read
	clips   map[sound.ID]synth.Clip   // the consumer's alone
}

func newLibrary() library {
	catalogue := synth.Catalogue()
	l := library{effects: make(map[sound.ID]synth.Effect, len(catalogue)), clips: map[sound.ID]synth.Clip{}}
	for _, e := range catalogue {
		l.effects[e.ID] = e
	}
	return l
}

func (l library) has(id sound.ID) bool {
	_, ok := l.effects[id]
	return ok
}

// importance is the library's sound.Ranking. An unknown sound ranks lowest.
func (l library) importance(id sound.ID) int { return int(l.effects[id].Importance) }

func (l library) streamer(id sound.ID) beep.Streamer {
	effect := l.effects[id]
	if l.clips[id] == nil {
		l.clips[id] = effect.Render()
	}
	s := l.clips[id].Streamer()
	if effect.Importance == synth.Ambient {
		return beep.ResampleRatio(2, 1+detune*(2*rand.Float64()-1), s)
	}
	return s
}
