package data

import (
	"errors"
	"fmt"
	"net"
	"os"
	"time"
)

// A host's command waits this long for the server, and looks this often.
const (
	serverPatience = 30 * time.Second
	retryDelay     = 25 * time.Millisecond
)

// PublishAddress tells a host's commands where the server listens. The server looks for
// their changes after every new connection, so it needs neither a second socket nor to poll.
func (d *Dir) PublishAddress(address string) error {
	return d.Folder.Write(addressFile, []byte(address))
}

// tellServer has a change that has been made take effect. If a server is running, it also
// waits until check, if there is one, is content.
func (d *Dir) tellServer(change string, check func() error) error {
	told := false
	for deadline := time.Now().Add(serverPatience); ; time.Sleep(retryDelay) {
		alone, err := d.lock.TryLock()
		if alone {
			return errors.Join(d.PurgeDeleted(), d.lock.Unlock())
		}
		if err == nil && !told { // This fails while a server is starting or stopping.
			err = d.connect()
			told = err == nil
		}
		if err == nil && check != nil {
			err = check()
		}
		if err == nil {
			return nil
		} else if time.Now().After(deadline) {
			return fmt.Errorf("%s, but the running server has not acted on that: %w", change, err)
		}
	}
}

func (d *Dir) connect() error {
	address, err := os.ReadFile(d.Folder.Path(addressFile))
	if err != nil {
		return err
	}
	conn, err := net.DialTimeout("tcp", string(address), serverPatience)
	if err != nil {
		return err
	}
	return conn.Close()
}
