package patch

import (
	"bytes"
	"math"
	"reflect"
)

// integer reads a number that is small enough to add to any that is stored.
func integer(patch any) (int64, bool) {
	switch n := patch.(type) {
	case uint64:
		return int64(n), n <= math.MaxUint32
	case int64:
		return n, n >= -math.MaxUint32
	}
	return 0, false
}

// natural reads a number from 0 to most.
func natural(patch any, most int) (int, bool) {
	n, ok := integer(patch)
	return int(n), ok && n >= 0 && n <= int64(most)
}

type intCodec struct{}

func (intCodec) diff(_ *writer, was, now reflect.Value) any {
	before, after := was.Int(), min(max(now.Int(), -largestNumber), largestNumber)
	if before == after {
		return nil
	}
	was.SetInt(after)
	return after - before
}

func (intCodec) apply(_ *reader, into reflect.Value, patch any) bool {
	n, ok := integer(patch)
	n += into.Int()
	into.SetInt(n)
	return ok && n >= -largestNumber && n <= largestNumber && !into.OverflowInt(n)
}

type uintCodec struct{}

func (uintCodec) diff(_ *writer, was, now reflect.Value) any {
	before, after := was.Uint(), now.Uint()
	if before == after {
		return nil
	}
	was.SetUint(after)
	return int64(after) - int64(before)
}

func (uintCodec) apply(_ *reader, into reflect.Value, patch any) bool {
	change, ok := integer(patch)
	n := uint64(int64(into.Uint()) + change)
	into.SetUint(n)
	return ok && !into.OverflowUint(n)
}

type boolCodec struct{}

func (boolCodec) diff(_ *writer, was, now reflect.Value) any {
	if was.Bool() == now.Bool() {
		return nil
	}
	was.Set(now)
	return now.Bool()
}

func (boolCodec) apply(_ *reader, into reflect.Value, patch any) bool {
	value, ok := patch.(bool)
	into.SetBool(value)
	return ok
}

type stringCodec struct{}

func (stringCodec) diff(w *writer, was, now reflect.Value) any {
	if was.String() == now.String() {
		return nil
	}
	was.Set(now)
	return w.text(now.String())
}

func (stringCodec) apply(r *reader, into reflect.Value, patch any) bool {
	text, ok := r.text(patch)
	into.SetString(text)
	return ok
}

type bytesCodec struct{}

func (bytesCodec) diff(_ *writer, was, now reflect.Value) any {
	if bytes.Equal(was.Bytes(), now.Bytes()) {
		return nil
	}
	was.SetBytes(append([]byte{}, now.Bytes()...)) // Nil would be written as no patch.
	return was.Bytes()
}

func (bytesCodec) apply(_ *reader, into reflect.Value, patch any) bool {
	value, ok := patch.([]byte)
	into.SetBytes(value)
	return ok
}
