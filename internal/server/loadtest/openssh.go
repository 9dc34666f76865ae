package main

import (
	"errors"
	"net"
	"os/exec"
	"path/filepath"
	"time"
)

// openSSH is a player who uses the real client, with its default algorithms.
type openSSH struct {
	name string
	args []string
}

func newOpenSSH(h *host, name string) (openSSH, error) {
	ip, port, _ := net.SplitHostPort(h.address)
	key := filepath.Join(h.folder, name)
	return openSSH{name, []string{
		"-tt", "-F", "none", "-i", key, "-p", port, "-o", "IdentitiesOnly=yes", "-o", "BatchMode=yes",
		"-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=" + filepath.Join(h.folder, "known_hosts"),
		name + "@" + ip, "play",
	}}, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Run()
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
