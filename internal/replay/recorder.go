package replay

import (
	"slices"

	"knell/internal/replay/patch"
)

// Recorder turns frames into chunks. The zero value is at the start of a run.
type Recorder struct {
	chunks  []Chunk
	encoder *patch.Encoder[storedFrame] // of the last chunk, if more may be added to that
}

// Resume returns a Recorder that goes on after the chunk that another had open.
func Resume(last Chunk) *Recorder { return &Recorder{chunks: []Chunk{last}} }

// Record adds a frame, and keeps nothing of it that may change.
func (r *Recorder) Record(f Frame) {
	if !r.hasRoom(f.View.Depth) {
		r.chunks, r.encoder = append(r.chunks, Chunk{Format: Format, Depth: f.View.Depth}), schema.NewEncoder()
	}
	last := &r.chunks[len(r.chunks)-1]
	last.Data = r.encoder.Append(last.Data, &storedFrame{f.Command, f.Hash, *f.View, f.Events})
	last.Frames++
}

func (r *Recorder) hasRoom(depth int) bool {
	if r.encoder == nil {
		return false
	}
	last := &r.chunks[len(r.chunks)-1]
	return last.Depth == depth && last.Frames < chunkFrames && len(last.Data) < chunkBytes && r.encoder.Cost() < chunkCost
}

// Chunks returns those that are held, oldest first. All but the last are complete.
// Later frames do not change what it returns.
func (r *Recorder) Chunks() []Chunk { return slices.Clone(r.chunks) }

// Forget lets go of the oldest chunks, once they are kept elsewhere. The last must stay.
func (r *Recorder) Forget(chunks int) { r.chunks = slices.Delete(r.chunks, 0, chunks) }
