package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
	"knell/levels/grid"
)

func TestAThrowAtAMonsterHitsJustWhenItsPreviewSaysSo(t *testing.T) {
	throws := 0
	for seed := range uint64(testsize.Pick(150, 5000)) {
		g, err := New(Setup{Seed: seed})
		require.NoError(t, err)
		w, rng := g.world, world.Stream(seed, 0)
		stones, _ := content.FindItem("stone")
		w.Pack().Slots[0] = world.NewItem(stones, 1)
		// A first glimpse, with much of the way between still unseen.
		target := w.At(w.Species.Owners()[0])
		for range 30 {
			from := target.Shift(rng.IntN(15)-7, rng.IntN(15)-7)
			if !w.Free(w.Hero, from) {
				continue
			}
			w.Memory = grid.Map{}
			w.Put(w.Hero, from)
			w.Observe()
			if !w.Seen(w.CreatureAt(target)) {
				continue
			}
			throws++
			throw, after := view.Command{Verb: view.Throw, At: target}, copyOf(g)
			for _, id := range w.Species.Owners() {
				if !w.Seen(id) {
					after.world.Remove(id) // One that lurks in the way cannot be foreseen.
				}
			}
			preview, hit := g.Preview(throw), false
			for _, e := range after.Step(throw) {
				hit = hit || e.Kind == view.Flew && e.Who.Hero && e.Tiles[len(e.Tiles)-1] == target
			}
			require.Equal(t, hit, preview.Harms(view.ID(w.CreatureAt(target))), "seed %d, from %v", seed, from)
		}
	}
	assert.Greater(t, throws, 300)
}

func TestWhatIsOnlyHeardCanBeEdited(t *testing.T) {
	s := stage(t, `@\....P`, "P pallbearer").pass(20)
	require.False(t, s.sees('P'))
	damp := s.editing(view.RestEdit, view.TurnJob)
	assert.Empty(t, s.Preview(damp).Refusal)
	s.do(damp)
}

func TestTheGrapnelRefusesATileThatItCannotLandOn(t *testing.T) {
	s := stage(t, "@..x.P", "x chasm", "P pallbearer asleep")
	assert.Equal(t, view.NoRoom, s.try(s.using("grapnel", 'x')))
	assert.Equal(t, view.NoRoom, s.try(s.using("grapnel", 'P')))
}

func TestANoteIsNoThreatToTheDeaf(t *testing.T) {
	note := func(s *scene) view.Job { return s.until(view.WoundUp).job(view.WindupJob) }
	assert.True(t, note(stage(t, `@..c`, "c chorister")).Threat)
	assert.False(t, note(stage(t, `@..c`, "c chorister").give("ringer-hood")).Threat)
}

func TestWhatIsKnownToBeUselessIsRefused(t *testing.T) {
	s := stage(t, `@u`, "u mute asleep")
	assert.Equal(t, view.Unhurt, s.try(s.using("mending-tonic", '@')))
	assert.Equal(t, view.Useless, s.try(s.using("naming-score", '@')))
	assert.Equal(t, view.Useless, s.use("echo-score", '@').try(s.using("echo-score", '@')))

	s = stage(t, `@..w`, "w night-watchman")
	assert.Equal(t, view.Immune, s.try(s.throwing("blowpipe", 'w')))
	assert.Equal(t, 3, s.held("blowpipe").Charges)
}

func TestWhatFailsOrIsDestroyedIsTold(t *testing.T) {
	assert.Equal(t, grid.Chasm.String(), stage(t, `@.x`, "x chasm").throw("sword", 'x').told(view.Lost)[0].Cause)
	assert.Equal(t, 1, stage(t, `@.x`).throw("throwing-knife", 'x').count(view.Lost))
	assert.Equal(t, 1, stage(t, `@..w`, "w night-watchman").use("lullaby", '@').count(view.Resisted))
	assert.Equal(t, 1, stage(t, `@..`).use("lullaby", '@').count(view.Missed))

	g, err := New(Setup{Seed: 1})
	require.NoError(t, err)
	g.world.Pack().Keys = 1
	g.world.SetTerrain(g.world.HeroAt(), grid.Stairs)
	s := &scene{Game: g, t: t}
	assert.Equal(t, "key", s.do(view.Command{Verb: view.Descend}).told(view.Lost)[0].Item.Kind.ID)
}

func TestAnItemComesBackToItsOwnSlot(t *testing.T) {
	s := stage(t, `@xy`, "y bolas").setHealth('@', 1, sturdy)
	tonic, javelin := s.slot("mending-tonic"), s.slot("javelin")
	s.world.Pack().Slots[javelin].Count = 1
	s.use("mending-tonic", '@').throw("javelin", 'x').walk("ll")
	assert.Equal(t, javelin, s.slot("javelin"))
	assert.NotEqual(t, tonic, s.slot("bolas"))
	assert.Equal(t, tonic, s.slot("mending-tonic"))
}

func TestADisguisedMonsterIsWantedJustWhenATonicIs(t *testing.T) {
	s := stage(t, `@..i!`, "i bottle-imp asleep", "! fire-tonic")
	for _, want := range []bool{true, false} {
		for !want && s.world.Pack().HasRoom() {
			s.give("grapnel")
		}
		assert.Equal(t, want, s.View().LootAt(s.at('!')).Wanted)
		assert.Equal(t, want, s.View().LootAt(s.at('i')).Wanted)
	}
}

func TestABlowFromTheDarkIsForeseenAndCanBeEdited(t *testing.T) {
	for _, monster := range []string{"bone-slinger", "chorister"} {
		s := stage(t, `@.ddm`, "d dark", "m dark "+monster)
		s.play(100, func() bool { return len(s.jobs(view.WindupJob)) > 0 })
		require.False(t, s.sees('m'))
		require.True(t, s.job(view.WindupJob).Threat)
		hasten := s.editing(view.HastenEdit, view.WindupJob)
		assert.Equal(t, s.View().Visible, s.Preview(hasten).After.Visible, "the preview lights nothing up")
		assert.Positive(t, s.foreseen(hasten).lost('@'), monster)
	}
}

func TestWhatLurksOnATrailIsNotGivenAwayByARewind(t *testing.T) {
	s := stage(t, `@x..#S`, "S stalker").walk("lll").afflict('S', view.Rooted)
	s.world.Put(s.id('S'), s.places['@'])
	rewind := s.refresh().editingSelf(view.RewindEdit, '@')
	assert.Equal(t, s.places['@'], s.Preview(rewind).After.Hero.At)
	assert.Equal(t, s.at('x'), s.do(rewind).at('@'), "the hero stops short of it")
}
