package patch

import (
	"reflect"
	"strings"

	"github.com/fxamacker/cbor/v2"
)

type record struct {
	_      struct{} `cbor:",toarray"`
	Texts  []string
	Shared []any
	Patch  any
}

// Encoder writes the states of a value, the first as a patch of zero.
type Encoder[T any] struct {
	root codec
	last T
	writer
}

type writer struct {
	texts  map[string]int
	shared map[any]int // by pointer
	next   record
	cost   int
}

// NewEncoder begins a series.
func (s Schema[T]) NewEncoder() *Encoder[T] {
	return &Encoder[T]{root: s.root, writer: writer{texts: map[string]int{}, shared: map[any]int{}}}
}

// Append adds to data the record of a value's next state.
func (e *Encoder[T]) Append(data []byte, value *T) []byte {
	e.next = record{}
	e.next.Patch = e.root.diff(&e.writer, valueAt(&e.last), valueAt(value))
	encoded, err := cbor.Marshal(&e.next)
	if err != nil {
		panic(err) // A patch holds only lists, numbers, booleans and strings.
	}
	return append(data, encoded...)
}

// Cost is how many bytes of memory a Decoder spends on the values so far.
func (e *Encoder[T]) Cost() int { return e.cost }

func (w *writer) text(text string) int {
	number, known := w.texts[text]
	if !known {
		number, w.texts[text] = len(w.texts), len(w.texts)
		w.next.Texts = append(w.next.Texts, strings.ToValidUTF8(text, "\uFFFD"))
	}
	return number
}

// Decoder reads what an Encoder wrote. It trusts nothing.
type Decoder[T any] struct {
	root  codec
	value T
	data  []byte
	clean func(string) string
	reader
}

type reader struct {
	texts  []string
	shared []sharedValue
	budget int
}

// sharedValue is made at its first use, which is when its type is known.
type sharedValue struct {
	patch   any
	pointer reflect.Value
}

// NewDecoder reads a series whose Cost is within a budget. Each text passes through clean.
func (s Schema[T]) NewDecoder(data []byte, budget int, clean func(string) string) *Decoder[T] {
	return &Decoder[T]{root: s.root, data: data, clean: clean, reader: reader{budget: budget}}
}

// Next returns the value's next state, which is good until the next call. Its slices stay as they are.
func (d *Decoder[T]) Next() (*T, error) {
	var next record
	var err error
	if d.data, err = cbor.UnmarshalFirst(d.data, &next); err != nil {
		return nil, ErrInvalid
	}
	for _, text := range next.Texts {
		d.texts = append(d.texts, d.clean(text[:min(len(text), longestText)]))
	}
	for _, patch := range next.Shared {
		d.shared = append(d.shared, sharedValue{patch: patch})
	}
	if next.Patch != nil && !d.root.apply(&d.reader, valueAt(&d.value), next.Patch) {
		return nil, ErrInvalid
	}
	return &d.value, nil
}

func (r *reader) text(patch any) (string, bool) {
	number, ok := natural(patch, len(r.texts)-1)
	if !ok {
		return "", false
	}
	return r.texts[number], true
}

// spend reports whether there is room for so many more values of a type.
func (r *reader) spend(count int, t reflect.Type) bool {
	r.budget -= count * int(t.Size())
	return r.budget >= 0
}
