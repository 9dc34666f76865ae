package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
	"knell/levels/grid"
)

// monkey plays any command at all, sensible or not.
type monkey struct{ *rand.Rand }

func newMonkey(seed uint64) monkey { return monkey{rand.New(rand.NewPCG(seed, 1))} }

var verbs = append(slices.DeleteFunc(Verbs(), func(v view.Verb) bool { return v == view.Abandon }), view.NoVerb)

func (m monkey) command(v *view.View) view.Command {
	c := view.Command{Verb: view.Step, At: v.Hero.At.Add(grid.Directions[m.IntN(8)])}
	if m.IntN(2) == 0 {
		return c
	}
	if v.LootAt(v.Hero.At) != nil && m.IntN(2) == 0 {
		c.Verb = []view.Verb{view.PickUp, view.Exchange, view.Choose, view.Choose}[m.IntN(4)]
		c.Offer, c.Slot = m.IntN(len(v.Offers)+2)-1, m.IntN(view.PackSize)>>m.IntN(5)
		return c
	}
	c.Verb, c.Slot = verbs[m.IntN(len(verbs))], m.IntN(view.PackSize+2)-1
	if m.IntN(2) == 0 {
		c.Verb = []view.Verb{view.Use, view.Throw, view.Edit}[m.IntN(3)]
	}
	job := v.Timeline[m.IntN(len(v.Timeline))]
	if strikes := blows(v); len(strikes) > 0 && m.IntN(2) == 0 {
		job = strikes[m.IntN(len(strikes))]
	}
	c.Edit, c.Job, c.Other = view.EditVerb(m.IntN(int(view.EditVerbs))), job.ID, v.Timeline[m.IntN(len(v.Timeline))].ID
	if m.IntN(4) == 0 {
		c.Job = 0
	}
	switch {
	case len(v.Monsters) > 0 && m.IntN(2) == 0:
		c.At = v.Monsters[m.IntN(len(v.Monsters))].At
	case m.IntN(2) == 0:
		c.At = v.Hero.At.Shift(m.IntN(21)-10, m.IntN(21)-10)
	}
	return c
}

func pick[T any](m monkey, values []T) T { return values[m.IntN(len(values))] }

// build gives the hero any gear, any inscriptions on all that can bear them, and some relics.
// Half of those are of one family, so that keystones wake.
func (m monkey) build(t *testing.T, w *world.World) {
	t.Helper()
	family, pack := view.TimeFamily+view.Family(m.IntN(int(view.Families)-1)), w.Pack()
	for _, class := range []view.Class{view.Weapon, view.Armour} {
		require.NoError(t, w.Give(pick(m, content.ItemsOf(class)).Kind().ID))
	}
	for range m.IntN(14) {
		relic := pick(m, relics)
		for leans := m.IntN(2) == 0; leans && relic.Kind().Family != family; {
			relic = pick(m, relics)
		}
		if !slices.Contains(pack.Relics[:pack.RelicCount], relic) && pack.Fits(relic) {
			pack.Stow(world.NewItem(relic, 1))
		}
	}
	for i := range pack.Slots {
		for item := &pack.Slots[i]; item.CanBear() && m.IntN(6) > 0; {
			id := pick(m, firstCuts)
			for range m.IntN(view.MaxCut) {
				id, _ = id.Deeper()
			}
			item.Inscribe(id)
		}
	}
	w.GearChanged()
}

var relics, firstCuts = content.ItemsOf(view.Relic), content.FirstCuts()

