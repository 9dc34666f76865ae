package format1

import (
	"encoding/binary"

	"knell/game/save"
	"knell/game/view"
	"knell/levels/grid"
)

// The limits of single values.
const (
	longestText   = 2048
	longestList   = 4096
	largestNumber = 1 << 30
	mostStatuses  = 32
	mostMentions  = 4 * longestList // in one table
)

// input reads values. After a fault it reads zeros, so that its callers need not stop.
type input struct {
	data   []byte
	failed bool
	*mentions
}

// mentions is what a chunk has defined so far.
type mentions struct {
	texts    []string
	moves    []*view.Move
	kinds    []*view.Kind
	monsters []*view.MonsterKind
	items    []*view.ItemKind
	traps    []*view.TrapKind
}

// require marks the input as damaged unless something holds, and reports whether it does.
func (in *input) require(holds bool) bool {
	if !holds {
		in.failed, in.data = true, nil
	}
	return holds
}

// size reads a number no greater than most.
func (in *input) size(most int) int {
	n, length := binary.Uvarint(in.data)
	if !in.require(length > 0 && n <= uint64(most)) {
		return 0
	}
	in.data = in.data[length:]
	return int(n)
}

// bytes reads at most so many, which stay part of the input.
func (in *input) bytes(most int) (data []byte) {
	if n := in.size(most); in.require(n <= len(in.data)) {
		data, in.data = in.data[:n:n], in.data[n:]
	}
	return data
}

// ints reads signed numbers, which are in zigzag order (0, -1, 1, -2).
func (in *input) ints(numbers ...*int) {
	for _, p := range numbers {
		folded := in.size(largestNumber)
		*p = folded>>1 ^ -(folded & 1)
	}
}

func (in *input) bools(flags ...*bool) {
	bits := in.size(1<<len(flags) - 1)
	for i, p := range flags {
		*p = bits>>i&1 != 0
	}
}

// word reads four bytes: a hash or an ID.
func word[T ~uint32](in *input, p *T) {
	if in.require(len(in.data) >= 4) {
		*p, in.data = T(binary.LittleEndian.Uint32(in.data)), in.data[4:]
	}
}

func (in *input) tile(p *grid.Point) { *p = grid.PointAt(in.size(grid.Area - 1)) }

// list reads into a new slice, which grows only as its elements arrive.
func list[S ~[]T, T any](in *input, p *S, each func(*input, *T)) {
	*p = nil
	for i, n := 0, in.size(longestList); i < n && !in.failed; i++ {
		var zero T
		*p = append(*p, zero)
		each(in, &(*p)[i])
	}
}

// mention reads a value that is defined the first time, and after that is a number from 1. The zero value is 0.
func mention[T any](in *input, table *[]T, define func() T) (value T) {
	switch n := in.size(min(len(*table)+1, mostMentions)); {
	case n > len(*table):
		value = define()
		*table = append(*table, value)
	case n > 0:
		value = (*table)[n-1]
	}
	return value
}

// shared reads a pointer to something that never changes, such as a kind.
func shared[T any](in *input, table *[]*T, fields func(*input, *T)) *T {
	return mention(in, table, func() *T {
		value := new(T)
		fields(in, value)
		return value
	})
}

// prose reads text that was unlikely to come again.
func (in *input) prose() string { return view.Printable(string(in.bytes(longestText))) }

func text[T ~string](in *input, p *T) { *p = T(mention(in, &in.texts, in.prose)) }

func (in *input) strings(texts ...*string) {
	for _, p := range texts {
		text(in, p)
	}
}

// named reads a value by its permanent ID. One that has since gone reads as fallback.
func named[T interface {
	~uint8
	String() string
}](in *input, end, fallback T) T {
	if value, ok := save.Find(mention(in, &in.texts, in.prose), end); ok {
		return value
	}
	return fallback
}

// listed reads a value by its place in a list.
func listed[T any](in *input, values ...T) T { return values[in.size(len(values)-1)] }
