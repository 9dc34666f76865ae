package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// These are the cheap tactics that must not work. Each is played as well as it
// can be, on the very tick, against a monster that outlasts it.

func never() bool { return false }

// fails plays a cheap tactic, which must cost the hero health again and again.
func fails(t *testing.T, s *scene, tactics ...tactic) {
	t.Helper()
	const spell = 400
	for range 3 {
		before := s.suffered()
		assert.Greater(t, s.play(spell, never, append(by(unheard), tactics...)...).suffered(), before, "it is safe at tick %d", s.View().Now)
	}
}

func TestSidesteppingForEverFails(t *testing.T) {
	fails(t, stage(t, arena, "m pallbearer tough"), dodge, fight)

	// Nor do the beats that dodging earns pay for every lunge.
	parry := func(s *scene) (view.Command, bool) {
		edit, ok := meddle(view.RestEdit, view.WindupJob)(s)
		return edit, ok && s.job(view.WindupJob).Move == content.Lunge()
	}
	s := stage(t, arena, "m pallbearer tough")
	fails(t, s, parry, dodge, fight)
	assert.Positive(t, s.count(view.Edited))
}

func TestAGroupCoversTheEscapeTiles(t *testing.T) {
	s := stage(t, "@r\nrP", "r risen-skeleton", "P pallbearer").until(view.WoundUp)
	_, escapes := dodge(s)
	assert.False(t, escapes)
}

// evade keeps as many steps from m as it can, and waits if no step would help.
func evade(s *scene) (view.Command, bool) {
	var field grid.Field
	field.Fill(s.world.Map.WalkCost, grid.Area, s.at('m'))
	best := listen
	furthest, _ := field.At(s.at('@'))
	for p := range grid.Disc(s.at('@'), 1) {
		if steps, _ := field.At(p); steps > furthest && s.vacant(p) != grid.Blocked {
			best, furthest = view.Command{Verb: view.Step, At: p}, steps
		}
	}
	return best, true
}

// cloister is a way round a pillar, with no corner to be caught in.
func cloister(width int) string {
	side, pillar := strings.Repeat(".", width), strings.Repeat("#", width)
	return "#@" + side[1:] + "\nm" + pillar + ".\n#" + side
}

func TestRunningRoundAPillarFails(t *testing.T) {
	// These have each form of blow, and keep up with the hero.
	for _, pursuer := range []string{"crypt-rat", "grave-robber", "abbess", "stoker", "repeater"} {
		for _, width := range []int{1, 8} {
			s := stage(t, cloister(width), "m "+pursuer).play(600, never, evade)
			assert.Positive(t, s.suffered(), "from a %s, round a pillar %d wide", pursuer, width)
		}
	}
}

// kite strikes when m cannot answer before the hero has stepped away.
func kite(s *scene) (view.Command, bool) {
	if s.gap('m') == 1 {
		return backAway(s)
	}
	return hold(s)
}

func TestKitingWithReachFails(t *testing.T) {
	for _, weapon := range []string{"spear", "pike", "dagger"} {
		s := stage(t, strings.Repeat(".", 70)+"@..m", "m reliquary tough").give(weapon, "felt-cloak")
		s.play(2000, func() bool { return s.at('@').X == 1 || s.suffered() > 0 }, func(s *scene) (view.Command, bool) {
			// A dagger strikes from beside it, if there is time.
			if turns := s.jobs(view.TurnJob); len(turns) > 0 && turns[0].In >= s.View().Hero.BlowTicks && s.gap('m') == 1 {
				return hold(s)
			}
			return kite(s)
		})
		assert.True(t, s.saw("lunge"), weapon)
		assert.Less(t, len(s.told(view.Harmed)), 12, "%s: the free blows are few", weapon)
	}
}

func TestAmmunitionIsFiniteAndReloadingTakesTime(t *testing.T) {
	s := stage(t, `@...x`)
	crossbow := s.held("crossbow").Kind
	for range crossbow.Charges - 1 {
		fired := s.throw("crossbow", 'x').View().Now
		assert.Equal(t, fired+crossbow.Reload, s.throw("crossbow", 'x').View().Now)
	}
	assert.Equal(t, view.NoCharges, s.throw("crossbow", 'x').try(s.throwing("crossbow", 'x')))
}

func TestPushLockingFails(t *testing.T) {
	hall := `@m` + strings.Repeat(".", 70)
	fails(t, stage(t, hall, "m reliquary tough").setHealth('m', 5*sturdy, 5*sturdy).give("maul"), fight)

	s := stage(t, hall, "m risen-skeleton tough").give("lodestone")
	fails(t, s, func(s *scene) (view.Command, bool) { return s.throwing("javelin", 'm'), true })
}

func TestLockingAMonsterDownWithEditsFails(t *testing.T) {
	for _, verb := range []view.EditVerb{view.DelayEdit, view.RestEdit, view.HoldEdit, view.RewindEdit} {
		s := stage(t, arena, "m risen-skeleton tough").give("mainspring", "eraser")
		letGo := func(s *scene) (view.Command, bool) { return s.lettingGo('m'), s.View().Hero.Held != nil }
		fails(t, s, letGo, meddle(verb, view.WindupJob), meddle(verb, view.TurnJob), dodge, fight)
		assert.Positive(t, s.count(view.Edited), verb)
	}
}

func TestSwappingATurnWithADistantTollFails(t *testing.T) {
	s := stage(t, `@m`, "m risen-skeleton")
	assert.Positive(t, s.do(s.swapping(view.TurnJob, view.TollJob)).pass(80).lost('@'))
}

