package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// host is a server in a process of its own.
type host struct {
	process              *exec.Cmd
	folder               string
	address, fingerprint string
}

// startHost leaves every limit at its default but those on the number of clients.
func startHost(binary string, clients int) (*host, error) {
	folder, err := os.MkdirTemp("", "knell-load")
	if err != nil {
		return nil, err
	}
	room := strconv.Itoa(clients)
	h := &host{folder: folder, process: exec.Command(binary, "serve", "--listen", "127.0.0.1:0",
		"--data-dir", filepath.Join(folder, "data"), "--debug-log", filepath.Join(folder, "log"),
		"--max-players", room, "--max-spectators", room, "--max-per-address", room)}
	h.process.Stderr = os.Stderr
	out, err := h.process.StdoutPipe()
	if err == nil {
		err = h.process.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	if _, err := fmt.Fscanf(bufio.NewReader(out), "Knell is listening on %s\nIts host key is %s\n", &h.address, &h.fingerprint); err != nil {
		return nil, errors.Join(fmt.Errorf("the server did not start: %w", err), h.stop())
	}
	return h, nil
}

func (h *host) stop() error {
	return errors.Join(h.process.Process.Signal(syscall.SIGTERM), h.process.Wait(), os.RemoveAll(h.folder))
}

// peakMemory returns the most that the server has had resident, in KiB.
func (h *host) peakMemory() (kib int, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", h.process.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(rest, &kib)
	return kib, err
}
