package device

import (
	"context"
	"math/rand/v2"
	"runtime/debug"
	"sync"

	"github.com/faiface/beep"

	"knell/sound"
	"knell/sound/synth"
)

// detune is how far the pitch of an ambient sound may stray. The very same
// footstep, a thousand times over, would sound like a machine.
const detune = 0.07

// library holds the effects, and renders each once. The map is never written, so any goroutine may use it.
type library map[sound.ID]*entry

type entry struct {
	synth.Effect
	once sync.Once
	clip synth.Clip
}

func newLibrary() library {
	catalogue := synth.Catalogue()
	l, entries := make(library, len(catalogue)), make([]entry, len(catalogue))
	for i, effect := range catalogue {
		entries[i].Effect, l[effect.ID] = effect, &entries[i]
	}
	return l
}

func (e *entry) rendered() synth.Clip {
	e.once.Do(func() { e.clip = e.Render() })
	return e.clip
}

// renderAll spares each effect's first play a wait, which for a great bell is longer than the speaker's own.
func (l library) renderAll(ctx context.Context) {
	for _, e := range l {
		if ctx.Err() != nil {
			return
		}
		e.rendered()
	}
	debug.FreeOSMemory() // The workings are larger than the clips, and an idle game would not collect them.
}

func (l library) has(id sound.ID) bool { return l[id] != nil }

// importance is the library's sound.Ranking. An unknown sound ranks lowest.
func (l library) importance(id sound.ID) int {
	if !l.has(id) {
		return 0
	}
	return int(l[id].Importance)
}

func (l library) streamer(id sound.ID) beep.Streamer {
	s := l[id].rendered().Streamer()
	if l[id].Importance == synth.Ambient {
		return beep.ResampleRatio(2, 1+detune*(2*rand.Float64()-1), s)
	}
	return s
}