func TestDoorDancingFails(t *testing.T) {
	s := stage(t, `@+m`, "m risen-skeleton tough").give("spear").afflict('@', view.Hasted)
	s.play(200, never, func(s *scene) (view.Command, bool) {
		if s.tile('+').Terrain != grid.OpenDoor {
			return wait, false
		}
		if s.job(view.TurnJob).In >= s.View().Hero.BlowTicks {
			return hold(s)
		}
		return view.Command{Verb: view.Close, At: s.at('+')}, true
	})
	assert.Equal(t, 1, s.count(view.Smashed))
	assert.Positive(t, s.suffered())
}

func TestFightingEverythingInADoorwayFails(t *testing.T) {
	s := stage(t, `
		...#....
		.#.#.a..
		.#@'.b..
		.#.#....
		.#####.#
		.......#`, "a crypt-rat tough", "b crypt-rat tough").play(400, never, hold)
	assert.Equal(t, 1, s.gap('a'))
	assert.Equal(t, 1, s.gap('b'), "one has come round behind")

	s = stage(t, "#.#...\n.@'a.m\n#.#...", "a risen-skeleton tough", "m powder-monkey").play(100, never, hold)
	assert.True(t, slices.ContainsFunc(s.told(view.Harmed), func(e view.Event) bool { return e.Whom.Hero && e.Move.Name == "squib" }))
}

func TestLuringMonstersOneByOneFails(t *testing.T) {
	s := stage(t, `@.......x.....a...b`, "a pallbearer asleep grouped", "b pallbearer asleep grouped").throw("stone", 'x')
	assert.Equal(t, view.Investigating, s.mind('b'), "the pack comes together")

	s = stage(t, `@.......x.....a`, "a pallbearer asleep").throw("stone", 'x').throw("stone", 'x')
	assert.Equal(t, view.Investigating, s.mind('a'))
	assert.Equal(t, view.Hunting, s.throw("stone", 'x').mind('a'))
	assert.Equal(t, 1, s.count(view.Alarmed))
}

func TestAmbushingTheSameMonsterForEverFails(t *testing.T) {
	s := stage(t, `@m`, "m gargoyle asleep tough").play(1000, never, hold)
	assert.Equal(t, 1, s.count(view.Ambushed), "it does not doze off in a fight")

	// The hero slips round a pillar, and stabs whatever has lost the trail.
	for seed := range uint64(30) {
		s = stageWith(t, Setup{Seed: seed}, cloister(1+int(seed%3)), "m risen-skeleton tough").give("dagger", "felt-cloak")
		gaveUp := func() bool { return s.mind('m') == view.Wandering }
		s.play(2000, gaveUp, func(s *scene) (view.Command, bool) {
			if s.mind('m') == view.Hunting {
				return evade(s)
			}
			if turns := s.jobs(view.TurnJob); len(turns) > 0 && turns[0].In < s.View().Hero.BlowTicks {
				return listen, true
			}
			return hold(s)
		})
		hits := slices.DeleteFunc(s.told(view.Harmed), func(e view.Event) bool { return !e.Whom.Hero })
		assert.LessOrEqual(t, s.count(view.Ambushed), len(hits)+3, "seed %d", seed)
	}
}

func TestFarmingSummonsAndWardensForHealthFails(t *testing.T) {
	s := stage(t, `@..M`, "M brood-mould").give("lancet", "mourning-ring").setHealth('@', sturdy/2, sturdy).play(900, never, hold)
	assert.Greater(t, s.count(view.Killed), 2)
	assert.Zero(t, s.count(view.Healed))

	s = stage(t, longHall).give("lancet", "mourning-ring").setHealth('@', sturdy/2, sturdy)
	assert.Positive(t, s.pastMark(view.WardenMark).tollIn(1).play(300, never, hold).suffered())
	assert.Zero(t, s.count(view.Healed))
}

func TestATinkerIsNoSourceOfTraps(t *testing.T) {
	s := stage(t, `.@..|t`, "t tinker").until(view.Laid).walk("h").pass(100)
	assert.Equal(t, view.NothingHere, s.try(pickUp))
}

func TestWaitingForEveryTollFails(t *testing.T) {
	s := stage(t, longHall).setHealth('@', 3*Kits()[0].Health, 3*Kits()[0].Health)
	s.play(s.job(view.TollJob).In*(s.View().Clamour.Marks[view.WardenMark]/view.TollClamour+12), never, hold)
	assert.Equal(t, view.Died, s.View().Outcome)
	assert.Equal(t, "warden", s.View().Cause)
}

func TestRushingTheStairsFails(t *testing.T) {
	s := stage(t, `@<..X`, "X sexton").walk("l")
	assert.Equal(t, view.Sealed, s.try(view.Command{Verb: view.Descend}))

	// The shortest way down passes over no workbench or casket.
	for seed := range uint64(20) {
		g, err := New(Setup{Seed: seed})
		require.NoError(t, err)
		w, upgrades := g.world, 0
		stairs, _ := w.Map.Find(grid.Stairs)
		w.Field.Fill(w.Map.WalkCost, grid.Area, w.HeroAt())
		for id, loot := range w.Loot.All() {
			if loot.Kind.Kind().Class.Offers() {
				upgrades++
				assert.NotContains(t, w.Field.PathTo(stairs), w.At(id), "seed %d", seed)
			}
		}
		assert.Positive(t, upgrades, "seed %d", seed)
	}
}

func TestStrikingFromBeyondReachWithCuesFails(t *testing.T) {
	s := stage(t, `@.......m`, "m pallbearer asleep tough").give("stone")
	fails(t, s, func(s *scene) (view.Command, bool) { return s.editingSelf(view.CueEdit, 'm'), s.beats() > 0 }, pelt("stone"), hold)
}
