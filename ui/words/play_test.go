package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game"
	"knell/game/content"
	"knell/game/view"
)

func TestHarmIsPutDownToWhatDidIt(t *testing.T) {
	move := func(kind, id string) *view.Move {
		m, _ := content.FindMove(kind, id)
		return m
	}
	for want, e := range map[string]view.Event{
		"The fall hurts you for 9.":                 {Who: ogre, Whom: hero, Cause: "chasm"},
		"The collision hurts the ogre for 9.":       {Who: hero, Whom: ogre, Cause: view.Collision},
		"The ogre hits the pillar for 9.":           {Who: hero, Whom: ogre, Cause: "pillar"},
		"Your throwing knife stabs the ogre for 9.": {Who: hero, Whom: ogre, Move: move("throwing-knife", "throw")},
		"Your throw hits the ogre for 9.":           {Who: hero, Whom: ogre, Move: move("", "toss")},
		"Your nailed coat gashes the ogre for 9.":   {Who: hero, Whom: ogre, Move: move("nailed-coat", "nails")},
		"You stab the ogre for 9.":                  {Who: hero, Whom: ogre, Move: move("dagger", "blow")},
	} {
		e.Kind, e.Amount = view.Harmed, 9
		assert.Equal(t, want, Event(&view.View{}, &e).Text)
	}
}

func card(e Entry) string {
	var text strings.Builder
	for _, line := range e.Body {
		text.WriteString(line.String() + "\n")
	}
	return text.String()
}

func TestACardListsTheLungeOfWhatHasOne(t *testing.T) {
	for _, kind := range game.Codex().Monsters {
		assert.Equal(t, kind.Lunges(), strings.Contains(card(DescribeMonster(kind)), "Lunge, once kept at bay by dodges, retreats, a door or a queue: a leap there (over anything) and a blow"), kind.ID)
	}
}

func TestATrapsCardGivesOneDamage(t *testing.T) {
	plate, _ := content.FindTrap("spike-plate")
	text := card(describeSpottedTrap(&view.Trap{Kind: &plate.Kind().TrapKind, Armed: true, Force: 200, Damage: view.Range{Min: 24, Max: 30}}))
	assert.Equal(t, 1, strings.Count(text, "24-30"))
	assert.NotContains(t, text, "12-15")
}
