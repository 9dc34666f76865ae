package plain

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"knell/ui/keys"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/testsize"
	"knell/levels"
	"knell/levels/grid"
	"knell/ui/words"
)

// typed returns the lines that a player would type for a command.
func typed(v *view.View, c view.Command) []string {
	place := " " + words.Offset(v.Hero.At, c.At)
	job := func(id view.JobID) string {
		if id == 0 {
			return " me"
		}
		return " " + strconv.Itoa(1+slices.IndexFunc(v.Timeline, func(j view.Job) bool { return j.ID == id }))
	}
	switch item := " " + string(keys.NewMap(keys.Knell, nil).Letter(c.Slot)); c.Verb {
	case view.Step:
		return []string{words.Direction(v.Hero.At, c.At)}
	case view.Attack:
		return []string{"strike" + place}
	case view.Close:
		return []string{"close" + place}
	case view.PickUp:
		return []string{"get"}
	case view.Exchange:
		return []string{"exchange" + item}
	case view.Choose:
		if offer := v.Offers[c.Offer]; offer.Inscription == nil || offer.Deepens != nil {
			item = ""
		}
		return []string{"choose " + string(keys.NewMap(keys.Knell, nil).Letter(c.Offer)) + item}
	case view.Drop:
		return []string{"drop" + item}
	case view.Throw:
		return []string{"throw" + item + place}
	case view.LetGo:
		return []string{"let go" + place}
	case view.Edit:
		rest := map[view.EditNeed]string{view.AnotherJob: job(c.Other), view.ATile: place}[c.Edit.Kind().Needs]
		return []string{"timeline", c.Edit.String() + job(c.Job) + rest}
	case view.Use:
		return [][]string{
			view.AimNowhere: {"use" + item},
			view.AimTile:    {"use" + item + place},
		}[v.Hero.Pack[c.Slot].Kind.Aim]
	default:
		return []string{string(c.Verb)}
	}
}

// perform types a legal command, and insists on it if asked.
func (p *player) perform(t *testing.T, c view.Command) (answer string) {
	t.Helper()
	lines, before := typed(p.game.View(), c), len(p.game.taken)
	if answer = p.types(lines...); p.s.question.open() {
		answer = p.types("yes")
	}
	require.NotEmpty(t, answer, lines)
	require.Len(t, p.game.taken, before+1, "%q: %s", lines, answer)
	require.Equal(t, c.Verb, p.game.taken[before].Verb, "%q: %s", lines, answer)
	return answer
}

// pair plays one game by typed lines, and its twin by the commands themselves.
type pair struct {
	*player
	twin *game.Game
}

func newPair(t *testing.T, setup game.Setup) pair {
	t.Helper()
	twin, err := game.New(setup)
	require.NoError(t, err)
	twin.View() // as the session does, so that both have the same lists to use again
	return pair{sit(t, &host{setup: setup}, setup.Kit), twin}
}

// play reports whether a command was legal. If so, the two games must still be alike.
func (p pair) play(t *testing.T, c view.Command) (legal bool) {
	t.Helper()
	if events := p.twin.Step(c); len(events) > 0 && events[0].Kind == view.Refused {
		return false
	}
	answer := p.perform(t, c)
	require.Equal(t, p.twin.View(), p.game.View(), "%+v: %s", c, answer)
	return true
}

// storeroom has the hero walk east over some items of any kind, and then meet
// traps and monsters.
func storeroom(t *testing.T, random *rand.Rand) *levels.Blueprint {
	t.Helper()
	items := slices.DeleteFunc(game.Codex().Items, func(k *view.ItemKind) bool { return k.Class == view.Knack || k.Class == view.Keystone }) // Those never lie on a floor.
	legend := levels.Legend{'M': {Spot: levels.Spot{Role: levels.Monster, Asleep: true}}, '^': {Spot: levels.Spot{Role: levels.Trap, Tag: "jaw-trap"}}}
	for _, symbol := range []byte("abcde") {
		legend[symbol] = levels.Mark{Spot: levels.Spot{Role: levels.Item, Tag: levels.Tag(items[random.IntN(len(items))].ID)}}
	}
	legend['f'] = levels.Mark{Spot: levels.Spot{Role: levels.Item, Tag: []levels.Tag{"crossbow", "grapnel"}[random.IntN(2)]}}
	floor, err := levels.Parse(`
		##############
		#######.^..M.#
		#@abcdef'.._.#
		#######>...M.#
		##############`, legend)
	require.NoError(t, err)
	return floor
}

func anyCommand(v *view.View, random *rand.Rand) view.Command {
	verbs := slices.DeleteFunc(game.Verbs(), func(v view.Verb) bool { return v == view.Perform || v == view.Abandon })
	c := view.Command{Verb: verbs[random.IntN(len(verbs))], Slot: random.IntN(view.PackSize), At: v.Hero.At.Add(grid.Directions[random.IntN(8)])}
	c.Job, c.Other = v.Timeline[random.IntN(len(v.Timeline))].ID, v.Timeline[random.IntN(len(v.Timeline))].ID
	if random.IntN(2) == 0 {
		c.Verb = []view.Verb{view.Step, view.Use, view.Edit}[random.IntN(3)]
	}
	if c.Verb == view.Edit {
		if c.Edit = view.DelayEdit + view.EditVerb(random.IntN(int(view.EditVerbs)-1)); v.Hero.Edits.Has(c.Edit) {
			c.Job = 0
		}
	}
	if c.Verb != view.Step && random.IntN(2) == 0 {
		c.At = v.Hero.At.Shift(random.IntN(13)-6, random.IntN(5)-2)
	}
	return c
}

