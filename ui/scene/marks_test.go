package scene

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
)

func TestTwinsAreToldApartByNumber(t *testing.T) {
	s := fight()
	v, twin := s.View, view.Who{ID: 7, At: grid.Pt(4, 5), Kind: ogre.Kind}
	for p := range grid.Disc(grid.Pt(4, 4), 3) {
		v.Map.SetTerrain(p, grid.Floor)
	}
	v.Monsters = append(v.Monsters, view.Monster{ID: twin.ID, At: twin.At, Kind: ogreKind})
	v.Sprites = append(v.Sprites, view.Sprite{At: twin.At, Render: ogreKind.Render})
	v.Timeline[1] = view.Job{ID: 2, In: 8, Kind: view.WindupJob, Who: twin, Move: slam, Tiles: []grid.Point{{X: 3, Y: 5}}}
	_, rows := draw(s, 80, 24)
	assert.Contains(t, rows[0], "4 O1 slam 7-9!   8 O2 slam")
	assert.Contains(t, rows[2], "·1·")
	assert.Contains(t, rows[3], "@O1")
	assert.Contains(t, rows[6], "2O2")

	after := v.Clone()
	after.Timeline[0], after.Timeline[1] = v.Timeline[1], v.Timeline[0]
	s.Foresee(&view.Preview{After: after})
	_, rows = draw(s, 80, 24)
	assert.Contains(t, rows[3], "@O1", "a preview keeps the numbers")
}

func TestABlowThatFollowsIsShownOnTheHeroAndTheGroundThatItReaches(t *testing.T) {
	s := fight()
	s.View.Timeline[0].Tiles, s.View.Timeline[0].Move = nil, &view.Move{Name: "claw", Shape: view.Single, Range: 1}
	f, rows := draw(s, 80, 24)
	assert.Contains(t, rows[0], "4 O claw→@ 7-9!")
	assert.NotZero(t, f.At(3, 3).Attr&canvas.Reverse)
	assert.NotZero(t, f.At(3, 2).Attr&canvas.Underline, "beside the ogre")
	assert.Zero(t, f.At(2, 3).Attr&canvas.Underline, "a step away")
}

func TestWhatIsHeardIsDrawnAsFarAsItIsKnown(t *testing.T) {
	s := fight()
	s.View.Heard = []view.Heard{{At: grid.Pt(9, 2)}, {At: grid.Pt(10, 2), ID: 2, Kind: ogreKind, Asleep: true}, {At: grid.Pt(11, 2), Sound: view.Hum}}
	_, rows := draw(s, 80, 24)
	assert.Contains(t, rows[3], "?O♫")
	assert.Contains(t, rows[0], "22 O ")
}

func TestClamourOutlastsAnyNumberOfConditions(t *testing.T) {
	s := fight()
	s.View.Hero.Held, s.View.Hero.HeldDamage = slam, view.Range{Min: 7, Max: 9}
	for status := range view.Statuses {
		_, rows := draw(s, 80, 24)
		assert.True(t, strings.HasPrefix(rows[19], " Holding slam 7-9"), rows[19])
		assert.Contains(t, rows[19], "Clamour 10")
		s.View.Hero.Statuses = s.View.Hero.Statuses.With(status)
	}
}

func TestAReplayOfTheOldRulesCountsTolls(t *testing.T) {
	s := fight()
	s.View.Clamour = view.Clamour{Level: 3, Marks: [...]int{0, 0, 12}, Passed: 2}
	f, rows := draw(s, 80, 24)
	assert.Contains(t, rows[20], "Turn 214  Tolls 3/12  Noise 0")
	assert.NotRegexp(t, "Clamour|Beats", f.String())
}
