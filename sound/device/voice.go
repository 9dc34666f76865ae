package device

import (
	"math"

	"github.com/faiface/beep"
	"github.com/faiface/beep/effects"

	"knell/sound"
	"knell/sound/synth"
)

const (
	// panWidth keeps a little in the far ear: none at all is unpleasant on headphones.
	panWidth = 0.85
	// fadeFrames is the length of a release. Cutting a voice dead would click.
	fadeFrames = synth.Rate / 50
)

// voice is one sound as it plays: a beep.Streamer that can be faded out.
type voice struct {
	beep.Streamer
	request  sound.Request
	released bool // it is fading or has ended, and no longer counts as a voice
	faded    int
}

func newVoice(request sound.Request, source beep.Streamer) *voice {
	pan := panWidth * request.Pan
	// effects.Pan moves one channel into the other, which adds power: take it off.
	gain := request.Volume / math.Hypot(1, pan)
	return &voice{
		request:  request,
		Streamer: &effects.Pan{Pan: pan, Streamer: &effects.Gain{Gain: gain - 1, Streamer: source}},
	}
}

// Stream fills frames with the next of the sound.
func (v *voice) Stream(frames [][2]float64) (int, bool) {
	if !v.released {
		n, ok := v.Streamer.Stream(frames)
		v.released = !ok
		return n, ok
	}
	n, ok := v.Streamer.Stream(frames[:min(len(frames), fadeFrames-v.faded)])
	for i := range frames[:n] {
		v.faded++
		gain := 1 - float64(v.faded)/fadeFrames
		frames[i][0] *= gain
		frames[i][1] *= gain
	}
	return n, ok && v.faded < fadeFrames
}
