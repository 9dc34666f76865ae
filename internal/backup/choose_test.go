package backup

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestARunThatIsRemovedWhileItIsReadNeedsALaterCopy(t *testing.T) {
	const folder = "profiles/ann"
	for _, c := range []struct {
		read  files
		whole bool
	}{
		{files{}, false},
		{files{"runs/1.replay": {}}, false},
		{files{"runs/1.txt": {}}, false},
		{files{"runs/1.replay": {}, "runs/1.txt": {}}, true},
	} {
		e := evidence{
			before: map[string]*reading{folder: {}},
			copied: index{runs: map[string]int{"1": 1}, players: map[string]bool{folder: true}},
			after:  map[string]*reading{folder: {others: c.read}},
		}
		_, ok := e.choose()
		assert.Equal(t, c.whole, ok, c.read)
	}
}
