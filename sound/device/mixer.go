package device

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/faiface/beep"

	"knell/sound"
)

const (
	maxVoices = 16
	// linger is the silence that follows the last sound, to push it out of
	// every buffer on the way to the ear before the speaker is paused.
	linger = 300 * time.Millisecond
)

// mixer sums the voices. The audio thread calls Read, and the other methods
// hold the lock only briefly, so as not to starve it.
type mixer struct {
	started chan struct{} // signalled when a voice ends a rest
	pulled  chan struct{} // signalled at each Read

	mu        sync.Mutex
	connected bool
	held      bool // the speaker is being paused, and would discard what it read
	bus       beep.Mixer
	voices    []*voice // those on the bus that have not ended or been released
	master    master
	silence   int           // frames read since the bus emptied
	rest      chan struct{} // closed when all has been heard; nil during a rest
	block     [512][2]float64
}

func newMixer() *mixer {
	return &mixer{started: make(chan struct{}, 1), pulled: make(chan struct{}, 1), master: newMaster()}
}

// start gives v a voice, stealing the least important if none is free. It
// returns the voice that lost, which may be v, or nil.
func (m *mixer) start(v *voice, rank sound.Ranking) (loser *voice, connected bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.connected {
		return nil, false
	}
	if len(m.voices) == maxVoices {
		loser = m.voices[0]
		for _, other := range m.voices {
			if rank.Less(other.request, loser.request) {
				loser = other
			}
		}
		if rank.Less(v.request, loser.request) {
			return v, true
		}
		loser.released = true
		m.sweep()
	}
	m.voices = append(m.voices, v)
	m.bus.Add(v)
	m.silence = 0
	if m.rest == nil {
		m.rest = make(chan struct{})
		signal(m.started)
	}
	return loser, true
}

// release fades out the voices that match.
func (m *mixer) release(match func(sound.ID) bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.voices {
		v.released = match(v.request.ID)
	}
	m.sweep()
}

func (m *mixer) sweep() {
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.released })
}

// Read fills p with whole frames of the mix. It never ends, and never fails.
func (m *mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.held {
		clear(p)
		return len(p) - len(p)%frameBytes, nil
	}
	out := p[:0]
	for left := len(p) / frameBytes; left > 0; {
		block := m.block[:min(left, len(m.block))]
		left -= len(block)
		if m.bus.Len() == 0 {
			m.silence += len(block)
		}
		m.bus.Stream(block)
		m.master.apply(block)
		for _, frame := range block {
			for _, x := range frame {
				out = binary.LittleEndian.AppendUint16(out, uint16(int16(x*math.MaxInt16)))
			}
		}
	}
	m.sweep()
	signal(m.pulled)
	return len(out), nil
}

// settle begins a rest if all has been heard, and reports whether one is on.
func (m *mixer) settle() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.silence >= framesIn(linger) {
		m.beginRest()
	}
	m.held = m.rest == nil
	return m.held
}

// unhold lets Read advance the voices again, after settle.
func (m *mixer) unhold() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held = false
}

func (m *mixer) beginRest() {
	if m.rest != nil {
		close(m.rest)
		m.rest = nil
	}
}

// nextRest returns a channel that closes when all has been heard, or nil if
// it has been already.
func (m *mixer) nextRest() <-chan struct{} {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.rest
}

// connect says whether a speaker is reading. Without one the voices are thrown
// away, or they would play late when it came back.
func (m *mixer) connect(connected bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.connected = connected
	if !connected {
		m.bus, m.voices = beep.Mixer{}, nil
		m.beginRest()
	}
}

func (m *mixer) setVolume(volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.master.set(volume, m.rest != nil)
}

func (m *mixer) getVolume() float64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.master.volume
}
