//go:build unix

package e2e

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"knell/internal/ptytest"
	"knell/internal/pulsetest"
)

// makeNoise steps onto a floor tile beside the hero.
func makeNoise(s *ptytest.Session) {
	hero := awaitPlay(s)
	for i, key := range "789456123" {
		if tile := s.Cell(hero.X+i%3-1, hero.Y+i/3-1).Content; tile == "." || tile == "·" {
			takeTurn(s, string(key))
			return
		}
	}
}

// awaitSoundStatus opens the menu, checks what it says of the speaker, and shuts it.
func awaitSoundStatus(s *ptytest.Session, status string) {
	s.WaitUntil("the menu says "+status, func() bool {
		s.Type(ptytest.Esc)
		s.WaitFor("Sound: ")
		s.WaitQuiet(20 * time.Millisecond)
		said := s.Shows("Sound: " + status)
		s.Type(ptytest.Esc)
		s.WaitGone("Sound: ")
		return said
	})
}

const soundRequest = `msg=play .*sound=\S+ .*volume=\S+ .*pan=\S+`

func TestTheSoundLogSaysWhyNothingWasHeard(t *testing.T) {
	t.Parallel()
	for status, args := range map[string][]string{"off: muted": {"--mute"}, "off: no PulseAudio or PipeWire": nil} {
		t.Run(status, func(t *testing.T) {
			s := startRun(t, ptytest.Options{Args: append(args, "--sound-log", "sound.log")})
			awaitSoundStatus(s, status)
			makeNoise(s)
			log := awaitFile(t, filepath.Join(s.Home, "sound.log"), `msg=muted .*`+status[len("off: "):])
			assert.Regexp(t, soundRequest, log)
			assert.Contains(t, log, "turn=1")
			assert.NotContains(t, log, "msg=played")
		})
	}
}

func TestTheGameIsHeardUntilTheServerDiesAndThenPlaysOn(t *testing.T) {
	t.Parallel()
	server := pulsetest.Start(t)
	recorder := server.Record(t)
	s := startRun(t, ptytest.Options{Env: server.Env(), Args: []string{"--sound-log", "sound.log"}})
	awaitSoundStatus(s, "on")
	makeNoise(s)
	left, right := recorder.Next(t).Levels()
	assert.Greater(t, min(left, right), 0.0005)
	assert.Regexp(t, soundRequest, awaitFile(t, filepath.Join(s.Home, "sound.log"), "msg=played"))

	server.Kill()
	awaitSoundStatus(s, "off: ")
	makeNoise(s)
}

func TestMuteLeavesAWorkingSpeakerAlone(t *testing.T) {
	t.Parallel()
	s := startRun(t, ptytest.Options{Env: pulsetest.Start(t).Env(), Args: []string{"--mute", "--sound-log", "sound.log"}})
	makeNoise(s)
	assert.NotContains(t, awaitFile(t, filepath.Join(s.Home, "sound.log"), "msg=muted"), "msg=played")
}

func TestSoundsPlaysOneEffectOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	options := ptytest.Options{Args: []string{"sounds", "--play", "door-open"}}
	silent := ptytest.Run(t, knell.Path(t), options)
	assert.Equal(t, 1, silent.Code)
	assert.Contains(t, silent.Stderr, "no PulseAudio or PipeWire")

	server := pulsetest.Start(t)
	recorder := server.Record(t)
	options.Env = server.Env()
	assert.Zero(t, ptytest.Run(t, knell.Path(t), options).Code)
	left, right := recorder.Next(t).Levels()
	assert.Greater(t, min(left, right), 0.001)
}
