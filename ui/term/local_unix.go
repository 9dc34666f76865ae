//go:build unix

package term

import (
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// stopDelay is ample time for a signal that the process has sent itself to take effect.
const stopDelay = 250 * time.Millisecond

func localDefaults() []string { return nil }

func openLocal(p *profile, rescue func()) (*Terminal, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, fmt.Errorf("open the terminal: %w", err)
	}
	// tcell listens for SIGWINCH too, but without a buffer, so it can miss the last of a burst.
	changed, continued := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(changed, unix.SIGWINCH)
	width, height := localSize()
	t, err := open(tty, p, width, height, rescue)
	if err != nil {
		signal.Stop(changed)
		return nil, err
	}
	signal.Notify(continued, unix.SIGCONT)
	t.watcher.Go(func() {
		defer rescue()
		defer signal.Stop(changed)
		defer signal.Stop(continued)
		for {
			select {
			case <-changed:
				t.Resize(localSize())
			case <-t.suspend:
				t.disengage()
				t.stopProcess(continued)
				t.resume(continued)
			case <-continued: // Someone else stopped the process, and the shell has had the terminal since.
				if inForeground() {
					t.disengage()
					t.resume(continued)
				}
			case <-t.closing:
				return
			}
		}
	})
	return t, nil
}

// stopProcess stops the whole job, `go run` included. With no shell to continue it, as under `ssh -t host knell`, the
// kernel ignores SIGTSTP and play goes on.
func (t *Terminal) stopProcess(continued <-chan os.Signal) {
	_ = unix.Kill(0, unix.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(stopDelay):
	}
}

// resume takes the terminal back once the job is in the foreground.
func (t *Terminal) resume(continued <-chan os.Signal) {
	for !inForeground() { // After `bg`, stop again; after `kill %1`, let the process leave.
		select {
		case <-t.closing:
			return
		case <-time.After(stopDelay):
		}
		if !inForeground() {
			t.stopProcess(continued)
		}
	}
	select {
	case <-continued:
	default:
	}
	t.Resize(localSize())
	if err := t.engage(); err != nil {
		select {
		case t.events <- tcell.NewEventError(err):
		case <-t.closing:
		}
	}
}

// inForeground is also true of a terminal that has hung up, so that using it fails rather than waits.
func inForeground() bool {
	owner, err := unix.IoctlGetInt(unix.Stdin, unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0)
	return err != nil || owner == own
}
