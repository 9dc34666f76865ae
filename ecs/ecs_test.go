package ecs_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/ecs"
)

func TestStoreAndEntitiesMatchMaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			entities ecs.Entities
			store    ecs.Store[int]
			issued   = []ecs.ID{ecs.None}
			alive    = map[ecs.ID]bool{}
			values   = map[ecs.ID]int{}
		)
		anyID := func(t *rapid.T) ecs.ID { return rapid.SampledFrom(issued).Draw(t, "id") }
		t.Repeat(map[string]func(*rapid.T){
			"create": func(t *rapid.T) {
				id := entities.Create()
				require.NotContains(t, issued, id)
				issued, alive[id] = append(issued, id), true
			},
			"destroy": func(t *rapid.T) {
				id := anyID(t)
				entities.Destroy(id)
				store.Remove(id)
				delete(alive, id)
				delete(values, id)
			},
			"set": func(t *rapid.T) {
				if id := anyID(t); alive[id] {
					values[id] = rapid.Int().Draw(t, "value")
					store.Set(id, values[id])
				}
			},
			"remove": func(t *rapid.T) {
				id := anyID(t)
				store.Remove(id)
				delete(values, id)
			},
			"": func(t *rapid.T) {
				require.Equal(t, len(values), store.Len())
				require.Equal(t, values, contents(&store))
				for _, id := range issued {
					want, has := values[id]
					require.Equal(t, alive[id], entities.Alive(id))
					require.Equal(t, has, store.Has(id))
					if has {
						require.Equal(t, want, *store.Get(id))
					} else {
						require.Nil(t, store.Get(id))
					}
				}
			},
		})
	})
}

func contents(store *ecs.Store[int]) map[ecs.ID]int {
	values := map[ecs.ID]int{}
	for id, value := range store.All() {
		values[id] = *value
	}
	return values
}

func TestRebuildingKeepsTheOrder(t *testing.T) {
	var entities ecs.Entities
	var store, rebuilt ecs.Store[int]
	for i := range 6 {
		store.Set(entities.Create(), i)
	}
	store.Remove(store.Owners()[1])
	for id, value := range store.All() {
		rebuilt.Set(id, *value)
	}
	assert.Equal(t, []int{0, 5, 2, 3, 4}, rebuilt.Values())
	assert.Equal(t, store.Owners(), rebuilt.Owners())
}

func TestClonesAreIndependent(t *testing.T) {
	var entities ecs.Entities
	var store ecs.Store[int]
	id := entities.Create()
	store.Set(id, 1)
	before := maps.Clone(contents(&store))

	var otherEntities ecs.Entities
	var otherStore ecs.Store[int]
	entities.CopyTo(&otherEntities)
	store.CopyTo(&otherStore)
	*otherStore.Get(id) = 2
	otherStore.Remove(id)
	otherEntities.Destroy(id)

	assert.Equal(t, before, contents(&store))
	assert.True(t, entities.Alive(id))
}

func TestAWrappedGenerationIsNeverNone(t *testing.T) {
	var entities ecs.Entities
	for range 5000 {
		id := entities.Create()
		require.NotEqual(t, ecs.None, id)
		require.True(t, entities.Alive(id))
		entities.Destroy(id)
		require.False(t, entities.Alive(ecs.None))
	}
}

func TestSortLeavesNoTraceOfTheOrderOfCalls(t *testing.T) {
	var entities ecs.Entities
	var store ecs.Store[int]
	ids := []ecs.ID{entities.Create(), entities.Create(), entities.Create(), entities.Create()}
	for _, i := range []int{2, 0, 3, 1} {
		store.Set(ids[i], i)
	}
	store.Remove(ids[0])
	store.Sort()
	assert.Equal(t, ids[1:], store.Owners())
	for i, id := range ids[1:] {
		assert.Equal(t, i+1, *store.Get(id))
	}
}
