package world

import (
	"knell/ecs"
	"knell/levels/grid"
)

// Scratch is working space, which lets a fork take a step without allocating.
type Scratch struct {
	Field grid.Field // any call into the rules may overwrite it
	Tiles Lists[grid.Point]
	IDs   Lists[ecs.ID]
	Casts Lists[Cast]
}

// Recycle takes back every list that has been handed out. Only a fork is
// recycled: the real world's lists live on in its events and views.
func (s *Scratch) Recycle() {
	s.Tiles.recycle()
	s.IDs.recycle()
	s.Casts.recycle()
}

// Lists hands out short-lived lists.
type Lists[T any] struct {
	room  []T
	taken int
}

// New returns an empty list with room for n values.
func (l *Lists[T]) New(n int) []T {
	start := l.taken
	if l.taken += n; l.taken > len(l.room) {
		return make([]T, 0, n)
	}
	return l.room[start:start:l.taken]
}

// Of returns a list of the given values.
func (l *Lists[T]) Of(values ...T) []T { return append(l.New(len(values)), values...) }

// Append adds to a list that is usually empty, and so was given no room.
func (l *Lists[T]) Append(list []T, value T) []T {
	if len(list) == cap(list) {
		list = append(l.New(2*len(list)+1), list...)
	}
	return append(list, value)
}

func (l *Lists[T]) recycle() {
	if l.taken > len(l.room) {
		l.room = make([]T, 2*l.taken)
	}
	l.taken = 0
}
