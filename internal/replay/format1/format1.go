// Package format1 reads the chunks of the first release's replays, whose fields have
// places rather than names, and whose messages are sentences. The layout is frozen:
// this changes only to follow the types that it fills.
package format1

import (
	"math"
	"slices"

	"knell/game/view"
	"knell/internal/store"
	"knell/levels/grid"
)

// largestWork limits the bytes of a chunk's changed sections, in full.
const largestWork = 2 << 20

// Frame is one turn.
type Frame struct {
	Command   view.Command
	Hash      uint32
	View      *view.View
	Events    []view.Event // only those that make a sound or an animation
	Sentences []Phrase
}

// Phrase is part of a message.
type Phrase struct {
	Text string
	Tone string // plain, faint, strong, good, warning, bad, heard, time, loot or accent
}

// Reader reads one chunk.
type Reader struct {
	input
	view  view.View
	parts [len(sections)][]byte // each section as it last was
	work  int
}

// NewReader returns a Reader of a chunk that has been expanded.
func NewReader(data []byte) *Reader {
	r := &Reader{input: input{data: data, mentions: &mentions{}}}
	// A chunk opens with the turn and text of some earlier messages, which the chunks before it have too.
	list(&r.input, new([][]Phrase), func(in *input, message *[]Phrase) {
		in.ints(new(int))
		list(in, message, (*input).phrase)
	})
	return r
}

// Next returns the next frame, whose View is good until the next call.
func (r *Reader) Next() (Frame, error) {
	// Each section that has changed is its number, the lengths that it shares at each end with the last, and what lies between.
	for n := r.size(len(sections)); n > 0; n = r.size(len(sections)) {
		was := r.parts[n-1]
		head := r.size(len(was))
		tail := r.size(len(was) - head)
		now := slices.Replace(was, head, len(was)-tail, r.bytes(largestWork)...)
		if r.parts[n-1], r.work = now, r.work+len(now); r.require(r.work <= largestWork) {
			section := input{data: now, mentions: r.mentions}
			sections[n-1](&section, &r.view)
			r.require(!section.failed && len(section.data) == 0)
		}
	}
	r.mapChanges(&r.view.Map)
	f := Frame{View: &r.view, Command: r.command(r.view.Hero.At)}
	word(&r.input, &f.Hash)
	list(&r.input, &f.Events, (*input).event)
	if list(&r.input, &f.Sentences, (*input).phrase); r.failed {
		return f, store.ErrDamaged
	}
	return f, nil
}

// mapChanges reads each tile's distance from the last, and the tile. A distance of 0 ends them.
func (in *input) mapChanges(m *grid.Map) {
	for last, gap := -1, in.size(grid.Area); gap > 0; gap = in.size(grid.Area - 1 - last) {
		last += gap
		tile, cloudy := grid.Tile{Terrain: in.terrain()}, false
		if in.bools(&tile.Dark, &cloudy); cloudy {
			tile.Cloud, tile.Life = in.cloud(), uint8(in.size(math.MaxUint8))
		}
		m[last] = tile
	}
}

// command has its tile as a step from the hero's new one.
func (in *input) command(hero grid.Point) (c view.Command) {
	text(in, &c.Verb)
	var aimed, timed bool
	if in.bools(&aimed, &timed); aimed {
		in.ints(&c.At.X, &c.At.Y)
		c.At = c.At.Add(hero)
	}
	if in.ints(&c.Slot); timed {
		word(in, &c.Job)
		word(in, &c.Other)
	}
	return c
}

func (in *input) event(e *view.Event) {
	e.Kind = listed(in, view.Sounded, view.SoundStopped, view.Arrived, view.Tolled, view.Flew, view.Landed, view.Exploded, view.Smashed)
	switch e.Kind {
	case view.Sounded, view.SoundStopped:
		text(in, &e.Sound)
		in.ints(&e.Volume, &e.Pan)
	case view.Arrived, view.Tolled:
	default:
		list(in, &e.Tiles, (*input).tile)
		e.Move = in.move()
		in.item(&e.Item)
	}
}

func (in *input) phrase(p *Phrase) {
	p.Tone = listed(in, "plain", "faint", "strong", "good", "warning", "bad", "heard", "time", "loot", "accent")
	p.Text = in.prose()
}
