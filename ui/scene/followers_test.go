package scene

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
)

func TestAFollowerIsAFriendWithoutColour(t *testing.T) {
	s := fight()
	v, kind := s.View, &view.MonsterKind{Kind: view.Kind{Name: "hound", Render: view.Render{Glyph: 'd'}}}
	hound := view.Who{ID: 9, At: grid.Pt(2, 2), Follower: true, Kind: &kind.Kind}
	v.Followers = []view.Monster{{ID: hound.ID, At: hound.At, Kind: kind, Health: 5, Max: 9}}
	v.Sprites = append(v.Sprites, view.Sprite{At: hound.At, Render: kind.Render})
	v.Timeline[1] = view.Job{ID: 2, In: 6, Kind: view.WindupJob, Who: hound, Move: slam, Covers: []grid.Point{{X: 2, Y: 1}}}
	_, rows := draw(s, 120, 40)
	assert.Contains(t, rows[0], "6 ☻ your slam")
	assert.Contains(t, rows[2], "○×")
	assert.Contains(t, rows[3], "☻@O")
	assert.Contains(t, rows[5], "☻ hound 5/9")
	assert.True(t, strings.HasPrefix(rows[19], " ☻ ■■── "), rows[19])
}

func TestTheStatusRowHoldsFiveBeatsLateInARun(t *testing.T) {
	s := fight()
	s.Keys, s.View.Depth, s.View.Turn = keys.NewMap(keys.Knell, nil), 16, 12345
	s.View.Hero.Health, s.View.Hero.Max, s.View.Hero.Noise = 100, 120, 12
	s.View.Hero.Beats, s.View.Hero.MaxBeats = 4, 5
	_, rows := draw(s, 80, 24)
	assert.Regexp(t, `Beats ♦♦♦♦◊  Noise 12 +\? help +≡$`, rows[20])
}

func TestBrazenClamourShowsAsSpendableBelowTheFirstMark(t *testing.T) {
	s := fight()
	s.Keys, s.View.Clamour = keys.NewMap(keys.Knell, nil), view.Clamour{Level: view.PealClamour, Marks: [...]int{50, 60, 70}}
	_, rows := draw(s, 80, 24)
	assert.NotRegexp(t, "peal|to spend", rows[19])
	s.View.Clamour.Brazen = true
	_, rows = draw(s, 80, 24)
	assert.Regexp(t, "P peal .*Clamour to spend", rows[19])
}
