package main

import (
	"errors"
	"net"
	"os/exec"
	"path/filepath"
	"time"

	"knell/internal/ptytest"
)

// openSSH is a player who uses the real client, with its default algorithms.
type openSSH struct {
	name string
	args []string
}

func newOpenSSH(h *host, name string) (openSSH, error) {
	ip, port, _ := net.SplitHostPort(h.address)
	args := append(ptytest.SSHOptions(h.folder, port, name), "-tt", name+"@"+ip, "play")
	return openSSH{name, args}, ptytest.MakeKey(filepath.Join(h.folder, name))
}

// connect returns how long it takes from starting ssh to a playable screen, and then saves and quits.
func (o openSSH) connect() (time.Duration, error) {
	c := &client{name: o.name, screen: newScreen(), gone: make(chan struct{})}
	ssh := exec.Command("ssh", o.args...)
	ssh.Env, ssh.Stdout = []string{"TERM=xterm-256color"}, c.screen
	keyboard, err := ssh.StdinPipe()
	began := time.Now()
	if err = errors.Join(err, ssh.Start()); err != nil {
		return 0, err
	}
	go func() {
		defer close(c.gone)
		_ = ssh.Wait() // An early end is await's to report.
	}()
	if _, err := c.await(sight.playable); err != nil {
		return 0, errors.Join(err, ssh.Process.Kill())
	}
	took := time.Since(began)
	_, err = keyboard.Write([]byte{'S'})
	<-c.gone
	return took, err
}
