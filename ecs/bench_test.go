package ecs_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"knell/ecs"
)

type (
	position struct{ x, y int }
	health   struct{ now, max int }
	render   struct{ glyph int }
)

// pointerEntity is the layout that Store replaces: an object for each entity,
// and one more for each of its components.
type pointerEntity struct {
	position *position
	health   *health
	render   *render
}

func regenerate(h *health) { h.now = (h.now + 1) & h.max }

// BenchmarkLayout runs one system over every entity. "pointers" is that layout
// at its best, straight after allocation; "pointers-churned" is the same once
// deaths and births have parted the order of entities from that of memory.
func BenchmarkLayout(b *testing.B) {
	for _, count := range []int{1_000, 100_000} {
		var entities ecs.Entities
		var healths ecs.Store[health]
		objects := make([]*pointerEntity, count)
		for i := range objects {
			healths.Set(entities.Create(), health{max: 15})
			objects[i] = &pointerEntity{&position{i, i}, &health{max: 15}, &render{glyph: i}}
		}
		walkObjects := func(b *testing.B) {
			b.Helper()
			for b.Loop() {
				regenerateObjects(objects)
			}
		}

		b.Run(fmt.Sprintf("%d/flat", count), func(b *testing.B) {
			for b.Loop() {
				regenerateStore(&healths)
			}
		})
		b.Run(fmt.Sprintf("%d/pointers", count), walkObjects)
		rand.New(rand.NewPCG(1, 2)).Shuffle(count, func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
		b.Run(fmt.Sprintf("%d/pointers-churned", count), walkObjects)
	}
}

func regenerateStore(healths *ecs.Store[health]) {
	values := healths.Values()
	for i := range values {
		regenerate(&values[i])
	}
}

func regenerateObjects(objects []*pointerEntity) {
	for _, object := range objects {
		if object.health != nil {
			regenerate(object.health)
		}
	}
}