// setPiece is a game in which the hero draws two monsters on until an instrument's verb works, and lets go what that leaves in hand.
func setPiece(t *testing.T, instrument *view.ItemKind) pair {
	t.Helper()
	floor, err := levels.Parse("#\n#....#...\n#@i..+.PP\n#....#..>", levels.Legend{
		'i': {Spot: levels.Spot{Role: levels.Item, Tag: levels.Tag(instrument.ID)}},
		'P': {Spot: levels.Spot{Role: levels.Monster, Tag: "pallbearer"}},
	})
	require.NoError(t, err)
	p := newPair(t, game.Setup{Seed: 1, Kit: "fighter", Floor: floor})
	p.play(t, view.Command{Verb: view.Step, At: grid.Pt(2, 2)})
	for edited := false; !edited; {
		require.True(t, p.play(t, view.Command{Verb: view.Knock}), instrument.ID)
		v := p.twin.View().Clone()
		for i := 0; i < len(v.Timeline) && len(v.Monsters) > 0 && !edited; i++ {
			c := view.Command{Verb: view.Edit, Edit: instrument.Teaches, Job: v.Timeline[i].ID, Other: v.Timeline[0].ID, At: v.Hero.At.Shift(1, 1)}
			if c.Edit == view.CueEdit {
				c.Job = 0
			}
			edited = p.play(t, c)
		}
	}
	p.play(t, view.Command{Verb: view.LetGo, At: p.twin.View().Monsters[0].At})
	return p
}

// pealed is a game in which the hero raps beside a caged monster until there is clamour to spend on it.
func pealed(t *testing.T) pair {
	t.Helper()
	setup := drawn(t, "#\n#>@`P#").setup
	setup.Kit = "fighter"
	p := newPair(t, setup)
	for !p.play(t, view.Command{Verb: view.Resound}) {
		require.True(t, p.play(t, view.Command{Verb: view.Knock}))
		require.Less(t, p.turn(), 200)
	}
	return p
}

// bargained is a game in which the hero exchanges an item, and takes an offer.
func bargained(t *testing.T) pair {
	t.Helper()
	setup := drawn(t, "#\n#@)w>#").setup
	setup.Kit = "fighter"
	p := newPair(t, setup)
	for _, c := range []view.Command{{Verb: view.Step, At: grid.Pt(2, 1)}, {Verb: view.PickUp}, {Verb: view.Drop}, {Verb: view.Exchange, Slot: 1}, {Verb: view.Step, At: grid.Pt(3, 1)}} {
		p.play(t, c)
	}
	require.True(t, p.play(t, p.twin.View().Offers[0].Ways[0]))
	return p
}

func TestEveryLegalCommandCanBeTyped(t *testing.T) {
	verbs, aims := map[view.Verb]bool{}, map[view.Aim]bool{}
	edits := map[view.EditVerb]bool{}
	note := func(p pair) {
		for _, c := range p.game.taken {
			verbs[c.Verb], edits[c.Edit] = true, true
		}
	}
	for seed := range uint64(testsize.Pick(40, 2000)) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := newPair(t, game.Setup{Seed: seed, Kit: game.Kits()[int(seed)%len(game.Kits())].ID, Floor: storeroom(t, random), Depth: 1 + random.IntN(6)})
		for range 6 {
			p.play(t, view.Command{Verb: view.Step, At: p.twin.View().Hero.At.Shift(1, 0)})
			p.play(t, view.Command{Verb: view.PickUp})
			if offers := p.twin.View().Offers; len(offers) > 0 {
				p.play(t, view.Command{Verb: view.Choose, Offer: random.IntN(len(offers))})
			}
		}
		for i := 0; i < 120 && p.s.playing(); i++ {
			c := anyCommand(p.twin.View(), random)
			item := p.twin.View().Hero.Pack[c.Slot]
			if p.play(t, c) && c.Verb == view.Use {
				aims[item.Kind.Aim] = true
			}
		}
		p.play(t, view.Command{Verb: view.Abandon})
		note(p)
	}
	for _, kind := range game.Codex().Items {
		if kind.Teaches != view.NoEdit {
			note(setPiece(t, kind))
		}
	}
	note(pealed(t))
	note(bargained(t))
	assert.Len(t, edits, int(view.EditVerbs))
	assert.Len(t, verbs, len(game.Verbs())-1, "all but a monster's Perform")
	assert.Len(t, aims, int(view.AimTile)+1)
}

// winningRun searches for a run that the careful bot wins, so that no change of
// balance can strand the test on a lost seed.
func winningRun(t *testing.T, kit string) (game.Setup, []view.Command) {
	t.Helper()
	const seeds, longest = 40, 30000
	for seed := range uint64(seeds) {
		setup := game.Setup{Seed: seed, Kit: kit}
		g, err := game.New(setup)
		require.NoError(t, err)
		run, careful := recorder{Game: g}, bot.Careful()
		for i := 0; i < longest && g.View().Outcome == view.Playing; i++ {
			run.Step(careful.Next(g))
		}
		if g.View().Outcome == view.Won {
			return setup, run.taken
		}
	}
	require.FailNow(t, "the careful bot never won", kit)
	return game.Setup{}, nil
}

func TestTheWholeGameIsWonByTypedLines(t *testing.T) {
	for _, kit := range []string{"bender", "fighter", "sneak", "trapper"}[:testsize.Pick(1, 4)] {
		setup, commands := winningRun(t, kit)
		p := sit(t, &host{setup: setup}, kit)
		var answer string
		for _, c := range commands {
			answer = p.perform(t, c)
		}
		assert.Contains(t, answer, "You won!")
		assert.Equal(t, game.Floors, p.game.View().Depth)
		t.Logf("%s, seed %d: %d commands", kit, setup.Seed, len(commands))
	}
}
