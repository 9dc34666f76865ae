package patch

import (
	"reflect"
	"slices"
)

type structCodec []field

type field struct {
	name  string
	index int
	codec
}

func (fields structCodec) diff(w *writer, was, now reflect.Value) any {
	var patch []any
	for _, f := range fields {
		if change := f.diff(w, was.Field(f.index), now.Field(f.index)); change != nil {
			patch = append(patch, w.text(f.name), change)
		}
	}
	if patch == nil {
		return nil
	}
	return patch
}

func (fields structCodec) apply(r *reader, into reflect.Value, patch any) bool {
	pairs, ok := patch.([]any)
	for ; ok && len(pairs) >= 2; pairs = pairs[2:] {
		var name string
		name, ok = r.text(pairs[0])
		if i := slices.IndexFunc(fields, func(f field) bool { return f.name == name }); i >= 0 {
			ok = fields[i].apply(r, into.Field(fields[i].index), pairs[1])
		}
	}
	return ok && len(pairs) == 0
}

type listCodec struct {
	element     codec
	differences func(a, b reflect.Value) []int // may be nil
}

func (c listCodec) diff(w *writer, was, now reflect.Value) any {
	length, old := min(now.Len(), longestList), was.Len()
	if length != old {
		resize(was, length)
	}
	var patch []any
	last := 0
	visit := func(i int) {
		if change := c.element.diff(w, was.Index(i), now.Index(i)); change != nil {
			patch, last = append(patch, i-last, change), i
		}
	}
	if c.differences == nil {
		for i := range length {
			visit(i)
		}
	} else {
		for _, i := range c.differences(was, now) {
			visit(i)
		}
	}
	if patch == nil && length == old {
		return nil
	}
	if was.Kind() == reflect.Slice {
		w.cost += length * int(was.Type().Elem().Size())
	}
	return slices.Insert(patch, 0, any(length))
}

// apply ignores what lies beyond the end of an array, which another release may have made longer.
func (c listCodec) apply(r *reader, into reflect.Value, patch any) bool {
	list, _ := patch.([]any)
	if len(list)%2 == 0 {
		return false
	}
	length, ok := natural(list[0], longestList)
	if ok = ok && (into.Kind() == reflect.Array || r.spend(length, into.Type().Elem())); ok && into.Kind() == reflect.Slice {
		resize(into, length)
	}
	for at, pairs := 0, list[1:]; ok && len(pairs) > 0; pairs = pairs[2:] {
		var distance int
		distance, ok = natural(pairs[0], length-1-at)
		if at += distance; ok && at < into.Len() {
			ok = c.element.apply(r, into.Index(at), pairs[1])
		}
	}
	return ok
}

// resize gives a slice new memory, so that whoever holds the old sees no change.
func resize(slice reflect.Value, length int) {
	if length == 0 {
		slice.SetZero()
		return
	}
	resized := reflect.MakeSlice(slice.Type(), length, length)
	reflect.Copy(resized, slice)
	slice.Set(resized)
}

type pointerCodec struct{ target codec }

func (c pointerCodec) diff(w *writer, was, now reflect.Value) any {
	if was.Pointer() == now.Pointer() {
		return nil
	}
	was.Set(now)
	number, known := w.shared[now.Interface()]
	if !known && !now.IsNil() {
		t := now.Type().Elem()
		patch := c.target.diff(w, reflect.New(t).Elem(), now.Elem())
		number, w.cost = len(w.shared)+1, w.cost+int(t.Size())
		w.shared[now.Interface()], w.next.Shared = number, append(w.next.Shared, patch)
	}
	return number
}

func (c pointerCodec) apply(r *reader, into reflect.Value, patch any) bool {
	number, ok := natural(patch, len(r.shared))
	if into.SetZero(); !ok || number == 0 {
		return ok
	}
	shared := &r.shared[number-1]
	if !shared.pointer.IsValid() {
		t := into.Type().Elem()
		shared.pointer = reflect.New(t)
		ok = r.spend(1, t) && (shared.patch == nil || c.target.apply(r, shared.pointer.Elem(), shared.patch))
	}
	if ok = ok && shared.pointer.Type() == into.Type(); ok {
		into.Set(shared.pointer)
	}
	return ok
}
