//go:build linux && alsa

package device

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ALSA prints from C, so only a parent process can see whether it did.
func TestAMissingALSADevicePrintsNothing(t *testing.T) {
	if os.Getenv("KNELL_ALSA_CHILD") != "" {
		require.ErrorIs(t, start(t, New(Options{})).wait(t), errNoDevice)
		return
	}
	config := filepath.Join(t.TempDir(), "alsa.conf")
	require.NoError(t, os.WriteFile(config, nil, 0o600))
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "KNELL_ALSA_CHILD=1", "ALSA_CONFIG_PATH="+config)
	printed, err := child.CombinedOutput()
	require.NoError(t, err, "%s", printed)
	assert.Equal(t, "PASS\n", string(printed))
}
