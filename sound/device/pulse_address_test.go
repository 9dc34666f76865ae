//go:build linux && !alsa

package device

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/pulsetest"
)

func TestEachFormOfAServersAddress(t *testing.T) {
	host, err := os.Hostname()
	require.NoError(t, err)
	t.Setenv("PULSE_SERVER", "/a  unix:/b {"+host+"}unix:/c {elsewhere}unix:/d den tcp:den:9 tcp4:den tcp6:[::1]")
	assert.Equal(t, []pulseAddress{
		{"unix", "/a"}, {"unix", "/b"}, {"unix", "/c"},
		{"tcp", "den:4713"}, {"tcp", "den:9"}, {"tcp4", "den:4713"}, {"tcp6", "[::1]:4713"},
	}, pulseAddresses())
}

func TestTheServerIsFoundWhereTheEnvironmentSays(t *testing.T) {
	pulsetest.Start(t).Setenv(t)
	socket, empty := strings.TrimPrefix(os.Getenv("PULSE_SERVER"), "unix:"), t.TempDir()
	for name, c := range map[string]struct{ server, runtime string }{
		"a list":             {"unix:" + filepath.Join(empty, "native") + " " + socket, empty},
		"PULSE_RUNTIME_PATH": {"", filepath.Dir(socket)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("XDG_RUNTIME_DIR", empty)
			t.Setenv("PULSE_SERVER", c.server)
			t.Setenv("PULSE_RUNTIME_PATH", c.runtime)
			d := New(Options{})
			d.timeout = longWait
			start(t, d)
			assert.NoError(t, d.Ready(t.Context()))
		})
	}
}