// mayhem starts a sturdy hero at some depth with a random pack and, on three seeds in four, a random build,
// among choices and monsters of any kind, so that random play soon makes the systems meet. The hero
// has more instruments than the rules would give, and has made some clamour.
func mayhem(t *testing.T, seed uint64) *Game {
	t.Helper()
	g, err := New(Setup{Seed: seed, Kit: Kits()[seed%uint64(len(Kits()))].ID})
	require.NoError(t, err)
	w, m := g.world, newMonkey(^seed)
	enterDepth(w, 1+m.IntN(Floors))
	*w.Health.Get(w.Hero) = world.Health{Now: 900, Max: 900}
	for _, kind := range content.ItemsOf(view.Instrument) {
		if m.IntN(2) == 0 && w.Pack().HasRoom() {
			w.Pack().Stow(world.NewItem(kind, 1))
		}
	}
	effect.Clamour(w, m.IntN(w.Meter().Marks[view.WakeMark]))
	for range 24 {
		if kind := content.ItemID(m.IntN(len(content.Items))); !kind.Kind().Class.Slotless() && w.Pack().Fits(kind) {
			w.Pack().Stow(world.NewItem(kind, kind.Kind().Stack))
		}
	}
	if w.GearChanged(); seed%4 != 3 {
		m.build(t, w)
	}
	for _, class := range []view.Class{view.Workbench, view.Casket, view.Captive, view.Weapon} {
		w.SpawnLoot(world.Loot{Item: world.NewItem(pick(m, content.ItemsOf(class)), 1)}, w.HeroAt())
	}
	for range 8 {
		near := w.HeroAt().Shift(m.IntN(9)-4, m.IntN(9)-4)
		if !w.TrapFits(near) {
			continue
		}
		w.SpawnTrap(content.TrapID(m.IntN(len(content.Traps))), near, grid.Directions[m.IntN(4)])
		w.SpawnMonster(content.MonsterID(m.IntN(len(content.Monsters))), near, world.Mind{State: view.Mind(m.IntN(2))})
	}
	w.MapChanged()
	w.Observe()
	return g
}

// rested gives the hero every beat back, since random play earns few.
func rested(g *Game) *Game {
	g.world.Pack().Beats, g.viewed = g.world.MaxBeats(), false
	return g
}

func TestRandomPlayKeepsTheInvariants(t *testing.T) {
	done, edited, told := map[view.Verb]bool{}, map[view.EditVerb]bool{}, map[view.EventKind]bool{}
	for seed := range uint64(testsize.Pick(60, 5000)) {
		g, m := mayhem(t, seed), newMonkey(seed)
		for step := 0; step < 250 && g.View().Outcome == view.Playing; step++ {
			command, turn := m.command(rested(g).View()), g.View().Turn
			events := g.Step(command)
			playable(t, events)
			for _, event := range events {
				told[event.Kind] = true
			}
			require.NoError(t, g.Check(), "seed %d, step %d: %+v", seed, step, command)
			if g.View().Turn > turn {
				done[command.Verb] = true
				edited[command.Edit] = edited[command.Edit] || command.Verb == view.Edit
			}
		}
	}
	for _, verb := range []view.Verb{view.Hark, view.Resound, view.LetGo, view.Knock, view.Choose, view.Exchange} {
		assert.True(t, done[verb], "%s is never done", verb)
	}
	for _, kind := range []view.EventKind{view.Answered, view.Woke, view.Joined, view.Faded} {
		assert.True(t, told[kind], "%s is never told", kind)
	}
	for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
		assert.True(t, edited[verb], "%s is never done", verb)
	}
}

func TestTheSameSeedAndCommandsGiveTheSameState(t *testing.T) {
	for seed := range uint64(testsize.Pick(10, 300)) {
		watched, unwatched, m := mayhem(t, seed), mayhem(t, seed), newMonkey(seed)
		for step := 0; step < 200 && watched.View().Outcome == view.Playing; step++ {
			command := m.command(watched.View())
			watched.Preview(command) // looking must change nothing
			require.Equal(t, watched.Step(command), unwatched.Step(command), "seed %d, step %d", seed, step)
		}
		require.Equal(t, watched.world.State, unwatched.world.State, "seed %d", seed)
	}
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	refusals := 0
	for seed := range uint64(testsize.Pick(4, 200)) {
		g, m := mayhem(t, seed), newMonkey(seed)
		for step := 0; step < 100 && g.View().Outcome == view.Playing; step++ {
			before, command := g.world.Clone(), m.command(g.View())
			if events := g.Step(command); len(events) > 0 && events[0].Kind == view.Refused {
				refusals++
				require.Equal(t, before, g.world.Clone(), "seed %d, step %d: %+v", seed, step, command)
			}
		}
	}
	require.NotZero(t, refusals)
}
