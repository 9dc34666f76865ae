package sched_test

import (
	"fmt"

	"knell/sched"
)

func Example() {
	const heroFirst, others = 0, 1
	var timer sched.Timer[int, string]
	crusher := timer.Push(4, others, "the crusher falls")
	timer.Push(10, others, "the ogre steps")
	timer.Push(10, heroFirst, "the hero steps")

	// Stall the crusher until the ogre is under it.
	timer.Reschedule(crusher, 12)

	for entry := range timer.Flush(20) {
		fmt.Println(entry.At, entry.Job)
	}
	// Output:
	// 10 the hero steps
	// 10 the ogre steps
	// 12 the crusher falls
}
