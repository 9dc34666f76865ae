package replay

import (
	"encoding/binary"
	"slices"

	"knell/game/save"
	"knell/internal/store"
	"knell/levels/grid"
	"knell/ui/words"
)

// The limits of single values.
const (
	longestText   = 2048
	longestList   = 4096
	largestNumber = 1 << 30
	mostStatuses  = 32
	mostMentions  = 4 * longestList // in one table
)

// coder either writes values or reads them, so that one function states the
// layout of a type for both. Writing never changes a value: kinds are shared.
// After a fault it reads zeros, so that its callers need not stop.
type coder struct {
	reading bool
	data    []byte // written so far, or left to read
	err     error
	*glossary
}

// require marks what is being read as damaged unless something holds, and reports whether it does.
func (c *coder) require(holds bool) bool {
	if !holds && c.reading {
		c.err, c.data = store.ErrDamaged, nil
	}
	return holds
}

// size writes n, or reads a number no greater than most.
func (c *coder) size(n, most int) int {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(n))
		return n
	}
	read, length := binary.Uvarint(c.data)
	if !c.require(length > 0 && read <= uint64(most)) {
		return 0
	}
	c.data = c.data[length:]
	return int(read)
}

// bytes writes data, or reads at most so many, which stay part of the input.
func (c *coder) bytes(data []byte, most int) []byte {
	n := c.size(len(data), most)
	if !c.reading {
		c.data = append(c.data, data...)
		return data
	}
	if !c.require(n <= len(c.data)) {
		return nil
	}
	data, c.data = c.data[:n:n], c.data[n:]
	return data
}

// set stores a value that has been read. While writing it does nothing.
func set[T any](c *coder, p *T, value T) {
	if c.reading {
		*p = value
	}
}

// ints codes signed numbers in zigzag order (0, -1, 1, -2), so that small ones are short.
func (c *coder) ints(numbers ...*int) {
	for _, p := range numbers {
		n := min(max(*p, -largestNumber/2), largestNumber/2-1)
		folded := c.size(n<<1^n>>31, largestNumber)
		set(c, p, folded>>1^-(folded&1))
	}
}

func (c *coder) bools(flags ...*bool) {
	bits := 0
	for i, p := range flags {
		if *p {
			bits |= 1 << i
		}
	}
	bits = c.size(bits, 1<<len(flags)-1)
	for i, p := range flags {
		set(c, p, bits>>i&1 != 0)
	}
}

// word codes four bytes, for a hash or an ID.
func word[T ~uint32](c *coder, p *T) {
	if !c.reading {
		c.data = binary.LittleEndian.AppendUint32(c.data, uint32(*p))
	} else if c.require(len(c.data) >= 4) {
		*p, c.data = T(binary.LittleEndian.Uint32(c.data)), c.data[4:]
	}
}

func (c *coder) tile(p *grid.Point) {
	index := 0
	if grid.InBounds(*p) {
		index = grid.Index(*p)
	}
	set(c, p, grid.PointAt(c.size(index, grid.Area-1)))
}

// list reads into a new slice, which grows only as its elements arrive.
func list[S ~[]T, T any](c *coder, p *S, each func(*coder, *T)) {
	n := c.size(min(len(*p), longestList), longestList)
	set(c, p, nil)
	for i := 0; i < n && c.err == nil; i++ {
		if c.reading {
			var zero T
			*p = append(*p, zero)
		}
		each(c, &(*p)[i])
	}
}

// table numbers the values that a take has mentioned, from 1. The zero value is 0.
type table[T comparable] struct {
	numbers map[T]int // when writing
	values  []T       // when reading
}

// mention codes a value in full the first time, and after that by its number.
func (t *table[T]) mention(c *coder, p *T, define func(*T)) {
	var zero T
	if c.reading {
		switch n := c.size(0, min(len(t.values)+1, mostMentions)); {
		case n == 0:
			*p = zero
		case n <= len(t.values):
			*p = t.values[n-1]
		default:
			define(p)
			t.values = append(t.values, *p)
		}
		return
	}
	n, known := t.numbers[*p]
	if known || *p == zero {
		c.size(n, 0)
		return
	}
	if t.numbers == nil {
		t.numbers = map[T]int{}
	}
	t.numbers[*p] = c.size(len(t.numbers)+1, 0)
	define(p)
}

// shared codes a pointer to something that never changes, such as a kind.
func shared[T any](c *coder, t *table[*T], p **T, fields func(*coder, *T)) {
	t.mention(c, p, func(p **T) {
		if c.reading {
			*p = new(T)
		}
		fields(c, *p)
	})
}

// prose codes text that is unlikely to come again.
func (c *coder) prose(p *string) {
	data := c.bytes([]byte((*p)[:min(len(*p), longestText)]), longestText)
	if c.reading {
		*p = words.Printable(string(data))
	}
}

// text codes a string that may well come again.
func text[T ~string](c *coder, p *T) {
	if c.reading {
		var s string
		c.texts.mention(c, &s, c.prose)
		*p = T(s)
	} else if n, known := c.texts.numbers[string(*p)]; known {
		c.size(n, 0) // the usual case, which needs no copy on the heap
	} else {
		s := string(*p)
		c.texts.mention(c, &s, c.prose)
	}
}

// named codes a value by its permanent ID. One that has since gone reads as fallback.
func named[T interface {
	~uint8
	String() string
}](c *coder, p *T, end, fallback T) {
	id := (*p).String()
	if text(c, &id); c.reading {
		value, ok := save.Find(id, end)
		if *p = value; !ok {
			*p = fallback
		}
	}
}

// listed codes a value by its place in a list, which may only ever be added to.
func listed[T comparable](c *coder, p *T, values []T) {
	place := c.size(max(slices.Index(values, *p), 0), len(values)-1)
	set(c, p, values[place])
}
