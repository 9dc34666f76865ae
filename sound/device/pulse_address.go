//go:build linux && !alsa

package device

import (
	"cmp"
	"context"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const pulsePort = "4713"

// pulseAddress is where a sound server may be listening, as net.Dial takes it.
type pulseAddress struct{ network, address string }

// dialPulse connects to the first server that answers.
func dialPulse(ctx context.Context, timeout time.Duration) (net.Conn, error) {
	dialer := net.Dialer{Timeout: timeout}
	for _, a := range pulseAddresses() {
		if conn, err := dialer.DialContext(ctx, a.network, a.address); err == nil {
			return conn, nil
		}
	}
	return nil, errNoServer
}

// pulseAddresses reads the environment as PulseAudio's own clients do.
func pulseAddresses() (addresses []pulseAddress) {
	entries := strings.Fields(os.Getenv("PULSE_SERVER"))
	if len(entries) == 0 {
		folder := cmp.Or(os.Getenv("PULSE_RUNTIME_PATH"), filepath.Join("/", os.Getenv("XDG_RUNTIME_DIR"), "pulse"))
		return []pulseAddress{{"unix", filepath.Join(folder, "native")}}
	}
	for _, entry := range entries {
		if machine, rest, ok := strings.Cut(entry, "}"); ok && strings.HasPrefix(machine, "{") {
			if entry = rest; !isThisMachine(machine[1:]) {
				continue
			}
		}
		addresses = append(addresses, parsePulseAddress(entry))
	}
	return addresses
}

func isThisMachine(name string) bool {
	id, _ := os.ReadFile("/etc/machine-id")
	host, _ := os.Hostname()
	return name == strings.TrimSpace(string(id)) || name == host
}

func parsePulseAddress(entry string) pulseAddress {
	network, address, _ := strings.Cut(entry, ":")
	switch {
	case strings.HasPrefix(entry, "/"):
		return pulseAddress{"unix", entry}
	case network == "unix":
		return pulseAddress{network, address}
	case network != "tcp" && network != "tcp4" && network != "tcp6":
		network, address = "tcp", entry
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), pulsePort)
	}
	return pulseAddress{network, address}
}
