package scene

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
	"knell/ui/control"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

var (
	ogreKind = &view.MonsterKind{Kind: view.Kind{Name: "ogre", Render: view.Render{Glyph: 'O', Layer: view.MonsterLayer}}}
	ogre     = view.Who{ID: 1, At: grid.Pt(4, 2), Kind: &ogreKind.Kind}
	slam     = &view.Move{Name: "slam", Windup: 14}
)

// fight is a lit room in which an ogre is about to slam the hero.
func fight() *Scene {
	v := &view.View{Depth: 2, Turn: 214, Hero: view.Hero{At: grid.Pt(3, 2), Health: 21, Max: 30, Pace: 10, Beats: 2, MaxBeats: 3}}
	v.Clamour = view.Clamour{Level: 10, Marks: [...]int{20, 30, 40}}
	for p := range grid.Disc(grid.Pt(3, 2), 1) {
		v.Map.SetTerrain(p, grid.Floor)
		v.Visible.Add(p)
	}
	v.Sprites = []view.Sprite{{At: ogre.At, Render: ogreKind.Render}, {At: v.Hero.At, Render: view.Render{Glyph: '@'}}}
	v.Monsters = []view.Monster{{ID: 1, At: ogre.At, Kind: ogreKind, Health: 6, Max: 10, Mind: view.Hunting}}
	v.Heard = []view.Heard{{At: grid.Pt(9, 2), Sound: "tread-heavy"}}
	v.Timeline = []view.Job{
		{ID: 1, In: 4, Kind: view.WindupJob, Who: ogre, Move: slam, Threat: true, Damage: view.Range{Min: 7, Max: 9},
			Tiles: []grid.Point{{X: 3, Y: 1}, {X: 3, Y: 2}, {X: 3, Y: 3}}},
		{ID: 2, In: 22, Who: view.Who{ID: 2, At: grid.Pt(9, 2), Sound: "tread-heavy"}},
		{ID: 3, In: 90, Kind: view.TollJob},
	}
	return &Scene{View: v, Log: &control.Log{}, LogPane: &LogPane{}}
}

func draw(s *Scene, width, height int) (*widget.Frame, []string) {
	f := &widget.Frame{Canvas: canvas.New(width, height), Theme: theme.New(theme.Dark, canvas.NoColour, false)}
	f.Begin()
	s.Draw(f)
	return f, strings.Split(f.String(), "\n")
}

func TestAFightAt80x24(t *testing.T) {
	s := fight()
	s.Log.Add(214, words.Warning.Text("The ogre raises its club."))
	f, rows := draw(s, 80, 24)
	assert.Equal(t, " NOW ►  4 O slam 7-9!  │ 10 YOU │ 22 ? heavy tread   90 TOLL", rows[0])
	assert.Regexp(t, `^  ·×· +│ O ogre ■■■── slam in 4 │$`, rows[2])
	assert.Regexp(t, `^  ·@O    \? +└`, rows[3])
	assert.Equal(t, "  ·×·", rows[4])
	assert.Equal(t, " HP 21/30 ■■■■■■■───  Depth 2  Turn 214  Beats ♦♦◊  Noise 0", rows[20])
	assert.Equal(t, "Clamour 10 ■■■───│───│───│ at 20 the prize seals", strings.TrimSpace(rows[19]))
	assert.Equal(t, " The ogre raises its club.", rows[21])
	assert.NotZero(t, f.At(3, 3).Attr&canvas.Reverse, "the hero's own mark shows without colour")
	x, y, _ := f.Cursor()
	assert.Equal(t, '@', f.At(x, y).Rune)
}

func TestAWideWindowListsMonstersInASidebar(t *testing.T) {
	_, rows := draw(fight(), 120, 40)
	assert.Contains(t, rows[3], "│ O ogre 6/10")
	assert.Contains(t, rows[4], "■■■── slam in 4")
}

func TestAJobAndItsDoerLightUpTogether(t *testing.T) {
	s := fight()
	f, rows := draw(s, 80, 24)
	before, _, _ := strings.Cut(rows[0], "22")
	chip := image.Pt(len([]rune(before)), 0)
	require.Equal(t, view.JobID(2), f.TargetAt(chip).Job)
	require.Zero(t, (f.At(chip.X, 0).Attr|f.At(9, 3).Attr)&canvas.Reverse)
	for _, s.Focus = range []Focus{JobFocus(&s.View.Timeline[1]), {OnMap: true, At: grid.Pt(9, 2)}} {
		f, _ = draw(s, 80, 24)
		assert.NotZero(t, f.At(chip.X, 0).Attr&f.At(9, 3).Attr&canvas.Reverse)
	}
}

