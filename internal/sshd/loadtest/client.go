package main

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	// patience is how long a client waits for a frame before it counts as dropped.
	patience = 30 * time.Second
	// brisk is the fastest typing that the game does not take for a held key.
	brisk = 125 * time.Millisecond
)

// client is a terminal at the end of an SSH connection.
type client struct {
	name    string
	screen  *screen
	gone    chan struct{}
	conn    *ssh.Client
	press   func(key byte) error
	heading int
	baulked bool // the last key took no turn: what looked like a monster was a label
}

// connect logs in with a new key, and waits until a command shows a game.
func connect(h *host, name, command string) (*client, error) {
	_, key, _ := ed25519.GenerateKey(nil) // Neither of these can fail for such a key.
	signer, _ := ssh.NewSignerFromKey(key)
	conn, err := ssh.Dial("tcp", h.address, &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{ssh.PublicKeys(signer)},
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			if ssh.FingerprintSHA256(key) != h.fingerprint {
				return errors.New("the host key is not the one that was announced")
			}
			return nil
		},
	})
	if err != nil {
		return nil, err
	}
	c := &client{name: name, screen: newScreen(), gone: make(chan struct{}), conn: conn}
	if err := c.start(command); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return c, nil
}

func (c *client) start(command string) error {
	session, err := c.conn.NewSession()
	if err != nil {
		return err
	}
	session.Stdout = c.screen
	keyboard, err := session.StdinPipe()
	if err = errors.Join(err, session.RequestPty("xterm-256color", height, width, nil), session.Start(command)); err != nil {
		return err
	}
	c.press = func(key byte) error {
		_, err := keyboard.Write([]byte{key})
		return err
	}
	go func() {
		defer close(c.gone)
		_ = session.Wait() // Any end is too soon.
	}()
	_, err = c.await(sight.playable)
	return err
}

func (c *client) await(done func(sight) bool) (sight, error) {
	for deadline := time.After(patience); ; {
		if now := c.screen.look(); done(now) {
			return now, nil
		}
		select {
		case <-c.screen.changed:
		case <-c.gone:
			return sight{}, c.failure("was dropped")
		case <-deadline:
			return sight{}, c.failure("got no answer")
		}
	}
}

func (c *client) failure(what string) error { return fmt.Errorf("%s %s:\n%s", c.name, what, c.screen) }

// play times each key until the frame that answers it, and not one that only animates.
func (c *client) play(keys int, pace time.Duration) (r result, err error) {
	beat := time.NewTicker(pace)
	defer beat.Stop()
	for range keys {
		<-beat.C
		before := c.screen.look()
		key, pressed := c.choose(before), time.Now()
		if c.press(key) != nil {
			return r, c.failure("was dropped")
		}
		after, err := c.await(func(now sight) bool { return now.changes != before.changes })
		if err != nil {
			return r, fmt.Errorf("after the key %q, %w", key, err)
		}
		r.waits = append(r.waits, time.Since(pressed))
		if c.baulked = after.turn <= before.turn; !c.baulked {
			r.turns++
		}
	}
	return r, nil
}

// choose fights what is adjacent, and otherwise walks on until something is in the way. After a death it starts again.
func (c *client) choose(s sight) byte {
	const keys = "kulnjbhy"
	steps := [len(keys)]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
	switch {
	case s.asking:
		return '!'
	case s.over || s.turn < 0:
		return '\r'
	}
	for i, step := range steps {
		if glyph := s.near(step) | 0x20; 'a' <= glyph && glyph <= 'z' && !c.baulked {
			return keys[i]
		}
	}
	headings := rand.Perm(len(keys))
	if !c.baulked {
		headings = append([]int{c.heading}, headings...)
	}
	for _, heading := range headings {
		if glyph := s.near(steps[heading]); glyph == '.' || glyph == '+' || glyph == '\'' {
			c.heading = heading
			return keys[heading]
		}
	}
	return '.'
}
