package play

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

// lesson returns the text in the tutorial's panel, on one line.
func (r *rig) lesson() string {
	_, panel, _ := strings.Cut(r.screen.String(), "Lesson")
	panel, _, _ = strings.Cut(panel, "└")
	return strings.Join(strings.Fields(strings.ReplaceAll(panel, "│", " ")), " ")
}

func (r *rig) stepKey(to grid.Point) string {
	step := to.Sub(r.view().Hero.At)
	return string("ykuh.lbjn"[3*step.Y+step.X+4])
}

// walk returns the key of the first step towards a tile, over ground of the given worth.
func (r *rig) walk(to grid.Point, cost grid.Cost) string {
	var field grid.Field
	field.Fill(cost, 500, to)
	next, _ := field.Downhill(r.view().Hero.At)
	return r.stepKey(next)
}

func (r *rig) ground(p grid.Point) int {
	t := r.view().Map.Terrain(p)
	return grid.StepIf(t.Passable() || t == grid.Unknown)
}

func (r *rig) dodge() string {
	v := r.view()
	for _, step := range grid.Directions {
		if p := v.Hero.At.Add(step); v.Map.Terrain(p).Walkable() && v.MarkAt(p) == nil && v.MonsterAt(p) == nil {
			return r.stepKey(p)
		}
	}
	return "."
}

func TestTheTutorialIsWonByDoingAsItSays(t *testing.T) {
	r := play(t, nil)
	r.press("t")
	says := func(keys string) func() string { return func() string { return keys } }
	east := func() string { return r.walk(grid.Pt(66, 7), r.ground) }
	obedience := []struct {
		cue string
		do  func() string
	}{
		{"Walk onto the tonic", says("l")},
		{"Step to any unmarked tile", r.dodge},
		{"try delay", says("ed\r")},
		{"That cost a beat", says("\t")},
		{"Dodging earned you a beat", says("\t")},
		{"listen with [s]", says("s")},
		{"Loud deeds fill clamour", east},
		{"Wait with [.], and watch", says(".")},
		{"Creep along the moss", func() string {
			return r.walk(r.view().Monsters[0].At, func(p grid.Point) int { return r.ground(p) * (1 + 5*r.view().Map.Terrain(p).Loudness()) })
		}},
		{"double damage", says("\t")},
		{"Stand just west of it", func() string { return r.walk(r.view().Traps[0].At.Shift(-1, 0), r.ground) }},
		{"Rap on the floor", says("r")},
		{"Hold your ground", says(".")},
		{"Finish it", says("\t")},
		{"until one winds up", says(".")},
		{"choose turn", says("et\r")},
		{"Finish them", says("\t")},
		{"a door is hidden", func() string {
			if beside := grid.Pt(67, 6); r.view().Hero.At != beside {
				return r.walk(beside, r.ground)
			}
			return "r"
		}},
		{"choose an inscription", func() string {
			if len(r.view().Offers) == 0 {
				r.press("o")
			}
			return "a\r\r"
		}},
		{"go to the stairs", says(">")},
		{"o on east", east},
	}
	taught := map[string]bool{}
	for turn := 0; turn < 300 && r.view().Outcome == view.Playing; turn++ {
		lesson, obeyed := r.lesson(), false
		for _, o := range obedience {
			if strings.Contains(lesson, o.cue) && !obeyed {
				taught[o.cue], obeyed = true, true
				r.press(o.do())
			}
		}
		if !obeyed {
			t.Fatalf("a lesson that a good pupil should not need:\n%s", r.screen)
		}
	}
	r.shows("You have finished the tutorial")
	assert.Len(t, r.view().Hero.Pack[0].Inscribed(), 1)
	assert.Greater(t, r.view().Hero.Health*2, r.view().Hero.Max)
	for _, o := range obedience {
		assert.True(t, taught[o.cue], "never said: %s", o.cue)
	}
}
