//go:build darwin || windows

package device

// prepareDriver has nothing to do where the system's own driver is used.
func prepareDriver() bool { return true }
