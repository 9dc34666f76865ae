package term

import (
	"errors"
	"image"
	"sync"

	"github.com/gdamore/tcell/v2"

	"knell/ui/canvas"
)

// screen is a tcell.Screen from Init to Fini. A terminal that is suspended ends its screen, and later makes another.
type screen struct {
	tcell   tcell.Screen
	tty     *tty
	profile *profile
	relay   *relay
	running sync.WaitGroup

	size   image.Point
	sizes  int           // How many tcell has been given.
	shown  []canvas.Cell // The last frame, before its colours were reduced.
	cursor image.Point
	mouse  bool // Its reports are switched on.
}

func openScreen(t *Terminal) (*screen, error) {
	hideEnvironment()
	s := &screen{tty: newTty(t), profile: t.profile, sizes: 1}
	var err error
	if s.tcell, err = tcell.NewTerminfoScreenFromTtyTerminfo(s.tty, t.profile.terminfo()); err != nil {
		return nil, err
	}
	if err := s.tcell.Init(); err != nil {
		return nil, err
	}
	parsed := make(chan tcell.Event)
	s.relay = newRelay(t, parsed)
	s.running.Go(func() { s.tcell.ChannelEvents(parsed, nil) })
	s.running.Go(s.relay.run)
	if err := s.tty.flush(); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// close lets tcell parse all that it was given, and only then calls Fini, which hangs if input is backed up.
func (s *screen) close() {
	s.tty.input.stop()
	s.relay.stop(s.sizes)
	s.setMouse(false)
	s.tcell.Fini()
	s.running.Wait()
}

func (s *screen) discard() {
	s.relay.discardUntilMark()
	s.tty.input.markDiscard()
}

func (s *screen) bell() error { return errors.Join(s.tcell.Beep(), s.tty.flush()) }

// setMouse stands in for tcell's EnableMouse, whose terminfo entry also resets the cursor's shape in every frame.
func (s *screen) setMouse(on bool) {
	switch {
	case on && !s.mouse:
		s.tty.WriteString("\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h")
	case !on && s.mouse:
		s.tty.WriteString("\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l")
	}
	s.mouse = on
}
