package ecs_test

import (
	"fmt"

	"knell/ecs"
)

func Example() {
	type Health struct{ Now int }
	var entities ecs.Entities
	var healths ecs.Store[Health]

	rat, ogre := entities.Create(), entities.Create()
	healths.Set(rat, Health{3})
	healths.Set(ogre, Health{20})

	// A system walks one dense slice.
	for _, health := range healths.All() {
		health.Now -= 3
	}
	healths.Remove(rat)
	entities.Destroy(rat)

	// The bat takes the rat's slot, but the rat's ID does not find it.
	bat := entities.Create()
	healths.Set(bat, Health{2})
	fmt.Println(healths.Values(), entities.Alive(rat), healths.Has(rat))
	// Output: [{17} {2}] false false
}
