package scores

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/profile"
	"knell/internal/store"
)

func TestPrintSaysWhenTheLimitLeftRunsOut(t *testing.T) {
	const runs = 3
	folder := store.Folder(t.TempDir())
	files := profile.New(folder, store.NewRecords(folder.Path(profile.RecordsFile)))
	defer files.Records.Close()
	for i := range runs {
		require.NoError(t, files.Records.Add(store.Record{ID: strconv.Itoa(i)}))
	}
	for limit, printed := range map[int]int{2: 2, 3: 3, math.MaxInt: 3, store.NoLimit: 3} {
		var out strings.Builder
		request := Request{Query: store.Query{Board: store.Best, Limit: limit}, JSON: true}
		more, err := request.Print(&out, files)
		require.NoError(t, err)
		assert.Equal(t, printed, strings.Count(out.String(), `"id"`), limit)
		assert.Equal(t, printed < runs, more, limit)
	}
}
