package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"

	"knell/internal/store"
)

// A reel is compressed takes, one after another. Each has a label of little-endian
// words in front: a checksum of all that follows it in the take, the depth, the
// number of frames, and its size before and after compression.
const labelSize = 5 * 4

// Compress returns takes as a reel. Reels can be joined end to end.
func Compress(takes []Take) []byte {
	if len(takes) == 0 {
		return nil
	}
	var reel bytes.Buffer
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // The level is valid.
	for _, take := range takes {
		start := reel.Len()
		reel.Write(make([]byte, labelSize))
		compressor.Reset(&reel)
		_, _ = compressor.Write(take.Data) // A Buffer takes all.
		_ = compressor.Close()
		whole := reel.Bytes()[start:]
		for i, n := range [...]int{take.Depth, take.Frames, len(take.Data), len(whole) - labelSize} {
			binary.LittleEndian.PutUint32(whole[4+4*i:], uint32(n))
		}
		binary.LittleEndian.PutUint32(whole, crc32.ChecksumIEEE(whole[4:]))
	}
	return reel.Bytes()
}

// packed is a take on a reel.
type packed struct {
	depth, frames, size int
	whole               []byte // with its label
}

// nextTake reads the take at the start of a reel.
func nextTake(reel []byte) (p packed, ok bool) {
	if len(reel) < labelSize {
		return p, false
	}
	label := func(i int) uint32 { return binary.LittleEndian.Uint32(reel[4*i:]) }
	const deepest = 1000
	if label(1) > deepest || label(2)-1 >= takeFrames || label(3) > largestTake || label(4) > uint32(len(reel)-labelSize) {
		return p, false
	}
	p = packed{int(label(1)), int(label(2)), int(label(3)), reel[:labelSize+label(4)]}
	return p, label(0) == crc32.ChecksumIEEE(p.whole[4:])
}

// Salvage returns the takes of a reel that are undamaged.
func Salvage(reel []byte) []byte {
	sound := slices.Grow([]byte(nil), len(reel))
	for len(reel) > 0 {
		p, ok := nextTake(reel)
		if !ok {
			reel = reel[1:]
			continue
		}
		sound, reel = append(sound, p.whole...), reel[len(p.whole):]
	}
	return sound
}

func (p packed) expand() ([]byte, error) {
	data := make([]byte, p.size)
	if _, err := io.ReadFull(flate.NewReader(bytes.NewReader(p.whole[labelSize:])), data); err != nil {
		return nil, store.ErrDamaged
	}
	return data, nil
}
