package patch

import "reflect"

// Rule is special treatment for one Type.
type Rule struct {
	Type reflect.Type

	codec       func(compiler) codec
	differences func(a, b reflect.Value) []int
}

// Comparable speeds up long lists of T, by finding with == the elements that have changed.
func Comparable[T comparable]() Rule {
	elements := func(list reflect.Value) []T {
		values, _ := reflect.TypeAssert[[]T](list.Slice(0, list.Len()).Convert(reflect.TypeFor[[]T]()))
		return values
	}
	return Rule{Type: reflect.TypeFor[T](), differences: func(a, b reflect.Value) (indexes []int) {
		now := elements(b)
		for i, was := range elements(a) {
			if was != now[i] {
				indexes = append(indexes, i)
			}
		}
		return indexes
	}}
}

// Convert stores a T as another type. load reports whether what was stored is valid. Unless that is
// a string or bytes, store must give it back again, for the next patch to apply to.
func Convert[T, Stored any](store func(T) Stored, load func(Stored) (T, bool)) Rule {
	t := reflect.TypeFor[T]()
	return Rule{Type: t, codec: func(c compiler) codec {
		stored := c.compile(reflect.TypeFor[Stored]())
		_, isString := stored.(stringCodec)
		_, isBytes := stored.(bytesCodec)
		return converter[T, Stored]{store, load, stored, t.Comparable(), isString || isBytes}
	}}
}

type converter[T, Stored any] struct {
	store       func(T) Stored
	load        func(Stored) (T, bool)
	stored      codec
	canCompare  bool
	storedWhole bool // a patch replaces it
}

func (c converter[T, Stored]) diff(w *writer, was, now reflect.Value) any {
	if c.canCompare && was.Equal(now) {
		return nil
	}
	before, after := c.store(*pointerTo[T](was)), c.store(*pointerTo[T](now))
	was.Set(now)
	return c.stored.diff(w, valueAt(&before), valueAt(&after))
}

func (c converter[T, Stored]) apply(r *reader, into reflect.Value, patch any) (ok bool) {
	value := pointerTo[T](into)
	var stored Stored
	if !c.storedWhole {
		stored = c.store(*value)
	}
	if c.stored.apply(r, valueAt(&stored), patch) {
		*value, ok = c.load(stored)
	}
	return ok
}

func pointerTo[T any](v reflect.Value) *T {
	p, _ := reflect.TypeAssert[*T](v.Addr())
	return p
}

func valueAt[T any](p *T) reflect.Value { return reflect.ValueOf(p).Elem() }
