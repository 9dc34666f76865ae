package replay

import (
	"bytes"
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// A take ends at whichever of these it reaches first. That bounds the time of a
// seek, and the memory of a run.
const (
	takeFrames = 512
	takeBytes  = 96 << 10
	takeWork   = 1 << 20 // the bytes of its changed sections, in full
)

// What a take may be before it is refused: the above, with room for one vast frame.
const (
	largestTake = 1 << 20
	largestWork = 2 << 20
)

// essential has a bit for each section of format 1, all of which a take opens with. Older takes lack any that come later.
const essential = 1<<11 - 1

// recapLength is how many earlier messages a take opens with, for a log after a seek.
const recapLength = 20

// takeCoder writes or reads one take, a frame at a time.
type takeCoder struct {
	coder
	parts  [len(sections)][]byte // each section as it last was
	frames int
	work   int // as takeWork counts it
	// inner codes the sections. It is a field so that it is not allocated for each.
	inner coder
}

func (t *takeCoder) open(reading bool, data []byte, recap *[]Message) {
	terms := &glossary{}
	*t = takeCoder{coder: coder{reading: reading, data: data, glossary: terms}, inner: coder{reading: reading, glossary: terms}}
	list(&t.coder, recap, (*coder).message)
}

// write adds a frame. Each section that has changed is written as its number, the
// lengths that it shares at each end with the last, and what lies between.
func (t *takeCoder) write(f *Frame, shown *grid.Map) {
	for i, section := range sections {
		t.inner.data = t.inner.data[:0]
		section(&t.inner, f.View)
		was, now := t.parts[i], t.inner.data
		if t.frames > 0 && bytes.Equal(was, now) {
			continue
		}
		head, tail := sharedEnds(was, now)
		t.size(i+1, 0)
		t.size(head, 0)
		t.size(tail, 0)
		t.bytes(now[head:len(now)-tail], 0)
		t.parts[i], t.work = append(was[:0], now...), t.work+len(now)
	}
	t.size(0, 0)
	t.tiles(shown, &f.View.Map)
	t.news(f)
	t.frames++
}

func sharedEnds(a, b []byte) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}

// read returns the next frame, whose view is v brought up to date.
func (t *takeCoder) read(v *view.View) (Frame, error) {
	changed := 0
	for n := t.size(0, len(sections)); n > 0; n = t.size(0, len(sections)) {
		was := t.parts[n-1]
		head := t.size(0, len(was))
		tail := t.size(0, len(was)-head)
		now := slices.Replace(was, head, len(was)-tail, t.bytes(nil, largestTake)...)
		t.parts[n-1], t.work, changed = now, t.work+len(now), changed|1<<(n-1)
		if t.require(t.work <= largestWork) {
			t.inner.data = now
			sections[n-1](&t.inner, v)
			t.require(t.inner.err == nil && len(t.inner.data) == 0)
		}
	}
	t.require(t.frames > 0 || changed&essential == essential)
	t.tiles(&v.Map, nil)
	f := Frame{View: v}
	t.news(&f)
	t.frames++
	return f, t.err
}

func (t *takeCoder) full() bool {
	return t.frames >= takeFrames || len(t.data) >= takeBytes || t.work >= takeWork
}
