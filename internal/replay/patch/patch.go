// Package patch stores a value that changes as a series of patches, in CBOR.
//
// It follows the value's type, so a field is stored as soon as it is declared, under its
// name. A reader skips a field that it does not know, and leaves zero one that is not there.
//
// Each record is [new texts, new shared values, patch]. Texts, field names among them, are
// numbered from 0 as they arrive. So, from 1, are the values that pointers lead to, which
// must never change, and are each a patch of zero. A patch has only what differs:
//
//	struct          [name's number, patch, ...]
//	slice, array    [length, distance from the last index, patch, ...]
//	integer         what to add
//	string          the text's number
//	pointer         the shared value's number, or 0
//	bool, []byte    the value
package patch

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
)

// Limits on what is stored.
const (
	longestList   = 4096
	longestText   = 2048
	largestNumber = 1 << 29 // of a signed type, so that sums fit 32 bits
)

// ErrInvalid is the error for a record that does not fit its type or the limits.
var ErrInvalid = errors.New("the record is invalid")

// codec stores the values of one type. Its arguments are addressable.
type codec interface {
	// diff returns the patch from was to now, or nil if there is none, and makes was a copy of now.
	diff(w *writer, was, now reflect.Value) any
	// apply reports whether the patch was valid.
	apply(r *reader, into reflect.Value, patch any) bool
}

// Schema is how values of type T are stored.
type Schema[T any] struct{ root codec }

// NewSchema panics if T holds a type that cannot be stored and has no Rule.
func NewSchema[T any](rules ...Rule) Schema[T] {
	return Schema[T]{compiler(rules).compile(reflect.TypeFor[T]())}
}

type compiler []Rule

func (c compiler) ruleFor(t reflect.Type) Rule {
	if i := slices.IndexFunc(c, func(rule Rule) bool { return rule.Type == t }); i >= 0 {
		return c[i]
	}
	return Rule{}
}

func (c compiler) compile(t reflect.Type) codec {
	switch rule, kind := c.ruleFor(t), t.Kind(); {
	case rule.codec != nil:
		return rule.codec(c)
	case t == reflect.TypeFor[[]byte]():
		return bytesCodec{}
	case kind == reflect.Bool:
		return boolCodec{}
	case kind == reflect.String:
		return stringCodec{}
	case kind >= reflect.Int && kind <= reflect.Int64:
		return intCodec{}
	case kind >= reflect.Uint8 && kind <= reflect.Uint32:
		return uintCodec{}
	case kind == reflect.Pointer:
		return pointerCodec{c.compile(t.Elem())}
	case kind == reflect.Slice || kind == reflect.Array:
		return listCodec{c.compile(t.Elem()), c.ruleFor(t.Elem()).differences}
	case kind == reflect.Struct:
		var fields structCodec
		for f := range t.Fields() {
			if f.IsExported() {
				fields = append(fields, field{FieldName(f), f.Index[0], c.compile(f.Type)})
			}
		}
		return fields
	}
	panic("patch: cannot store a " + t.String())
}

// FieldName is the name under which a field is stored. One that is renamed keeps its old name in a `stored` tag.
func FieldName(f reflect.StructField) string { return cmp.Or(f.Tag.Get("stored"), f.Name) }
