//go:build linux || darwin

package backup

import "golang.org/x/sys/unix"

// freeSpace returns how many bytes may yet be written on a folder's disk.
func freeSpace(folder string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return disk.Bavail * uint64(disk.Bsize), err
}
