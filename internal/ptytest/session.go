//go:build unix

package ptytest

import (
	"cmp"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// Session is a program running on a pseudo-terminal. It is killed when the test ends.
type Session struct {
	*Screen
	Home string

	cmd    *exec.Cmd
	master *os.File
	fd     int
	cooked *term.State
	ended  chan struct{} // The program has exited, and all its output is on the screen.
}

// Start runs a program on a new pseudo-terminal, as its session leader.
func Start(tb testing.TB, program string, options Options) *Session {
	tb.Helper()
	width, height := cmp.Or(options.Width, 80), cmp.Or(options.Height, 24)
	cmd := command(tb.Context(), tb, program, options)
	s := &Session{Screen: NewScreen(tb, width, height), Home: cmd.Dir, cmd: cmd, ended: make(chan struct{})}

	slave := s.openPty()
	defer slave.Close()
	s.SetWindow(width, height)
	s.cooked = s.termios()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = slave, slave, slave
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	require.NoError(tb, cmd.Start())

	go func() {
		defer close(s.ended)
		_, _ = io.Copy(s.Screen, s.master)
		_ = cmd.Wait()
	}()
	tb.Cleanup(func() {
		s.HangUp()
		<-s.ended
	})
	return s
}

// openPty makes the master non-blocking, so that closing it interrupts a read and really hangs up.
func (s *Session) openPty() (slave *os.File) {
	master, slave, err := pty.Open()
	require.NoError(s.t, err)
	defer master.Close()
	s.fd, err = unix.FcntlInt(master.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	require.NoError(s.t, err)
	require.NoError(s.t, unix.SetNonblock(s.fd, true))
	s.master = os.NewFile(uintptr(s.fd), "pty")
	return slave
}

func (s *Session) termios() *term.State {
	state, err := term.GetState(s.fd)
	require.NoError(s.t, err)
	return state
}

// Type sends keys, all in one write.
func (s *Session) Type(keys string) {
	s.t.Helper()
	require.NoError(s.t, s.master.SetWriteDeadline(time.Now().Add(Patience)))
	_, err := s.master.WriteString(keys)
	require.NoError(s.t, err, s.Text())
}

// Resize changes the size of the screen and tells the program.
func (s *Session) Resize(width, height int) {
	s.Screen.Resize(width, height)
	s.SetWindow(width, height)
}

// SetWindow tells the program a size, true or not.
func (s *Session) SetWindow(width, height int) {
	size := unix.Winsize{Col: uint16(width), Row: uint16(height)}
	require.NoError(s.t, unix.IoctlSetWinsize(s.fd, unix.TIOCSWINSZ, &size))
}

// Signal sends the program a signal.
func (s *Session) Signal(signal os.Signal) { require.NoError(s.t, s.cmd.Process.Signal(signal)) }

// HangUp closes the terminal, as closing its window would.
func (s *Session) HangUp() { _ = s.master.Close() }

// Wait waits for the program to end, and returns its exit code: -1 if a signal killed it.
func (s *Session) Wait() int {
	s.t.Helper()
	select {
	case <-s.ended:
	case <-time.After(Patience):
		s.t.Fatalf("the program did not end:\n%s", s.Text())
	}
	return s.cmd.ProcessState.ExitCode()
}

// AssertRestored checks that the line's settings and the screen's modes are as they were before the program started.
func (s *Session) AssertRestored() {
	s.t.Helper()
	assert.Equal(s.t, s.cooked, s.termios(), "termios")
	assert.Empty(s.t, s.ChangedModes(), "private modes")
}
