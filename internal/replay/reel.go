package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"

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
	checksum, depth, frames, size, compressed := label(0), label(1), label(2), label(3), label(4)
	const deepest = 1000
	if depth > deepest || frames == 0 || frames > takeFrames || size > largestTake || compressed > uint32(len(reel)-labelSize) {
		return p, false
	}
	p = packed{int(depth), int(frames), int(size), reel[:labelSize+compressed]}
	return p, checksum == crc32.ChecksumIEEE(p.whole[4:])
}

// Salvage closes up the undamaged takes of a reel, in place, and returns them.
func Salvage(reel []byte) []byte {
	intact := reel[:0]
	for len(reel) > 0 {
		p, ok := nextTake(reel)
		if !ok {
			reel = reel[1:]
			continue
		}
		intact, reel = append(intact, p.whole...), reel[len(p.whole):]
	}
	return intact
}

func (p packed) expand() ([]byte, error) {
	data := make([]byte, p.size)
	if _, err := io.ReadFull(flate.NewReader(bytes.NewReader(p.whole[labelSize:])), data); err != nil {
		return nil, store.ErrDamaged
	}
	return data, nil
}
