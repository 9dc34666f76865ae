package manual

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/ui/keys"
)

func TestHelpNamesThePlayersOwnKeys(t *testing.T) {
	assert.Equal(t, "Press [x] to explore.", Markup("Press {explore} to *explore*.", keys.NewMap(keys.Brogue, nil)).String())
	for _, topic := range Topics(keys.NewMap(keys.Knell, nil)) {
		assert.NotEmpty(t, topic.Body, topic.Title)
		for _, paragraph := range topic.Body {
			assert.NotRegexp(t, `no key|[{}*]`, paragraph.String())
		}
	}
}

func TestTheCodexHoldsOnlyWhatHasBeenMetAndKnown(t *testing.T) {
	rat, ogre := &view.MonsterKind{Kind: view.Kind{ID: "rat", Name: "rat"}}, &view.MonsterKind{Kind: view.Kind{ID: "ogre"}}
	tonic := &view.ItemKind{Kind: view.Kind{ID: "haste", Name: "tonic of haste"}, Class: view.Tonic}
	codex := view.Codex{Monsters: []*view.MonsterKind{rat, ogre}, Items: []*view.ItemKind{tonic}}
	v := &view.View{Monsters: []view.Monster{{Kind: rat}, {Kind: rat}}, Items: []view.Loot{{Item: view.Item{Kind: tonic, Count: 1}}}}

	var met view.Met
	met.Meet(v, nil)
	assert.Equal(t, view.Met{Monsters: []string{"rat"}}, met)
	met.Meet(v, []view.Event{{Kind: view.Identified, Item: view.Item{Kind: tonic, Known: true}}})
	entries, total := Entries(&met, codex)
	assert.Equal(t, 3, total)
	if assert.Len(t, entries, 2) {
		assert.Equal(t, "tonic of haste", entries[1].Title)
	}
}