func TestTheTimelineNeverHidesAThreat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := fight()
		s.View.Timeline = nil
		threats, in := 0, 0
		for id := range rapid.IntRange(0, 40).Draw(t, "jobs") {
			in += rapid.IntRange(0, 2).Draw(t, "gap")
			job := view.Job{ID: view.JobID(id + 1), In: in, Who: ogre, Move: slam, Damage: view.Range{Min: 10, Max: 12}}
			job.Kind = rapid.SampledFrom([]view.JobKind{view.TurnJob, view.WindupJob, view.ResetJob}).Draw(t, "kind")
			if job.Threat = rapid.IntRange(0, 3).Draw(t, "threat") == 0; job.Threat {
				threats++
			}
			s.View.Timeline = append(s.View.Timeline, job)
		}
		_, rows := draw(s, 80, 24)
		require.Contains(t, rows[0], "10 YOU")
		if shown := strings.Count(rows[0], "!"); shown != threats {
			require.Greater(t, threats, 7, rows[0])
			require.Regexp(t, `\+\d+!$`, rows[0])
		}
	})
}

func TestTheNewestMessagesAreAlwaysShown(t *testing.T) {
	for _, height := range []int{24, 34, 40} {
		s := fight()
		for turn := range 60 {
			s.Log.Add(turn, words.Text{words.Plain.Sayf("%s<%d>", strings.Repeat("word ", turn%2*20), turn)})
			f, _ := draw(s, 80, height)
			assert.Contains(t, f.String(), fmt.Sprintf("<%d>", turn))
			assert.Contains(t, f.String(), fmt.Sprintf("<%d>", max(turn-1, 0)))
		}
	}
}

func TestAMissileFliesTileByTileAndThenAllIsIdle(t *testing.T) {
	s := fight()
	var a Animator
	a.Play(time.Second, []view.Event{{Kind: view.Flew, Tiles: []grid.Point{{X: 2, Y: 1}, {X: 2, Y: 2}}}})
	var seen []string
	for {
		s.Flash = a.Flash()
		_, rows := draw(s, 80, 24)
		seen = append(seen, string([]rune(rows[2])[2])+string([]rune(rows[3])[2]))
		due, ok := a.Due()
		if !ok {
			break
		}
		a.Advance(due)
	}
	assert.Equal(t, []string{"•·", "·•", "··"}, seen)

	a.Play(2*time.Second, []view.Event{{Kind: view.Tolled}})
	require.NotZero(t, a.Flash())
	a.Skip()
	_, busy := a.Due()
	assert.False(t, busy)
	assert.Zero(t, a.Flash())
}

func TestARowOfMachinesTakesOneEntryButAThreatKeepsItsOwn(t *testing.T) {
	s, piston := fight(), &view.Kind{Render: view.Render{Glyph: '^'}}
	s.View.Timeline = nil
	for id := range view.ID(4) {
		s.View.Timeline = append(s.View.Timeline, view.Job{
			ID: view.JobID(id + 1), In: 5, Kind: view.FuseJob, Who: view.Who{ID: id + 1, Kind: piston}, Move: &view.Move{Name: "stroke"}, Threat: id == 3,
		})
	}
	_, rows := draw(s, 80, 24)
	assert.Equal(t, " NOW ►  5 ^^^ stroke   5 ^ stroke!  │ 10 YOU │", rows[0])
}

func TestTheRosterNeverHidesWhatMatters(t *testing.T) {
	tile := rapid.Custom(func(t *rapid.T) grid.Point {
		return grid.Pt(rapid.IntRange(1, grid.Width-2).Draw(t, "x"), rapid.IntRange(1, grid.Height-2).Draw(t, "y"))
	})
	listed := 0
	rapid.Check(t, func(t *rapid.T) {
		s := fight()
		v, tiles := s.View, rapid.SliceOfN(tile, 0, 14).Draw(t, "tiles")
		for range rapid.IntRange(0, 9).Draw(t, "monsters") {
			v.Monsters = append(v.Monsters, v.Monsters[0])
		}
		for _, p := range tiles {
			switch rapid.IntRange(0, 4).Draw(t, "what") {
			case 0:
				v.Map.SetTerrain(p, grid.Stairs)
			case 1:
				v.Sprites = append(v.Sprites, view.Sprite{At: p, Render: view.Render{Glyph: '!'}})
			case 2:
				v.Heard = append(v.Heard, view.Heard{At: p})
			case 3:
				v.Timeline[0].Tiles = append(v.Timeline[0].Tiles, p)
			default:
				v.Map.SetTerrain(p, grid.Moss)
				v.Visible.Add(p)
			}
		}
		with, _ := draw(s, 80, 24)
		s.NoRoster = true
		without, _ := draw(s, 80, 24)
		for _, p := range append(tiles, v.Hero.At, ogre.At) {
			require.Equal(t, without.At(p.X, p.Y+1), with.At(p.X, p.Y+1), with.String())
		}
		listed += strings.Count(with.String(), "O ogre")
	})
	assert.Positive(t, listed)
}

func TestABossHeadsTheRoster(t *testing.T) {
	s := fight()
	boss := s.View.Monsters[0]
	boss.Kind = &view.MonsterKind{Kind: view.Kind{Name: "Sexton", Traits: view.Traits{view.Sealing}}}
	s.View.Monsters = append(s.View.Monsters, boss)
	_, rows := draw(s, 80, 24)
	assert.Contains(t, rows[2], "Sexton")
	assert.Contains(t, rows[3], "ogre")
}
