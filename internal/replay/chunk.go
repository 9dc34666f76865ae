package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"iter"

	"knell/internal/store"
)

// A chunk ends at whichever of these it reaches first. That bounds the time of a seek, and the memory of a run.
const (
	chunkFrames = 512
	chunkBytes  = 128 << 10
	chunkCost   = 8 << 20 // as a patch.Encoder counts it
)

// What a chunk may be before it is refused: the above, with room for one vast frame.
const (
	largestChunk = 1 << 20
	largestCost  = 16 << 20
	deepest      = 1000
)

// Chunk is some frames of one floor, not yet compressed. A run that spans an upgrade has chunks of more than one Format.
type Chunk struct {
	Format int    `json:"format"`
	Depth  int    `json:"depth"`
	Frames int    `json:"frames"`
	Data   []byte `json:"-"`
}

// Valid reports whether a chunk's figures are within the limits.
func (c Chunk) Valid() bool {
	return c.Format >= 1 && c.Format <= Format && c.Depth >= 0 && c.Depth <= deepest && c.Frames >= 1 && c.Frames <= chunkFrames && len(c.Data) <= largestChunk
}

// label goes in front of each compressed chunk, little-endian.
type label struct {
	Checksum                 uint32 // of all that follows it in the chunk
	Depth, FormatsAfterFirst uint16
	Frames, Size, Compressed uint32
}

const labelSize = 20

// Compress returns chunks as they are stored. What it returns can be joined end to end.
func Compress(chunks []Chunk) (stored []byte) {
	if len(chunks) == 0 {
		return nil
	}
	var body bytes.Buffer
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // The level is valid.
	for _, c := range chunks {
		body.Reset()
		compressor.Reset(&body)
		_, _ = compressor.Write(c.Data) // A Buffer takes all.
		_ = compressor.Close()
		whole, _ := binary.Append(nil, binary.LittleEndian, label{
			0, uint16(c.Depth), uint16(c.Format - 1), uint32(c.Frames), uint32(len(c.Data)), uint32(body.Len()),
		})
		whole = append(whole, body.Bytes()...)
		binary.LittleEndian.PutUint32(whole, crc32.ChecksumIEEE(whole[4:]))
		stored = append(stored, whole...)
	}
	return stored
}

// compressed is a chunk as it is stored.
type compressed struct {
	Chunk        // without its Data
	size  int    // of that
	whole []byte // with its label
}

// firstChunk reads the chunk at the start of some.
func firstChunk(stored []byte) (c compressed, ok bool) {
	var l label
	if _, err := binary.Decode(stored, binary.LittleEndian, &l); err != nil {
		return c, false
	}
	c = compressed{Chunk: Chunk{Format: int(l.FormatsAfterFirst) + 1, Depth: int(l.Depth), Frames: int(l.Frames)}, size: int(l.Size)}
	if !c.Valid() || l.Size > largestChunk || l.Compressed > uint32(len(stored)-labelSize) {
		return c, false
	}
	c.whole = stored[:labelSize+l.Compressed]
	return c, l.Checksum == crc32.ChecksumIEEE(c.whole[4:])
}

// intact yields the chunks that are not damaged.
func intact(stored []byte) iter.Seq[compressed] {
	return func(yield func(compressed) bool) {
		for rest := stored; len(rest) > 0; {
			c, ok := firstChunk(rest)
			switch {
			case !ok:
				rest = rest[1:]
			case yield(c):
				rest = rest[len(c.whole):]
			default:
				return
			}
		}
	}
}

// Salvage returns the stored chunks that are not damaged, and counts their frames.
func Salvage(stored []byte) (sound []byte, frames int) {
	for c := range intact(stored) {
		sound, frames = append(sound, c.whole...), frames+c.Frames
	}
	return sound, frames
}

func (c compressed) expand() (Chunk, error) {
	c.Data = make([]byte, c.size)
	if _, err := io.ReadFull(flate.NewReader(bytes.NewReader(c.whole[labelSize:])), c.Data); err != nil {
		return Chunk{}, store.ErrDamaged
	}
	return c.Chunk, nil
}

// Frames yields all that can be read of a run in progress: its stored chunks, then the rest. Each frame is good until the next.
func Frames(stored []byte, rest []Chunk) iter.Seq[*Frame] {
	return func(yield func(*Frame) bool) {
		for c := range intact(stored) {
			if chunk, err := c.expand(); err == nil && !chunk.each(yield) {
				return
			}
		}
		for _, chunk := range rest {
			if !chunk.each(yield) {
				return
			}
		}
	}
}

// each yields frames up to any that is damaged, and reports whether more are wanted.
func (c Chunk) each(yield func(*Frame) bool) bool {
	next := c.reader()
	for range c.Frames {
		f, err := next()
		if err != nil {
			break
		}
		if !yield(&f) {
			return false
		}
	}
	return true
}
