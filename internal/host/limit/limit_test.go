package limit

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnAddressIsAllOfAnIPv6Network(t *testing.T) {
	of := func(address string) netip.Prefix { return network(netip.MustParseAddr(address)) }
	assert.Equal(t, of("2001:db8::1"), of("2001:db8::ffff:2"))
	assert.NotEqual(t, of("2001:db8::1"), of("2001:db8:0:1::1"))
	assert.Equal(t, of("192.0.2.1"), of("::ffff:192.0.2.1"))
	assert.NotEqual(t, of("192.0.2.1"), of("192.0.2.2"))
}

func TestAQuotaCountsUndecidedAttemptsAndRefills(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQuota(2, time.Hour)
		room := func() bool {
			decide, ok := q.Attempt()
			if ok {
				decide(false)
			}
			return ok
		}
		first, _ := q.Attempt()
		second, _ := q.Attempt()
		assert.False(t, room())
		first(true)
		second(false)
		third, ok := q.Attempt()
		require.True(t, ok)
		third(true)
		assert.False(t, room())

		time.Sleep(31 * time.Minute)
		assert.True(t, room())
		assert.False(t, q.unused())
		time.Sleep(30 * time.Minute)
		assert.True(t, q.unused())
	})
}

func TestAnAddressIsRememberedWhileItOwes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := Default()
		all := NewAddresses(&limits)
		address, err := all.Connect(netip.MustParseAddr("192.0.2.1"))
		require.NoError(t, err)
		decide, _ := address.WrongCodes.Attempt()
		decide(true)
		assert.Equal(t, 1, all.Sweep())
		address.Disconnect()
		assert.Zero(t, all.Sweep())
		assert.Len(t, all.used, 1)
		time.Sleep(time.Hour)
		all.Sweep()
		assert.Empty(t, all.used)
	})
}
