package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
)

// Seal joins some contents, and puts a line in front with their kind and checksum. This
// line is the same in every format, so damage is never mistaken for a new one.
func Seal(kind string, parts ...[]byte) []byte {
	return slices.Concat(append([][]byte{sealOf(kind, parts...)}, parts...)...)
}

// Unseal checks what Seal made, and returns the contents.
func Unseal(kind string, data []byte) ([]byte, error) {
	line, contents, _ := bytes.Cut(data, []byte("\n"))
	switch {
	case len(data) == 0:
		return nil, fmt.Errorf("%w: it is empty", ErrDamaged)
	case !bytes.HasPrefix(line, []byte("knell "+kind+" ")):
		return nil, fmt.Errorf("it is not a Knell %s, or %w", kind, ErrDamaged)
	case !bytes.HasPrefix(data, sealOf(kind, contents)):
		return nil, ErrDamaged
	}
	return contents, nil
}

func sealOf(kind string, parts ...[]byte) []byte {
	size, checksum := 0, uint32(0)
	for _, part := range parts {
		size, checksum = size+len(part), crc32.Update(checksum, crc32.IEEETable, part)
	}
	return fmt.Appendf(nil, "knell %s %d %08x\n", kind, size, checksum)
}
