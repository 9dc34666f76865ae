package limit

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestOnlyAMousesMovesAreSparedTheLimitOnKeys(t *testing.T) {
	limits := Default()
	for report, spared := range map[string]bool{
		"\x1b[<35;120;40M": true, "\x1b[<32;1;1M": true, "\x1b[<65;80;24M": true, "\x1b[MC\xa0!": true,
		"\x1b[<0;120;40M": false, "\x1b[M !!": false, "\x1b[1;2A": false, strings.Repeat(".", 12): false,
	} {
		synctest.Test(t, func(t *testing.T) {
			input := limits.NewInput()
			var err error
			for i := 0; i < 15_000 && err == nil; i++ {
				err = input.ChargeTyped([]byte(report), 0)
				time.Sleep(time.Millisecond)
			}
			assert.Equal(t, spared, err == nil, "15 seconds of %q", report)
		})
	}
}

func TestInputThatIsNotBeingReadIsAFlood(t *testing.T) {
	limits := Default()
	assert.ErrorContains(t, limits.NewInput().ChargeTyped([]byte("."), 1<<20), "too much input")
}
