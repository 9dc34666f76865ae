package control

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/ui/words"
)

func TestTheLogCountsRepeatsAndIsBounded(t *testing.T) {
	var log Log
	for turn := range 3 {
		log.Add(turn, words.Plain.Text("The way is blocked."))
	}
	require.Len(t, log.Messages(), 1)
	assert.Equal(t, "The way is blocked. (x3)", log.Messages()[0].Full().String())
	for turn := range 3 * logLength {
		log.Add(turn, words.Text{words.Plain.Sayf("%d", turn)})
	}
	assert.LessOrEqual(t, len(log.Messages()), logLength)
	assert.Equal(t, 3*logLength-1, log.Messages()[len(log.Messages())-1].Turn)
}

func TestARemarkLastsUntilTheNextTurn(t *testing.T) {
	var log Log
	log.Add(1, words.Plain.Text("A message."))
	log.Remark(1, words.Plain.Text("A remark."))
	assert.Equal(t, "A remark.", log.Tail(1)[0].Text.String())
	log.Narrate(&view.View{Turn: 2}, nil)
	assert.Equal(t, []Message{{Turn: 1, Text: words.Plain.Text("A message.")}}, log.Tail(5))
}
