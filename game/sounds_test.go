package game

import (
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/sound"
	"knell/sound/synth"
)

func TestEverySoundThatIsNamedCanBePlayed(t *testing.T) {
	var named []view.Sound
	moves := func(kind *view.Kind) {
		for _, move := range kind.Moves {
			named = append(named, move.Sound)
		}
	}
	for _, kind := range content.Monsters {
		moves(&kind.Kind)
		named = append(named, kind.Tread, kind.Voice)
		assert.LessOrEqual(t, len(kind.Moves), world.MaxMoves, kind.ID)
	}
	for id, kind := range content.Items {
		moves(&kind.Kind)
		named = append(named, content.ItemID(id).Move(content.ThrownIndex).Move().Sound)
	}
	for _, kind := range content.Traps {
		moves(&kind.Kind)
	}
	named = append(named, content.MoveRef{}.Move().Sound, content.GhostKind.Move(content.LungeIndex).Move().Sound)

	// The rules name theirs in calls, in fields, and in choosing a footstep.
	naming := regexp.MustCompile(`(?m)^.*(Play\(|Clatter\(|swingDoor\(|[sS]ound:|sound :?= |view\.Sound\{|return "step).*$`)
	quoted, inRules := regexp.MustCompile(`"([a-z-]+)"`), 0
	for _, pattern := range []string{"descend.go", "effect/*.go", "action/*.go"} {
		for _, line := range naming.FindAllString(sourceOf(t, pattern), -1) {
			for _, match := range quoted.FindAllStringSubmatch(line, -1) {
				named, inRules = append(named, view.Sound(match[1])), inRules+1
			}
		}
	}
	assert.Greater(t, inRules, 30)

	slices.Sort(named)
	for _, name := range slices.Compact(named) {
		_, found := synth.Find(sound.ID(name))
		assert.True(t, found || name == "", "there is no sound %q", name)
	}
}
