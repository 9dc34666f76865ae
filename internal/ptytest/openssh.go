package ptytest

import (
	"os"
	"os/exec"
	"path/filepath"
)

// MakeKey makes an SSH key with no passphrase, unless the file is there already.
func MakeKey(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	return exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path).Run()
}

// SSHOptions make OpenSSH dial a port with only the named keys of a folder, ask nothing, and leave the user's own files alone.
func SSHOptions(folder, port string, keys ...string) []string {
	options := []string{
		"-F", "none", "-p", port, "-o", "IdentitiesOnly=yes", "-o", "IdentityFile=none", "-o", "BatchMode=yes",
		"-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=" + filepath.Join(folder, "known_hosts"),
	}
	for _, key := range keys {
		options = append(options, "-i", filepath.Join(folder, key))
	}
	return options
}
