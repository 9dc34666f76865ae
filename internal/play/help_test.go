package play

import (
	"testing"

	"knell/ui/keys"
	"knell/ui/manual"
)

func TestEveryPageOfTheHelpHasItsTabOnTheSmallestScreen(t *testing.T) {
	r := play(t, nil)
	r.press("t?")
	for _, topic := range manual.Topics(keys.NewMap(keys.Knell, nil)) {
		r.shows(" " + topic.Title + " ")
	}
}
