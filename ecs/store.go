package ecs

import (
	"iter"
)

// Store holds the components of type T, densely. A pointer to a component is
// good until the next Set or Remove on the same store.
type Store[T any] struct {
	values []T
	owners []ID    // owners[i] has values[i]
	places []int32 // by slot: one more than the index of its value, or 0
}

// Len is the number of components.
func (s *Store[T]) Len() int { return len(s.values) }

// Get returns the component of id, or nil if it has none or is stale.
func (s *Store[T]) Get(id ID) *T {
	if i, ok := s.index(id); ok {
		return &s.values[i]
	}
	return nil
}

// Has reports whether id has a component here.
func (s *Store[T]) Has(id ID) bool {
	_, ok := s.index(id)
	return ok
}

// Set gives id a component, in place of any that its slot had.
func (s *Store[T]) Set(id ID, value T) {
	for len(s.places) <= id.slot() {
		s.places = append(s.places, 0)
	}
	if place := s.places[id.slot()]; place != 0 {
		s.values[place-1], s.owners[place-1] = value, id
		return
	}
	s.values, s.owners = append(s.values, value), append(s.owners, id)
	s.places[id.slot()] = int32(len(s.values))
}

// Remove takes away the component of id, if any. The last component fills the gap.
func (s *Store[T]) Remove(id ID) {
	i, ok := s.index(id)
	if !ok {
		return
	}
	last := len(s.values) - 1
	s.values[i], s.owners[i] = s.values[last], s.owners[last]
	s.places[s.owners[i].slot()] = int32(i + 1)
	s.places[id.slot()] = 0
	s.values, s.owners = s.values[:last], s.owners[:last]
}

// Values is the dense slice itself.
func (s *Store[T]) Values() []T { return s.values }

// Owners lists the entity of each of the Values. It must not be changed.
func (s *Store[T]) Owners() []ID { return s.owners }

// All yields each entity with its component. The loop must not Set or Remove
// here; one that may should range over a clone of Owners.
func (s *Store[T]) All() iter.Seq2[ID, *T] {
	return func(yield func(ID, *T) bool) {
		for i, id := range s.owners {
			if !yield(id, &s.values[i]) {
				return
			}
		}
	}
}

// CopyTo makes c an independent copy, in the memory that c already has. T must hold no pointers.
func (s *Store[T]) CopyTo(c *Store[T]) {
	c.values, c.owners, c.places = append(c.values[:0], s.values...), append(c.owners[:0], s.owners...), append(c.places[:0], s.places...)
}

// Sort puts the components in the order of their entities' slots.
func (s *Store[T]) Sort() {
	next := 0
	for slot, place := range s.places {
		if place == 0 {
			continue
		}
		i := int(place - 1)
		s.values[i], s.values[next] = s.values[next], s.values[i]
		s.owners[i], s.owners[next] = s.owners[next], s.owners[i]
		next++
		s.places[s.owners[i].slot()], s.places[slot] = place, int32(next)
	}
}

func (s *Store[T]) index(id ID) (int, bool) {
	if id.slot() >= len(s.places) {
		return 0, false
	}
	i := int(s.places[id.slot()]) - 1
	return i, i >= 0 && s.owners[i] == id
}
