package game

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// workshop has something for every item to act on: a pursuer in a wind-up, a
// burning fuse, a spent trap, an untried tonic, lost health and a spent charge.
func workshop(t *testing.T) *scene {
	t.Helper()
	s := stage(t, `
		..x.......
		.a@m.b.j..
		..........
		#####^####`, "a fire-tonic", "m pallbearer tough", "b gargoyle asleep tough", "j jaw-trap", "^ pendulum").give("bellows")
	s.world.Pack().Slots[1].Charges, s.world.Clamour = 1, 1
	*s.trap('j') = world.Trap{Kind: s.trap('j').Kind, Facing: s.trap('j').Facing, Spent: true, Spotted: true}
	untried, _ := content.FindItem("flood-tonic")
	s.world.Pack().Stow(world.NewItem(untried, 1))
	return s.setHealth('@', sturdy/2, sturdy).until(view.WoundUp)
}

// signs are the events that show an effect to have done its work.
var signs = map[view.Op][]view.EventKind{
	view.Harm: {view.Harmed, view.Ambushed}, view.Pierce: {view.Harmed, view.Ambushed}, view.Peal: {view.Harmed, view.Ambushed},
	view.Shock: {view.Harmed}, view.Chorus: {view.Harmed}, view.Baffle: {view.GaveUp}, view.Delay: {view.Edited}, view.Rewind: {view.Edited}, view.Pull: {view.Moved},
	view.Summon: {view.Joined}, view.Conjure: {view.Joined}, view.Inspire: {view.Granted}, view.Give: {view.PickedUp},
	view.Drain: {view.Healed}, view.Heal: {view.Healed}, view.Afflict: {view.Afflicted}, view.Lull: {view.GaveUp},
	view.Push: {view.Moved}, view.Trade: {view.Moved}, view.Blink: {view.Moved}, view.Leap: {view.Moved},
	view.Lay: {view.Laid}, view.Rearm: {view.Laid},
	view.Hone: {view.Granted}, view.Rivet: {view.Granted}, view.Grow: {view.Granted}, view.Wind: {view.Granted},
	view.Chart: {view.Granted}, view.Atone: {view.Granted}, view.Identify: {view.Identified}, view.Toll: {view.Tolled},
}

// works fails unless a command is seen to do the first effect of a move.
func works(t *testing.T, s *scene, command view.Command, move *view.Move) {
	t.Helper()
	s.events = nil
	shows(t, s.do(command), move)
}

// shows fails unless the first effect of a move has been seen, or is once it has wound up.
func shows(t *testing.T, s *scene, move *view.Move) {
	t.Helper()
	switch first := move.Effects[0]; first.Op {
	case view.Fill:
		assert.True(t, slices.ContainsFunc(s.world.Map[:], func(t grid.Tile) bool { return t.Cloud == first.Cloud }), move.Name)
	case view.Cover:
		_, covered := s.world.Map.Find(first.Terrain)
		assert.True(t, covered, move.Name)
	default:
		assert.True(t, slices.ContainsFunc(s.pass(move.Windup+min(move.Windup, 1)).events, func(e view.Event) bool {
			victim := e.Kind != view.Harmed || !e.Whom.Hero
			return victim && slices.Contains(signs[first.Op], e.Kind)
		}), "its %s does not %s", move.Name, first.Op)
	}
}

// usual is a Use of an item, aimed where it has something to do.
func usual(s *scene, kind *content.Item) view.Command {
	at := byte('m')
	switch kind.Moves[0].Effects[0].Op {
	case view.Lay, view.Leap:
		at = 'x'
	case view.Rearm:
		at = 'j'
	default:
	}
	return s.using(kind.ID, at)
}

func TestEveryItemDoesSomething(t *testing.T) {
	for id, kind := range content.Items {
		t.Run(kind.ID, func(t *testing.T) {
			s := workshop(t)
			switch kind.Class {
			case view.Weapon:
				works(t, s.give(kind.ID), s.hitting('m'), &kind.Moves[0])
			case view.Armour:
				assert.Positive(t, s.give(kind.ID).View().Hero.Armour)
			case view.Instrument:
				assert.False(t, s.View().Hero.Verbs.Has(kind.Teaches))
				assert.True(t, s.give(kind.ID).View().Hero.Verbs.Has(kind.Teaches))
				assert.Equal(t, view.NotUsable, s.try(s.using(kind.ID, 'm')))
			case view.Tonic, view.Score, view.Tool, view.Device:
				works(t, s, usual(s, kind), &kind.Moves[0])
			case view.Upgrade, view.Captive:
				s.world.SpawnLoot(world.Loot{Item: world.NewItem(content.ItemID(id), 1)}, s.at('x'))
				assert.Zero(t, s.walk("k").count(view.PickedUp), "it is not taken in passing")
				works(t, s, pickUp, &kind.Moves[0])
			case view.Workbench, view.Casket:
				s.world.SpawnLoot(world.Loot{Item: world.NewItem(content.ItemID(id), 1)}, s.at('x'))
				assert.Equal(t, 1, s.do(s.walk("k").View().Offers[0].Ways[0]).count(view.Chose))
			case view.Key:
				assert.Equal(t, 1, s.give(kind.ID).View().Hero.Keys)
			case view.Relic, view.Knack, view.Keystone:
				lends(t, s.give(kind.ID), kind)
			case view.Missile, view.Launcher:
				require.NotNil(t, kind.Thrown)
			}
			if kind.Thrown != nil {
				s = workshop(t).setHealth('m', sturdy/2, sturdy)
				works(t, s, s.throwing(kind.ID, 'm'), kind.Thrown)
			}
		})
	}
}

// lends checks that a relic's traits are the hero's, and that its cues reach it.
func lends(t *testing.T, s *scene, relic *content.Item) {
	t.Helper()
	require.NotZero(t, len(relic.Traits)+len(relic.Moves))
	for _, trait := range relic.Traits {
		assert.True(t, s.world.Has(s.id('@'), trait))
	}
	for i := range relic.Moves {
		acts(t, cueing(t).give(relic.ID), &relic.Moves[i])
	}
}

// cueing has something for every answer to act on: a pursuer that has come some way and is winding up,
// a wounded follower, a spent trap, and a hero who is short of health and beats and has made a noise.
func cueing(t *testing.T) *scene {
	t.Helper()
	s := stage(t, "a#@....m\n###.j...", "a acolyte follower", "m pallbearer tough", "j jaw-trap").until(view.WoundUp)
	s.world.SetTerrain(s.places['#'], grid.Floor)
	s.trap('j').Armed, s.trap('j').Spent, s.world.Clamour = false, true, 1
	return s.setHealth('a', 1, sturdy).setHealth('@', sturdy/2, sturdy).setBeats(0)
}

// acts raises an answer's cue, and fails unless it is seen to do its work.
func acts(t *testing.T, s *scene, answer *view.Move) {
	t.Helper()
	w := s.world
	if answer.Does(view.Pull) {
		w.Put(s.id('m'), s.at('m').Shift(1, 0))
	}
	w.Events, w.Chain.Given = nil, nil
	effect.Raise(w, answer.On, s.id('m'))
	effect.Answer(w)
	s.events = slices.Clone(w.Events)
	require.Contains(t, s.answers(), answer.Name, answer.ID)
	shows(t, s.refresh(), answer)
	require.NoError(t, s.Check(), answer.ID)
}

func TestEveryInscriptionDoesSomething(t *testing.T) {
	for _, inscription := range Codex().Inscriptions {
		acts(t, cueing(t).inscribe(inscription.ID), &inscription.Move)
	}
}
