package device

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"knell/sound"
)

// Service is the sound.Service that plays on a Device. Requests wait in a
// sound.Ring, and one consumer, woken once a turn, gives them voices.
type Service struct {
	sound.Service // the ring, as callers see it

	ring     *sound.Ring
	device   *Device
	library  library
	observe  sound.Observer
	patience time.Duration // a sound that cannot start this soon is dropped

	epoch   time.Time
	flushed atomic.Int64       // when the last turn ended, as a time.Duration since epoch
	catchUp chan chan struct{} // asks the consumer to drain, then close the channel
	stop    context.CancelFunc
	done    chan struct{} // closed when the consumer has ended
	ahead   sync.WaitGroup
}

// NewService returns a Service that has not started. It tells observe, which
// may be nil, what becomes of every request.
func NewService(device *Device, observe sound.Observer) *Service {
	library := newLibrary()
	ring := sound.NewRing(library.importance, observe)
	return &Service{
		Service: ring, ring: ring, device: device, library: library, observe: observe,
		patience: 300 * time.Millisecond,
		epoch:    time.Now(),
		catchUp:  make(chan chan struct{}),
		done:     make(chan struct{}),
	}
}

// Start starts the consumer, and the renderer that works ahead of it.
func (s *Service) Start() {
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	go s.consume(ctx)
	s.ahead.Go(func() { s.renderAhead(ctx) })
}

// Close silences everything and stops the consumer. It follows Start. When it
// returns, every request has had its outcome reported.
func (s *Service) Close() {
	s.stop()
	<-s.done
	s.ahead.Wait()
}

// Flush ends the turn, and starts the clock on its sounds.
func (s *Service) Flush() {
	s.flushed.Store(int64(time.Since(s.epoch)))
	s.ring.Flush()
}

// Wait returns once all that was flushed has been heard to its end. If it was
// not heard, because there is no speaker or ctx ended first, it says why.
func (s *Service) Wait(ctx context.Context) error {
	caughtUp := make(chan struct{})
	select {
	case s.catchUp <- caughtUp:
		<-caughtUp
	case <-s.done:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
	if rest := s.device.mixer.nextRest(); rest != nil {
		select {
		case <-rest:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return s.device.Ready(ctx)
}

func (s *Service) consume(ctx context.Context) {
	defer close(s.done)
	defer s.device.options.Rescue()
	var batch sound.Batch
	for {
		select {
		case <-s.ring.Wake():
			s.drain(ctx, &batch)
		case caughtUp := <-s.catchUp:
			s.drain(ctx, &batch)
			close(caughtUp)
		case <-ctx.Done():
			s.drain(ctx, &batch)
			s.ring.StopAll()
			s.drain(ctx, &batch)
			return
		}
	}
}

func (s *Service) renderAhead(ctx context.Context) {
	defer s.device.options.Rescue()
	if s.device.Ready(ctx) != nil {
		return
	}
	const headStart = 50 * time.Millisecond // for the game to draw its first frame in
	select {
	case <-time.After(headStart):
		s.library.renderAll(ctx)
	case <-ctx.Done():
	}
}

func (s *Service) drain(ctx context.Context, batch *sound.Batch) {
	s.ring.Drain(batch)
	s.device.mixer.release(func(id sound.ID) bool { return batch.StopAll || slices.Contains(batch.Stops, id) })
	deadline := s.epoch.Add(time.Duration(s.flushed.Load()) + s.patience)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	for _, request := range batch.Plays {
		outcome, reason := s.play(ctx, request)
		s.observe.Tell(request, outcome, reason)
	}
}

// play tries to start a sound before the deadline of ctx.
func (s *Service) play(ctx context.Context, request sound.Request) (outcome sound.Outcome, reason string) {
	if !s.library.has(request.ID) {
		return sound.Dropped, "no such sound"
	}
	if err := s.device.Ready(ctx); err != nil {
		signal(s.device.wanted)
		return sound.Muted, err.Error()
	}
	if s.device.Volume()*request.Volume == 0 {
		return sound.Muted, "volume is 0"
	}
	v := newVoice(request, s.library.streamer(request.ID))
	if deadline, _ := ctx.Deadline(); time.Now().After(deadline) {
		return sound.Dropped, "too late"
	}
	switch loser, connected := s.device.mixer.start(v, s.library.importance); {
	case !connected:
		return sound.Muted, errLost.Error()
	case loser == v:
		return sound.Dropped, "no free voice"
	case loser != nil:
		s.observe.Tell(loser.request, sound.Stolen, "by "+string(request.ID))
	}
	return sound.Played, ""
}
