package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
)

// Seal puts a line in front of some contents, with their kind and checksum. This
// line is the same in every format, so damage is never mistaken for a new one.
func Seal(kind string, contents []byte) []byte { return append(sealOf(kind, contents), contents...) }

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

func sealOf(kind string, contents []byte) []byte {
	return fmt.Appendf(nil, "knell %s %d %08x\n", kind, len(contents), crc32.ChecksumIEEE(contents))
}
